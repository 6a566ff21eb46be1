//! Lookup of exact odds.

use num_rational::Ratio;

use super::counting::orders;
use super::table::share;
use super::{Cell, Table, printed};
use crate::ludus::{Ending, Face, Karitas, Mode, Rules, Throw, Verdict, Virtue, probability};

/// The endings that the sources give figures for.
pub const ENDINGS: [Ending; 4] =
    [Ending::First(10), Ending::First(15), Ending::Majority, Ending::All];

/// The chance of winning a free virtue in one turn.
pub fn chance(virtue: Virtue, mode: Mode, reading: Karitas) -> f64 {
    share(probability(virtue, mode, reading))
}

/// Those of the 864 outcomes that name a virtue, four to each order of the cubes, with their verdicts.
pub fn outcomes(virtue: Virtue) -> Vec<(Throw, Verdict)> {
    let mut outcomes = Vec::new();
    for cubes in orders(virtue) {
        for face in Face::ALL {
            let throw = Throw::Letters(cubes, face);
            // The readings differ only after a first throw.
            outcomes.push((throw, throw.verdict(Karitas::default())));
        }
    }
    outcomes
}

/// How many of the 864 win a virtue, or for Karitas earn the second throw.
pub fn favourable(virtue: Virtue) -> usize {
    outcomes(virtue).iter().filter(|(_, verdict)| !matches!(verdict, Verdict::Unspelled(_))).count()
}

/// The vowels of its name, in the order of the alphabet.
pub fn vowels(virtue: Virtue) -> String {
    let mut vowels = String::new();
    for vowel in "AEIOU".chars() {
        let found = virtue.latin().chars().filter(|letter| letter.eq_ignore_ascii_case(&vowel));
        vowels.extend(found.map(|_| vowel));
    }
    vowels
}

/// Cardoso's figure for a virtue, if it is not ours.
pub fn misprint(virtue: Virtue, reading: Karitas) -> Option<f64> {
    printed::differing(virtue, chance(virtue, Mode::Letters, reading))
}

fn odds_cells(virtue: Virtue, reading: Karitas) -> [Cell; 3] {
    let exact = probability(virtue, Mode::Letters, reading);
    let printed = printed::differing(virtue, share(exact));
    let printed = printed.map_or(Cell::Empty, |printed| Cell::Percent(printed, 3));
    [Cell::Fraction(exact), Cell::Percent(share(exact), 3), printed]
}

/// Cardoso's Table 3, in Wibold's order.
pub fn virtues_table(reading: Karitas) -> Table {
    let row = |virtue: Virtue| {
        let pips = virtue.pips().iter().map(|pips| char::from(b'0' + pips)).collect();
        let mut row = vec![
            Cell::Virtue(virtue),
            Cell::Word(pips),
            Cell::Count(virtue.points().into()),
            Cell::count(favourable(virtue)),
        ];
        row.extend(odds_cells(virtue, reading));
        row
    };
    let header = "latin pips points outcomes probability percent printed_percent";
    Table { header, rows: Virtue::all().map(row).collect() }
}

/// Her Table 4: the virtues that need the same vowels as another.
pub fn vowels_table(reading: Karitas) -> Table {
    let needs: Vec<String> = Virtue::all().map(vowels).collect();
    let header = "latin vowels points probability percent printed_percent";
    let mut table = Table { header, rows: Vec::new() };
    for (virtue, own) in Virtue::all().zip(&needs) {
        if needs.iter().filter(|other| *other == own).count() > 1 {
            let points = Cell::Count(virtue.points().into());
            let mut row = vec![Cell::Virtue(virtue), Cell::Word(own.clone()), points];
            row.extend(odds_cells(virtue, reading));
            table.rows.push(row);
        }
    }
    table.sort("vowels", false);
    table
}

/// Each virtue's chance with lettered dice: ours, or as Cardoso prints it.
pub fn chances(reading: Karitas, as_printed: bool) -> Vec<f64> {
    let figure = |virtue| match as_printed {
        true => printed::chance(virtue),
        false => chance(virtue, Mode::Letters, reading),
    };
    Virtue::all().map(figure).collect()
}

/// Pearson's r between the virtues' points and their `chances`.
pub fn correlation(chances: &[f64]) -> f64 {
    let [mut x, mut y, mut xx, mut yy, mut xy] = [0.0; 5];
    for (virtue, &b) in Virtue::all().zip(chances) {
        let a = f64::from(virtue.points());
        [x, y, xx, yy, xy] = [x + a, y + b, xx + a * a, yy + b * b, xy + a * b];
    }
    (56.0 * xy - x * y) / ((56.0 * xx - x * x) * (56.0 * yy - y * y)).sqrt()
}

/// Karitas under each reading of its second throw.
pub fn readings_table() -> Table {
    let earned = Ratio::new(favourable(Virtue::KARITAS) as u32, 864);
    let row = |&reading: &Karitas| {
        let exact = probability(Virtue::KARITAS, Mode::Letters, reading);
        let second = Ratio::new(exact.numer() * earned.denom(), exact.denom() * earned.numer());
        vec![
            Cell::Reading(reading),
            Cell::Fraction(second),
            Cell::Fraction(exact),
            Cell::Percent(share(exact), 3),
            Cell::Decimal(1.0 / share(exact), 0),
        ]
    };
    let header = "reading second_throw probability percent wait";
    Table { header, rows: Karitas::ALL.iter().map(row).collect() }
}

fn by_mode(first: Cell, figure: &dyn Fn(Mode) -> Cell) -> Vec<Cell> {
    let mut row = vec![first];
    row.extend(Mode::ALL.iter().map(|&mode| figure(mode)));
    row
}

/// What a turn is worth in the three ways to play, while every virtue is free.
pub fn ways_table(reading: Karitas) -> Table {
    let row = |&mode: &Mode| {
        let chances = Virtue::all().map(|virtue| chance(virtue, mode, reading));
        let sum = |(any, least, most): (f64, f64, f64), own: f64| {
            (any + own, least.min(own), most.max(own))
        };
        let (any, least, most) = chances.fold((0.0, 1.0, 0.0), sum);
        vec![
            Cell::Mode(mode),
            Cell::Percent(any, 1),
            Cell::Percent(least, 3),
            Cell::Percent(most, 3),
        ]
    };
    Table {
        header: "mode any_percent least_percent most_percent",
        rows: Mode::ALL.iter().map(row).collect(),
    }
}

/// Each virtue's chance, as a percentage, in the three ways to play.
pub fn modes_table(reading: Karitas) -> Table {
    let row = |virtue| {
        by_mode(Cell::Virtue(virtue), &|mode| Cell::Percent(chance(virtue, mode, reading), 3))
    };
    Table { header: "latin letters pips_only pointer", rows: Virtue::all().map(row).collect() }
}

/// The mean turns in a game of two, for the endings that the sources name.
pub fn endings_table() -> Table {
    let row = |ending: Ending| {
        by_mode(Cell::Ending(ending), &|mode| {
            let turns = Rules { mode, ending, ..Rules::default() }.expected_turns();
            // It is an estimate, good for two figures.
            let step = f64::from(10_u32.pow((turns as u32).ilog10().saturating_sub(1)));
            Cell::Decimal((turns / step).round() * step, 0)
        })
    };
    Table { header: "ending letters pips_only pointer", rows: ENDINGS.map(row).into() }
}
