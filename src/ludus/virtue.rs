//! The 56 virtues.

use std::fmt;

use super::Cubes;

#[rustfmt::skip]
const NAMES: [&str; 56] = [
    "Karitas", "Fides", "Spes", "Justitia", "Prudentia", "Temperantia", "Fortitudo", "Pax",
    "Castitas", "Misericordia", "Obedientia", "Timor", "Providentia", "Discretio",
    "Perseverantia", "Bonitas", "Modestia", "Longanimitas", "Mansuetudo", "Benignitas",
    "Sapientia", "Compunctio", "Gaudium", "Sobrietas", "Delectatio", "Suavitas", "Astutia",
    "Simplicitas", "Hospitalitas", "Parcitas", "Patientia", "Zelus", "Paupertas", "Lenitas",
    "Virginitas", "Reverentia", "Pietas", "Indulgentia", "Oratio", "Amor", "Judicium",
    "Vigilantia", "Mortificatio", "Innocentia", "Contritio", "Confessio", "Maturitas",
    "Sollicitudo", "Constantia", "Intellectus", "Suspiratio", "Fletus", "Hilaritas",
    "Compassio", "Continentia", "Humilitas",
];

/// The unordered throws of three dice, in rising order, which is Wibold's.
const TRIPLES: [[u8; 3]; 56] = {
    let mut triples = [[1; 3]; 56];
    let mut index = 1;
    while index < 56 {
        triples[index] = match triples[index - 1] {
            [a, 6, 6] => [a + 1; 3],
            [a, b, 6] => [a, b + 1, b + 1],
            [a, b, c] => [a, b, c + 1],
        };
        index += 1;
    }
    triples
};

/// A virtue: one for each unordered throw of three dice. Virtues compare in Wibold's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Virtue(u8);

impl Virtue {
    /// The first, and the mother of the virtues.
    pub const KARITAS: Virtue = Virtue(0);

    /// All 56, in Wibold's order.
    pub fn all() -> impl Iterator<Item = Virtue> + Clone {
        (0..56).map(Virtue)
    }

    /// The virtue with a Latin name, in any letter case.
    pub fn named(latin: &str) -> Option<Virtue> {
        Virtue::all().find(|virtue| virtue.latin().eq_ignore_ascii_case(latin))
    }

    /// The virtue that three cubes name.
    pub fn thrown(cubes: Cubes) -> Virtue {
        let mut triple = cubes.map(|pips| pips.count());
        triple.sort_unstable();
        Virtue(TRIPLES.partition_point(|other| *other < triple) as u8)
    }

    /// Its place in Wibold's order, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its Latin name.
    pub const fn latin(self) -> &'static str {
        NAMES[self.index()]
    }

    /// The pips that name it, lowest first.
    pub const fn pips(self) -> [u8; 3] {
        TRIPLES[self.index()]
    }

    /// The sum of its pips.
    pub fn points(self) -> u8 {
        self.pips().iter().sum()
    }

    /// Its group, 1 to 5, by its lowest die. Karitas and Humilitas have none.
    pub const fn group(self) -> Option<u8> {
        match self.pips() {
            [1, 1, 1] | [6, 6, 6] => None,
            [lowest, ..] => Some(lowest),
        }
    }

    /// The virtue that it is paired with in Cardoso's Table 2.
    pub fn partner(self) -> Virtue {
        let worth = |points| Virtue::all().filter(move |virtue| virtue.points() == points);
        let mut pairs = worth(self.points()).zip(worth(21 - self.points()));
        pairs.find(|&(own, _)| own == self).map_or(self, |(_, partner)| partner)
    }

    pub(super) const fn from_index(index: u32) -> Virtue {
        Virtue((index % 56) as u8)
    }
}

impl fmt::Display for Virtue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.latin())
    }
}

impl fmt::Debug for Virtue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.latin())
    }
}
