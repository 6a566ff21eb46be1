//! Wibold's three cubes of vowels and his tetrahedron of consonants.

/// Long enough for 21 pips from any of the first three vowels.
const VOWEL_RUN: &str = "AEIOUAEIOUAEIOUAEIOUAEI";

/// What one cube shows: 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pips(u8);

/// What the first, second and third cubes show.
pub type Cubes = [Pips; 3];

impl Pips {
    /// The six faces of a cube.
    pub const ALL: [Pips; 6] = [Pips(1), Pips(2), Pips(3), Pips(4), Pips(5), Pips(6)];

    /// The face with so many pips.
    pub fn new(count: u8) -> Option<Pips> {
        (1..=6).contains(&count).then_some(Pips(count))
    }

    /// How many pips.
    pub const fn count(self) -> u8 {
        self.0
    }

    /// The vowels on this face of the first, second and third cubes.
    pub fn vowels(self) -> [&'static str; 3] {
        let count = usize::from(self.0);
        let before = count * (count - 1) / 2;
        [0, 1, 2].map(|cube| &VOWEL_RUN[cube + before..][..count])
    }

    /// All 216 throws of the three cubes.
    pub(crate) fn throws() -> impl Iterator<Item = Cubes> {
        (0..216).map(|throw| [throw / 36, throw / 6 % 6, throw % 6].map(|face| Pips::ALL[face]))
    }
}

/// A face of the tetrahedron. The one that lies down counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face(u8);

impl Face {
    /// The four faces, in the order of the alphabet.
    pub const ALL: [Face; 4] = [Face(0), Face(1), Face(2), Face(3)];

    /// Its four consonants.
    pub const fn consonants(self) -> &'static str {
        ["BCDF", "GHKL", "MNPR", "STXZ"][self.0 as usize]
    }
}
