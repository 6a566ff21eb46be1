//! The table of virtues, the exact odds, and the dice and needle against them.

use cloister::ludus::*;
use num_rational::Ratio;

#[test]
fn virtues_and_odds_match_the_vector() {
    let mut reader = csv::Reader::from_path("tests/vectors/virtues.csv").unwrap();
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 56);
    for (virtue, row) in Virtue::all().zip(rows) {
        assert_eq!(virtue.pips().map(|pips| pips.to_string()).concat(), row[0]);
        assert_eq!(virtue.latin(), &row[1]);
        assert_eq!(virtue.points().to_string(), row[3]);
        assert_eq!(
            probability(virtue, Mode::Pips, Karitas::AnyA),
            Ratio::new(row[4].parse().unwrap(), 216)
        );
        assert_eq!(probability(virtue, Mode::Letters, Karitas::AnyA).to_string(), row[7]);
    }
}

#[test]
fn the_three_readings_of_karitas() {
    let second = [Ratio::new(26, 27), Ratio::new(2, 3), Ratio::new(158, 216)];
    for (&reading, second) in Karitas::ALL.iter().zip(second) {
        assert_eq!(
            probability(Virtue::KARITAS, Mode::Letters, reading),
            Ratio::new(3, 864) * second
        );
    }
}

#[test]
fn the_cubes_carry_the_vowels_of_the_rules() {
    let cube = |cube: usize| Pips::ALL.map(|pips| pips.vowels()[cube]).join(" ");
    assert_eq!(cube(0), "A EI OUA EIOU AEIOU AEIOUA");
    assert_eq!(cube(1), "E IO UAE IOUA EIOUA EIOUAE");
    assert_eq!(cube(2), "I OU AEI OUAE IOUAE IOUAEI");
}

#[test]
fn thrown_frequencies_agree_with_the_exact_odds() {
    const TURNS: u32 = 300_000;
    for &mode in Mode::ALL {
        let mut chance = Chance::new(1615);
        let mut wins = [0; 57];
        for _ in 0..TURNS {
            let mut game = Game::new(Rules { mode, ..Rules::default() }).unwrap();
            while game.turns() == 0 {
                game.play(chance.throw(game.awaited().unwrap())).unwrap();
            }
            wins[game.holding(0).next().map_or(56, Virtue::index)] += 1;
        }
        let chi_square: f64 = Virtue::all()
            .map(|virtue| {
                let odds = probability(virtue, mode, Karitas::AnyA);
                let expected = f64::from(TURNS * odds.numer()) / f64::from(*odds.denom());
                (f64::from(wins[virtue.index()]) - expected).powi(2) / expected
            })
            .sum();
        // With 55 degrees of freedom, a fair source leaves this range once in 500 seeds.
        assert!((28.0..93.0).contains(&chi_square), "{mode:?}: {chi_square}");
    }
}

#[test]
fn expected_lengths_are_those_of_the_rules() {
    for (mode, ending, turns) in [
        (Mode::Letters, Ending::First(10), 45.0),
        (Mode::Letters, Ending::All, 1600.0),
        (Mode::Pips, Ending::All, 547.0),
        (Mode::Pointer, Ending::All, 258.0),
        (Mode::Letters, Ending::Noon(10), 20.0),
    ] {
        let expected = Rules { mode, ending, ..Rules::default() }.expected_turns();
        assert!((expected / turns - 1.0).abs() < 0.04, "{mode:?} {ending}: {expected}");
    }
}
