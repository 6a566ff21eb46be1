use std::collections::BTreeSet;

use cloister::engine::proof::Challenge;
use cloister::learn::{Aim, Attempt, Progress, Streak};
use cloister::rithmomachia::Rules;

use crate::learn::book;

#[test]
fn every_daily_puzzle_is_proved_and_its_first_turn_is_the_only_one() {
    for puzzle in book("daily") {
        let Aim::Prove(goal) = puzzle.aim else { panic!("{} is no puzzle", puzzle.id) };
        let solutions = Challenge { goal, within: puzzle.within }.solutions(&puzzle.game);
        assert_eq!(Vec::from_iter(solutions), puzzle.solution[..1], "{}", puzzle.id);
        let mut attempt = Attempt::new(puzzle.clone());
        for &turn in &puzzle.solution {
            match attempt.awaits_answer() {
                true => attempt.answer(),
                false => assert_eq!(attempt.play(turn), Ok(()), "{} {turn}", puzzle.id),
            }
        }
        assert!(attempt.is_solved(), "{}", puzzle.id);
    }
}

#[test]
fn no_puzzle_comes_twice_in_a_year_or_in_two_files() {
    let all = ["daily", "puzzles", "puzzles-fulke", "puzzles-modern"].map(book).concat();
    let ids: BTreeSet<_> = all.iter().map(|puzzle| &puzzle.id).collect();
    let positions: BTreeSet<_> = all.iter().map(|own| own.game.position().to_string()).collect();
    assert_eq!([ids.len(), positions.len()], [all.len(); 2]);
    assert!(book("daily").len() >= 366);
}

#[test]
fn the_week_grows_harder_and_sunday_has_other_rules() {
    let daily = book("daily");
    assert_eq!(daily.len() % 7, 0);
    for week in daily.chunks(7) {
        // The first of January 1970 was a Thursday.
        let [thursday, friday, saturday, sunday, monday, tuesday, _] = week else { unreachable!() };
        assert_eq!(
            [monday, tuesday, thursday, friday, saturday].map(|day| day.grade),
            [1, 1, 2, 2, 3]
        );
        assert!(!sunday.game.rules().has_ransom() && monday.game.rules() == Rules::default());
    }
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let progress = Progress::read(include_str!("../fixtures/v1/daily.txt")).unwrap();
    let on = |day| {
        let Streak { days, has_today } = progress.streak(day);
        (days, has_today)
    };
    assert_eq!([20812, 20813, 20814].map(on), [(3, true), (3, false), (0, false)]);
    assert_eq!([0, 20808].map(on), [(0, false), (1, true)]);
}
