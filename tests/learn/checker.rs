use cloister::choice::Choice;
use cloister::engine::proof::Goal;
use cloister::learn::{Aim, Attempt, Exercise, Mistake, Progress, Topic};
use cloister::rithmomachia::Miss;

use crate::{book, game};

fn lesson(id: &str) -> Attempt {
    Attempt::new(book("lessons").into_iter().find(|step| step.id == id).unwrap())
}

#[test]
fn a_wrong_try_has_its_reason_and_costs_no_turn() {
    let cases = [
        ("moving-1", "d6-e6", Mistake::TooSlow(0)),
        ("moving-3", "c6-c3", Mistake::TooSlow(1)),
        ("moving-2", "d7-d8", Mistake::StoppedShort),
        ("victories-3", "xg11", Mistake::TooLittle),
        ("arithmetic-2", "xh10", Mistake::NoProgression),
        ("harmonic-1", "c11-c10", Mistake::NoRow),
        ("ransom-2", "d3-d6xd11=b12", Mistake::Refuted),
        ("ransom-3", "yield", Mistake::Loses),
    ];
    for (id, turn, reason) in cases {
        let mut attempt = lesson(id);
        assert_eq!(attempt.play(turn.parse().unwrap()), Err(reason), "{id}");
        attempt.retry();
        assert_eq!(attempt.play(attempt.exercise.solution[0]), Ok(()), "{id}");
    }
    let too_far = lesson("moving-2").play("d7-d6".parse().unwrap());
    assert!(matches!(too_far, Err(Mistake::NothingTaken(Some(Miss::WrongGap(_, 4, 2))))));
}

#[test]
fn an_answer_that_is_not_the_stored_one_is_accepted() {
    let mut attempt = lesson("ambush-2");
    assert_eq!(attempt.play("e11-e10xd9".parse().unwrap()), Ok(()));
    assert!(attempt.is_solved());

    let mut attempt = lesson("siege-2");
    assert_eq!(attempt.play("a10-e10".parse().unwrap()), Ok(()));
    assert_eq!(attempt.best(), "e5-e8xe9".parse().ok());
}

#[test]
fn every_puzzle_is_solved_by_its_hints_and_by_no_other_first_turn() {
    let puzzles = book("puzzles");
    assert!(puzzles.len() >= 120);
    for puzzle in puzzles {
        assert!(Topic::from_id(&puzzle.theme).is_some() && (1..=3).contains(&puzzle.grade));
        let mut attempt = Attempt::new(puzzle.clone());
        for turn in puzzle.game.legal_turns().into_iter().step_by(7) {
            assert_eq!(attempt.clone().play(turn).is_ok(), turn == puzzle.solution[0]);
        }
        while !attempt.is_solved() {
            match attempt.awaits_answer() {
                true => attempt.answer(),
                false => attempt.play(attempt.best().unwrap()).unwrap(),
            }
        }
        assert_eq!(attempt.game.turns(), puzzle.solution);
    }
}

#[test]
fn a_set_position_yields_its_shortest_task() {
    let task = |victory, position| {
        Exercise::found_in(&game(victory, position, "")).map(|found| (found.aim, found.within))
    };
    assert_eq!(task("corpore-1", "C8d7/T16d11/-/-/even"), Some((Aim::Prove(Goal::Win), 1)));
    assert_eq!(task("corpore-1", "S45g2,C2a1/C5g13/-/-/even"), Some((Aim::Prove(Goal::Hold), 2)));
    assert_eq!(task("corpore-4", "start"), None);
}

#[test]
fn a_file_that_is_no_book_is_refused() {
    let line = std::fs::read_to_string("static/puzzles.jsonl").unwrap();
    for bad in ["", "<!doctype html>", &line[..120], &line.replace("\"win\"", "\"é\"")] {
        assert_eq!(Exercise::read_all(bad), None);
    }
    assert!(Exercise::read_all(&line.replace('\n', "\r\n")).is_some());
}

#[test]
fn progress_of_version_1_is_read_and_nothing_else_is() {
    let text = include_str!("../fixtures/v1/progress.txt");
    let mut progress = Progress::read(text).unwrap();
    assert!(progress.has("assault-1") && !progress.has("assault-2") && !progress.has("moving"));
    progress.add("moving-1");
    assert_eq!(progress.text(), text);
    for bad in ["", "{}", &text[..30], &text.replacen('1', "2", 1), &text.replacen('1', "10", 1)] {
        assert_eq!(Progress::read(bad), None, "{bad}");
    }
}
