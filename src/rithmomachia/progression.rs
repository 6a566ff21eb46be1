//! Arithmetic, geometric and harmonic progressions among the armies' numbers.

use std::sync::OnceLock;

use super::{Piece, Side, Victory};

/// A kind of progression, for numbers a < b < c.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// a + c = 2b.
    Arithmetic,
    /// ac = b², or for four numbers ad = bc.
    Geometric,
    /// b(a + c) = 2ac.
    Harmonic,
}

impl Kind {
    /// The three kinds.
    pub const ALL: [Kind; 3] = [Kind::Arithmetic, Kind::Geometric, Kind::Harmonic];

    /// `arithmetic`, `geometric` or `harmonic`.
    pub const fn id(self) -> &'static str {
        ["arithmetic", "geometric", "harmonic"][self as usize]
    }

    fn joins(self, numbers: [u16; 3]) -> bool {
        let (a, b, c) = (u64::from(numbers[0]), u64::from(numbers[1]), u64::from(numbers[2]));
        match self {
            Kind::Arithmetic => a + c == 2 * b,
            Kind::Geometric => a * c == b * b,
            Kind::Harmonic => b * (a + c) == 2 * a * c,
        }
    }
}

/// Three or four rising numbers that win a proper victory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progression {
    /// The last is zero in a row of three.
    numbers: [u16; 4],
}

/// Every row of `numbers`, which rise, that wins a victory, in rising order.
fn winning_among(numbers: &[u16], victory: Victory) -> Vec<Progression> {
    let mut triples = Vec::new();
    for (i, &a) in numbers.iter().enumerate() {
        for (j, &b) in numbers.iter().enumerate().skip(i + 1) {
            let rows = numbers[j + 1..].iter().map(|&c| Progression { numbers: [a, b, c, 0] });
            triples.extend(rows.filter(|row| row.kinds().next().is_some()));
        }
    }
    let kinds = match victory {
        Victory::Major => 2,
        Victory::Praestantissima => 3,
        _ => return triples,
    };
    // Four numbers that hold two kinds always contain a triple, so only those need extending.
    let mut fours = Vec::new();
    for &extra in numbers {
        for triple in triples.iter().filter(|triple| !triple.numbers.contains(&extra)) {
            let (mut four, place) = (*triple, triple.numbers().partition_point(|&n| n < extra));
            four.numbers.copy_within(place..3, place + 1);
            four.numbers[place] = extra;
            fours.push(four);
        }
    }
    fours.retain(|four| four.kinds().count() >= kinds);
    fours.sort_by_key(|four| four.numbers);
    fours.dedup();
    fours
}

/// A pyramid's total is at most this.
const GREATEST_TOTAL: usize = Piece::pyramid(Side::Odd).number() as usize;

impl Progression {
    /// Every row of the armies' numbers that wins a victory, in rising order.
    pub fn winning(victory: Victory) -> &'static [Progression] {
        Progression::winning_with(victory, None)
    }

    /// The same, where a damaged pyramid adds its `total` to those numbers.
    pub(crate) fn winning_with(victory: Victory, total: Option<u16>) -> &'static [Progression] {
        type ByTotal = [OnceLock<Vec<Progression>>; GREATEST_TOTAL + 1];
        static BUILT: [ByTotal; 3] = [const { [const { OnceLock::new() }; GREATEST_TOTAL + 1] }; 3];
        let Some(grade) = victory.grade() else { return &[] };
        BUILT[grade][usize::from(total.unwrap_or(0))].get_or_init(|| {
            let mut numbers = Vec::from_iter(Piece::numbers().chain(total));
            numbers.sort_unstable();
            numbers.dedup();
            winning_among(&numbers, victory)
        })
    }

    /// Its numbers, lowest first.
    pub fn numbers(&self) -> &[u16] {
        &self.numbers[..if self.numbers[3] == 0 { 3 } else { 4 }]
    }

    /// The kinds that it holds.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        Kind::ALL.into_iter().filter(|&kind| self.witness(kind).is_some())
    }

    /// The three numbers that hold a kind, or all four if they are geometric only by ad = bc.
    pub fn witness(&self, kind: Kind) -> Option<Progression> {
        let [a, b, c, d] = self.numbers;
        let triples = [[a, b, c], [b, c, d], [a, b, d], [a, c, d]];
        let mut triples = triples.into_iter().take(if d == 0 { 1 } else { 4 });
        let proportion = u32::from(a) * u32::from(d) == u32::from(b) * u32::from(c);
        (triples.find(|&triple| kind.joins(triple)))
            .map(|[a, b, c]| Progression { numbers: [a, b, c, 0] })
            .or((kind == Kind::Geometric && proportion).then_some(*self))
    }
}
