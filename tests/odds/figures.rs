//! The counts and tables, against figures worked out by other means.

use cloister::ludus::{Game, Karitas, Mode, Rules, Virtue};
use cloister::odds::counting::{MOST_DICE, MOST_FACES, samples, sums_table, unordered};
use cloister::odds::{Simulation, Tally, exact};

#[test]
fn the_four_ways_to_sample_match_a_listing() {
    for n in 1..=6_u8 {
        for k in 1..=5_u8 {
            let mut counts = [0; 4];
            for code in 0..u32::from(n).pow(k.into()) {
                let digit = |place: u8| code / u32::from(n).pow(place.into()) % u32::from(n);
                let draw: Vec<u32> = (0..k).map(digit).collect();
                let distinct = (0..draw.len()).all(|place| !draw[..place].contains(&draw[place]));
                let kinds = [true, distinct, distinct && draw.is_sorted(), draw.is_sorted()];
                counts.iter_mut().zip(kinds).for_each(|(count, is)| *count += u64::from(is));
            }
            assert_eq!(samples(n, k), counts, "{k} from {n}");
            assert_eq!(unordered(n, k).len() as u64, counts[3]);
        }
    }
    assert!(samples(MOST_FACES, MOST_DICE)[0] < 1 << 53);
}

#[test]
fn nine_and_ten_have_six_virtues_each_but_ten_has_more_throws() {
    let table = sums_table();
    assert_eq!(table.values("virtues")[6..8], [6.0, 6.0]);
    assert_eq!(table.values("orders")[6..8], [25.0, 27.0]);
}

#[test]
fn the_readings_have_the_second_throws_of_the_rules() {
    assert_eq!(exact::readings_table().values("second_throw"), [26. / 27., 2. / 3., 158. / 216.]);
}

#[test]
fn sorting_is_stable_both_ways() {
    let mut table = exact::virtues_table(Karitas::AnyA);
    let mut first_three = |column, falling| {
        table.sort(column, falling);
        table.rows[..3].iter().map(|row| row[0].written()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(first_three("probability", false), "Justitia Suavitas Fides");
    assert_eq!(first_three("percent", true), "Benignitas Modestia Parcitas");
    assert_eq!(first_three("latin", false), "Amor Astutia Benignitas");
}

#[test]
fn a_game_is_tallied_as_if_every_virtue_were_free() {
    let mut game = Game::new(Rules::default()).unwrap();
    for throw in ["123M", "321M", "123B", "111S", "+136"] {
        game.play(throw.parse().unwrap()).unwrap();
    }
    let (tally, pax) = (Tally::of(&game), Virtue::named("Pax").unwrap().index());
    assert_eq!((tally.turns, tally.named[pax], tally.won[pax]), (4, 3, 2));
    assert_eq!((tally.named[0], tally.won[0]), (1, 1));
    assert!((tally.sums_table().values("expected_named").iter().sum::<f64>() - 4.0).abs() < 1e-9);
}

#[test]
fn slicing_a_simulation_changes_nothing() {
    let mut whole = Simulation::new(Mode::Letters, Karitas::OneCube, 7);
    let mut sliced = whole.clone();
    whole.run(7_000);
    (0..1_000).for_each(|_| sliced.run(7));
    assert_eq!(whole.gaps.values("turns"), [100.0, 1000.0]);
    assert_eq!((whole.tally, whole.gaps), (sliced.tally, sliced.gaps));
}

#[test]
fn correlations_match_those_worked_out_from_the_vector() {
    for (as_printed, r) in [(false, 0.2979), (true, 0.3823)] {
        assert!((exact::correlation(&exact::chances(Karitas::AnyA, as_printed)) - r).abs() < 1e-3);
    }
}
