//! The checker under the further rule sets.

use cloister::learn::{Attempt, Exercise, Mistake};
use cloister::rithmomachia::{Game, Miss, Rules};

use crate::learn::book;

fn mistake(id: &str, turn: &str) -> Mistake {
    let step = book("lessons").into_iter().find(|step| step.id == id).unwrap();
    assert!(step.game.legal_turns().contains(&turn.parse().unwrap()), "{id} {turn}");
    Attempt::new(step).play(turn.parse().unwrap()).unwrap_err()
}

#[test]
fn a_wrong_try_is_explained_by_its_own_rules() {
    let miss = |id, turn| match mistake(id, turn) {
        Mistake::NothingTaken(Some(miss)) => miss,
        other => panic!("{id}: {other:?}"),
    };
    assert!(matches!(miss("modern-assault-1", "c4-d3"), Miss::WrongSpan(_, 7, 5)));
    assert!(matches!(miss("modern-capture-1", "d5-b5"), Miss::OutOfLine(_)));
    assert!(matches!(miss("fulke-capture-3", "c11-d10"), Miss::NoOperation(..)));
    assert!(matches!(miss("fulke-prisoners-1", "d5-f5"), Miss::OutOfMarch(_)));
    assert_eq!(miss("fulke-capture-4", "e12-f11"), Miss::OpenSiege(3));
    assert_eq!(mistake("fulke-capture-2", "h9-f9"), Mistake::StoppedShort);
    assert_eq!(mistake("modern-assault-4", "c5-b6"), Mistake::TooLittle);
}

#[test]
fn a_leap_into_an_attack_is_named() {
    let position = "T25d5/C25e9/-/-/even".parse().unwrap();
    let game = Game::new(Rules::FULKE, "corpore-1".parse().unwrap(), position).unwrap();
    let step = Exercise {
        game,
        ..book("lessons").into_iter().find(|step| step.id == "fulke-capture-1").unwrap()
    };
    assert_eq!(Attempt::new(step).play("d5-e7".parse().unwrap()), Err(Mistake::Leapt));
}

#[test]
fn each_puzzle_accepts_its_answer_alone_and_tells_no_captor_that_it_took_nothing() {
    for puzzle in ["puzzles-fulke", "puzzles-modern"].map(book).concat() {
        let (position, rules) = (puzzle.game.position(), puzzle.game.rules());
        // Longer ones are proved with the engine's tests.
        for turn in puzzle.game.legal_turns().into_iter().filter(|_| puzzle.within < 3) {
            let result = Attempt::new(puzzle.clone()).play(turn);
            assert_eq!(result.is_ok(), turn == puzzle.solution[0], "{} {turn}", puzzle.id);
            match result {
                Err(Mistake::NothingTaken(_) | Mistake::Leapt) => {
                    assert_eq!(position.takings(rules, turn), [])
                }
                Err(Mistake::TooLittle) => assert_ne!(position.takings(rules, turn), []),
                _ => {}
            }
        }
    }
}
