//! A throw or a spin, and its written form.

use std::fmt;
use std::str::FromStr;

use super::{Cubes, Face, Karitas, Mode, Pips, Virtue};

/// What the dice or the needle show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    /// All four dice. Written `136M`, with any consonant of the face that lies down.
    Letters(Cubes, Face),
    /// Three ordinary dice. Written `136`.
    Pips(Cubes),
    /// The needle. Written as the virtue's Latin name.
    Pointer(Virtue),
    /// The three cubes again, for Karitas. Written `+136`.
    CubesAgain(Cubes),
    /// The second cube again, for Karitas. Written `+3`.
    CubeAgain(Pips),
}

/// The kind of [`Throw`] that a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// The first or only throw of a turn, in this way to play.
    Turn(Mode),
    /// The second throw for Karitas, under this reading.
    Again(Karitas),
}

impl Awaited {
    /// Reads a throw as a person types it while this kind is due. A second throw needs no `+`.
    pub(crate) fn read(self, text: &str) -> Option<Throw> {
        let digits = text.replace(|letter: char| !letter.is_alphanumeric(), "");
        let second = matches!(self, Awaited::Again(_)).then(|| format!("+{digits}").parse().ok());
        second.flatten().or_else(|| text.parse().ok()).or_else(|| digits.parse().ok())
    }

    pub(crate) fn accepts(self, throw: Throw) -> bool {
        match throw {
            Throw::Letters(..) => self == Awaited::Turn(Mode::Letters),
            Throw::Pips(_) => self == Awaited::Turn(Mode::Pips),
            Throw::Pointer(_) => self == Awaited::Turn(Mode::Pointer),
            Throw::CubesAgain(_) => {
                matches!(self, Awaited::Again(Karitas::AnyA | Karitas::AllVowels))
            }
            Throw::CubeAgain(_) => self == Awaited::Again(Karitas::OneCube),
        }
    }

    /// The throw of this kind that the dice make. The pointer takes the virtue that they name.
    pub(crate) fn throw(self, cubes: Cubes, face: Face) -> Throw {
        match self {
            Awaited::Turn(Mode::Letters) => Throw::Letters(cubes, face),
            Awaited::Turn(Mode::Pips) => Throw::Pips(cubes),
            Awaited::Turn(Mode::Pointer) => Throw::Pointer(Virtue::thrown(cubes)),
            Awaited::Again(Karitas::OneCube) => Throw::CubeAgain(cubes[1]),
            Awaited::Again(_) => Throw::CubesAgain(cubes),
        }
    }

    pub(crate) fn example(self) -> Throw {
        self.throw([Pips::ALL[0], Pips::ALL[2], Pips::ALL[5]], Face::ALL[2])
    }
}

impl Throw {
    /// The virtue at stake.
    pub fn virtue(self) -> Virtue {
        match self {
            Throw::Letters(cubes, _) | Throw::Pips(cubes) => Virtue::thrown(cubes),
            Throw::Pointer(virtue) => virtue,
            Throw::CubesAgain(_) | Throw::CubeAgain(_) => Virtue::KARITAS,
        }
    }

    /// What each of the three cubes shows, if it was thrown.
    pub fn cubes(self) -> [Option<Pips>; 3] {
        match self {
            Throw::Letters(cubes, _) | Throw::Pips(cubes) | Throw::CubesAgain(cubes) => {
                cubes.map(Some)
            }
            Throw::CubeAgain(pips) => [None, Some(pips), None],
            Throw::Pointer(_) => [None; 3],
        }
    }

    /// The face of the tetrahedron, if it was thrown.
    pub fn face(self) -> Option<Face> {
        match self {
            Throw::Letters(_, face) => Some(face),
            _ => None,
        }
    }

    /// Whether it is a second throw, for Karitas.
    pub fn is_second(self) -> bool {
        matches!(self, Throw::CubesAgain(_) | Throw::CubeAgain(_))
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Throw::Pointer(virtue) => return f.write_str(virtue.latin()),
            _ if self.is_second() => f.write_str("+")?,
            _ => {}
        }
        for pips in self.cubes().into_iter().flatten() {
            write!(f, "{}", pips.count())?;
        }
        self.face().map_or(Ok(()), |face| f.write_str(&face.consonants()[..1]))
    }
}

/// A text that is no throw.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is no throw: write 136M, 136, +136, +3 or a virtue's Latin name")]
pub struct UnreadableThrow(pub String);

impl FromStr for Throw {
    type Err = UnreadableThrow;

    fn from_str(text: &str) -> Result<Throw, UnreadableThrow> {
        let mut written = text.to_ascii_uppercase();
        written.retain(|letter| !letter.is_whitespace() && !matches!(letter, ',' | '-'));
        let pips = |digit: u8| Pips::new(digit.wrapping_sub(b'0'));
        let cubes = |a, b, c| Some([pips(a)?, pips(b)?, pips(c)?]);
        let face = |letters: &[u8]| {
            let shows =
                |face: &Face| letters.iter().all(|c| face.consonants().as_bytes().contains(c));
            Face::ALL.into_iter().find(shows)
        };
        let throw = match *written.as_bytes() {
            [b'+', only] => pips(only).map(Throw::CubeAgain),
            [b'+', a, b, c] => cubes(a, b, c).map(Throw::CubesAgain),
            [a @ b'0'..=b'9', b, c] => cubes(a, b, c).map(Throw::Pips),
            [a @ b'0'..=b'9', b, c, ref letters @ ..] => {
                cubes(a, b, c).zip(face(letters)).map(|(cubes, face)| Throw::Letters(cubes, face))
            }
            _ => Virtue::named(&written).map(Throw::Pointer),
        };
        throw.ok_or_else(|| UnreadableThrow(text.into()))
    }
}
