//! Counting throws: in order and out of it.

use super::{Cell, Table};
use crate::ludus::{Cubes, Pips, Virtue};

/// Up to these, every count fits a float exactly.
pub const MOST_DICE: u8 = 10;
pub const MOST_FACES: u8 = 20;

/// The throws of the three cubes that name a virtue: one, three or six of the 216.
pub fn orders(virtue: Virtue) -> Vec<Cubes> {
    Pips::throws().filter(|&cubes| Virtue::thrown(cubes) == virtue).collect()
}

fn choose(things: u64, chosen: u64) -> u64 {
    (0..chosen).fold(1, |ways, taken| ways * things.saturating_sub(taken) / (taken + 1))
}

/// The ways to take `k` from `n`: in order with repeats and without, then in any order without
/// repeats and with them. The last is the count named W after Wibold.
pub fn samples(n: u8, k: u8) -> [u64; 4] {
    let (n, k) = (u64::from(n), u64::from(k));
    let arrangements = (0..k).map(|taken| n.saturating_sub(taken)).product();
    [n.pow(k as u32), arrangements, choose(n, k), choose((n + k).saturating_sub(1), k)]
}

/// The outcomes that W counts, each with its faces in rising order.
pub fn unordered(faces: u8, dice: u8) -> Vec<Vec<u8>> {
    let (mut outcomes, mut next) = (Vec::new(), vec![1; dice.into()]);
    loop {
        outcomes.push(next.clone());
        let Some(place) = next.iter().rposition(|&face| face < faces) else { return outcomes };
        let raised = next[place] + 1;
        next[place..].fill(raised);
    }
}

/// The four counts for every number of dice up to `dice`.
pub fn samples_table(faces: u8, dice: u8) -> Table {
    let row = |dice: u8| {
        let [a, b, c, d] = samples(faces, dice);
        [dice.into(), faces.into(), a, b, c, d].map(Cell::Count).into()
    };
    let header = "dice faces sequences arrangements combinations w";
    Table { header, rows: (1..=dice).map(row).collect() }
}

/// For each sum of the pips, the virtues that are worth it and the throws that give it.
pub fn sums_table() -> Table {
    let row = |points: u8| {
        let worth = Virtue::all().filter(|virtue| virtue.points() == points);
        let throws: usize = worth.clone().map(|virtue| orders(virtue).len()).sum();
        let share = Cell::Percent(throws as f64 / 216.0, 2);
        vec![Cell::Count(points.into()), Cell::count(worth.count()), Cell::count(throws), share]
    };
    Table { header: "points virtues orders percent", rows: (3..=18).map(row).collect() }
}
