use cloister::choice::Choice;
use cloister::engine::proof::Goal;
use cloister::engine::{Reason, hint_reason};
use cloister::learn::{Aim, Attempt, Exercise, Mistake, Progress, Topic};
use cloister::rithmomachia::{Game, Miss, Piece, Position, Rules, Setup, Side, Victory};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::learn::{book, game};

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
fn a_near_miss_is_of_the_method_that_is_taught() {
    let open = lesson("siege-1").play("d7-d6".parse().unwrap());
    assert_eq!(open, Err(Mistake::NothingTaken(Some(Miss::OpenSiege(3)))));
    for step in book("lessons") {
        for turn in step.game.legal_turns().into_iter().filter(|_| step.theme != "skirmish") {
            let Err(Mistake::NothingTaken(Some(miss))) = Attempt::new(step.clone()).play(turn)
            else {
                continue;
            };
            let fits = match step.theme.as_str() {
                "siege" => matches!(miss, Miss::OpenSiege(_)),
                "ambush" => matches!(miss, Miss::WrongSum(..)),
                "meeting" => matches!(miss, Miss::OutOfReach(..) | Miss::Obstructed(..)),
                "assault" => {
                    matches!(
                        miss,
                        Miss::WrongGap(..) | Miss::WrongProduct(..) | Miss::Obstructed(..)
                    )
                }
                _ => true,
            };
            assert!(fits, "{}: {turn} gives {miss:?}", step.id);
        }
    }
}

#[test]
fn a_blockade_does_not_take_a_piece() {
    let ringed = game("corpore-1", "C8d7,C2c9,C4e9,C6d10/C7d9/-/-/even", "");
    let mut attempt = Attempt::new(Exercise::found_in(&ringed).unwrap());
    assert_eq!(attempt.play("d7-d8".parse().unwrap()), Err(Mistake::StoppedShort));
    assert_eq!(attempt.best(), "d7-d8xd9".parse().ok());
    assert_eq!(attempt.play(attempt.best().unwrap()), Ok(()));
    assert!(attempt.is_solved());
}

#[test]
fn a_position_with_no_threat_or_no_enemy_or_no_prisoner_to_take_is_no_puzzle() {
    for position in ["S45c2,C8a1/C5g13/-/-/even", "C8d7/-/-/-/even", "C2b16,C4a14/C3a16/-/-/even"] {
        assert_eq!(Exercise::found_in(&game("corpore-1", position, "")), None, "{position}");
    }
}

/// Up to three pieces a side, anywhere.
fn scattered(random: &mut Pcg32) -> Option<Game> {
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let mut setup = Setup::from(&"-/-/-/-/even".parse::<Position>().unwrap());
    for side in Side::ALL {
        for _ in 0..=below(3) {
            let square = format!("{}{}", char::from(b'a' + below(8) as u8), below(16) + 1);
            setup.pieces.push((square.parse().unwrap(), Piece::army(side).nth(below(24))?));
        }
    }
    Game::new(Rules::default(), Victory::Corpore { count: 1 }, setup.try_into().ok()?).ok()
}

#[test]
fn every_puzzle_found_at_random_is_what_it_says_and_can_be_failed() {
    let (mut random, mut holds, mut wins) = (Pcg32::seed_from_u64(1), 0, 0);
    for game in (0..4000).filter_map(|_| scattered(&mut random)) {
        let Some(puzzle) = Exercise::found_in(&game) else { continue };
        let (position, victory) = (game.position(), game.victory());
        let mut attempt = Attempt::new(puzzle.clone());
        let fails = |turn| attempt.clone().play(turn).is_err();
        assert!(game.legal_turns().into_iter().any(fails), "{position}");
        if puzzle.aim == Aim::Prove(Goal::Hold) {
            let passed = Setup { to_play: Side::Odd, ..Setup::from(position) };
            let passed = Position::try_from(passed).unwrap();
            let ends =
                |turn| passed.after(game.rules(), turn).turns(game.rules(), victory).is_empty();
            assert!(passed.turns(game.rules(), victory).into_iter().any(ends), "{position}");
            holds += 1;
            continue;
        }
        while !attempt.is_solved() {
            match attempt.awaits_answer() {
                true => attempt.answer(),
                false => attempt.play(attempt.best().unwrap()).unwrap(),
            }
        }
        assert_eq!(attempt.game.position().prisoners(Side::Even).count(), 1, "{position}");
        wins += 1;
    }
    assert!(holds >= 20 && wins >= 20, "{holds} defences and {wins} wins");
}

#[test]
fn the_hint_of_a_defence_gives_a_reason_about_the_danger() {
    for puzzle in book("puzzles").into_iter().filter(|puzzle| puzzle.theme == "defence") {
        let reason = hint_reason(&puzzle.game, puzzle.solution[0]);
        let is_idle = matches!(reason, Reason::Regroups | Reason::Advances | Reason::Approaches(_));
        assert!(!is_idle, "{}: {reason:?}", puzzle.id);
    }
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
    progress.extend(["moving-1"]);
    assert_eq!(progress.text(), text);
    for bad in ["", "{}", &text[..30], &text.replacen('1', "2", 1), &text.replacen('1', "10", 1)] {
        assert_eq!(Progress::read(bad), None, "{bad}");
    }
}
