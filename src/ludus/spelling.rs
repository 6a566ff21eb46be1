//! Whether the letters on the dice spell a virtue.

use super::{Face, Karitas, Throw, Virtue};

const VOWELS: [u8; 5] = *b"AEIOU";

fn capitals(virtue: Virtue) -> impl Iterator<Item = u8> {
    virtue.latin().bytes().map(|letter| letter.to_ascii_uppercase())
}

fn vowel_index(letter: u8) -> Option<usize> {
    VOWELS.iter().position(|&vowel| vowel == letter)
}

/// Whether a capital is one of the five vowels.
#[doc(hidden)]
pub fn is_vowel(letter: char) -> bool {
    u8::try_from(letter).ok().and_then(vowel_index).is_some()
}

/// The vowels that a throw offers: for each cube, and then those kept from a first throw.
fn offered(throw: Throw, reading: Karitas) -> [&'static str; 4] {
    let shown = |cube: usize| throw.cubes()[cube].map_or("", |pips| pips.vowels()[cube]);
    let kept = if throw.is_second() && reading != Karitas::AllVowels { "AI" } else { "" };
    [shown(0), shown(1), shown(2), kept]
}

/// What a throw lacks to spell its virtue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lack {
    vowels: [u8; 5],
    consonant: bool,
}

impl Lack {
    /// `None` if the throw spells its virtue, or does not have to.
    pub(crate) fn of(throw: Throw, reading: Karitas) -> Option<Lack> {
        if matches!(throw, Throw::Pips(_) | Throw::Pointer(_)) {
            return None;
        }
        let virtue = throw.virtue();
        let mut lack = Lack::default();
        capitals(virtue).filter_map(vowel_index).for_each(|vowel| lack.vowels[vowel] += 1);
        for vowel in
            offered(throw, reading).into_iter().flat_map(str::bytes).filter_map(vowel_index)
        {
            lack.vowels[vowel] = lack.vowels[vowel].saturating_sub(1);
        }
        lack.consonant = throw.face().is_some_and(|face| {
            !capitals(virtue).any(|letter| face.consonants().as_bytes().contains(&letter))
        });
        (lack != Lack::default()).then_some(lack)
    }

    /// Each vowel that the cubes show too seldom, and by how many.
    pub fn vowels(self) -> impl Iterator<Item = (char, u8)> {
        VOWELS.into_iter().map(char::from).zip(self.vowels).filter(|&(_, short)| short > 0)
    }

    /// Whether the tetrahedron has no consonant of the name.
    pub const fn consonant(self) -> bool {
        self.consonant
    }
}

/// How a letter of the name fared.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letter {
    Found,
    Missing,
    /// A consonant that is not on the face; one is enough.
    Spare,
}

/// A name matched against the dice letter by letter, for showing.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub name: Vec<(char, Letter)>,
    /// For the three cubes and the tetrahedron: bit n is set if the face's n-th letter is used.
    pub used: [u8; 4],
}

impl Spelling {
    /// `face` is that of the turn's first throw.
    pub(super) fn new(throw: Throw, face: Face, reading: Karitas) -> Spelling {
        let offered = offered(throw, reading);
        let (mut taken, mut consonants) = ([0; 4], 0);
        let mut mark = |letter: u8| {
            if vowel_index(letter).is_none() {
                let place = face.consonants().bytes().position(|consonant| consonant == letter);
                consonants |= place.map_or(0, |place| 1 << place);
                return if place.is_some() { Letter::Found } else { Letter::Spare };
            }
            for source in [3, 0, 1, 2] {
                for (place, vowel) in offered[source].bytes().enumerate() {
                    if vowel == letter && taken[source] & 1 << place == 0 {
                        taken[source] |= 1 << place;
                        return Letter::Found;
                    }
                }
            }
            Letter::Missing
        };
        let name =
            capitals(throw.virtue()).map(|letter| (char::from(letter), mark(letter))).collect();
        Spelling { name, used: [taken[0], taken[1], taken[2], consonants] }
    }
}
