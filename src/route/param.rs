//! One option of an address, and the kinds of value that it can have.

use std::fmt;
use std::marker::PhantomData;
use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::choice::Choice;
use crate::ludus::{Ending, Virtue};
use crate::numbers::armies::Place;
use crate::numbers::music::{Chord, HIGHEST, MOST_NUMBERS};
use crate::record::{MOST_TURNS, Opponent, TermError, read_switch};
use crate::rithmomachia::{Piece, Position, Victory};
use crate::text::{Arg, Language, Phrase, say};

/// What an option can hold. A bad text is refused in words.
pub trait Value: Sized {
    fn read(text: &str) -> Result<Self, Phrase>;
    fn write(&self) -> String;

    /// Whether a text that cannot be read is passed over without a word.
    fn is_excused(_text: &str) -> bool {
        false
    }
}

/// An option that holds a `T`, or is left out.
///
/// It keeps the text that it was given, so that a bad one can be named and a half-typed one shown.
pub struct Param<T>(Option<Rc<str>>, PhantomData<T>);

impl<T> Param<T> {
    pub const UNSET: Param<T> = Param(None, PhantomData);

    /// What a field holds. An empty one leaves the option out.
    pub fn typed(text: &str) -> Param<T> {
        Param((!text.is_empty()).then(|| text.into()), PhantomData)
    }

    pub fn is_set(&self) -> bool {
        self.0.is_some()
    }

    pub fn text(&self) -> &str {
        self.0.as_deref().unwrap_or_default()
    }

    pub fn or(&self, other: &Param<T>) -> Param<T> {
        if self.is_set() { self } else { other }.clone()
    }
}

impl<T: Value> Param<T> {
    /// `None` if it is left out, or bad.
    pub fn get(&self) -> Option<T> {
        T::read(self.0.as_ref()?).ok()
    }

    /// Why it is bad.
    pub fn problem(&self) -> Option<Phrase> {
        T::read(self.0.as_ref().filter(|text| !T::is_excused(text))?).err()
    }

    /// Replaces the value, but only if the option is already set.
    pub fn renew(&mut self, value: Option<T>) {
        if self.is_set() {
            *self = value.into();
        }
    }

    /// Leaves out the value that an address means anyway.
    pub fn unless(value: T, default: &T) -> Param<T>
    where
        T: PartialEq,
    {
        if value == *default { Param::UNSET } else { value.into() }
    }
}

/// Names each option that has a problem.
pub(super) fn named_problems(causes: &[(&str, Option<Phrase>)]) -> Vec<Phrase> {
    let named =
        |(name, cause): &(&str, Option<Phrase>)| Some(Phrase::bad_option(name, cause.clone()?));
    causes.iter().filter_map(named).collect()
}

impl<T: Value> From<T> for Param<T> {
    fn from(value: T) -> Param<T> {
        Param::typed(&value.write())
    }
}

impl<T: Value> From<Option<T>> for Param<T> {
    fn from(value: Option<T>) -> Param<T> {
        value.map_or(Param::UNSET, Param::from)
    }
}

// By hand, because deriving these traits would require them of `T`.
impl<T> Default for Param<T> {
    fn default() -> Param<T> {
        Param::UNSET
    }
}

impl<T> Clone for Param<T> {
    fn clone(&self) -> Param<T> {
        Param(self.0.clone(), PhantomData)
    }
}

impl<T> PartialEq for Param<T> {
    fn eq(&self, other: &Param<T>) -> bool {
        self.0 == other.0
    }
}

impl<T> fmt::Debug for Param<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T> Serialize for Param<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.as_deref().serialize(serializer)
    }
}

impl<'de, T> Deserialize<'de> for Param<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Param<T>, D::Error> {
        Ok(Param(Some(String::deserialize(deserializer)?.into()), PhantomData))
    }
}

impl<T: Choice> Value for T {
    fn read(text: &str) -> Result<T, Phrase> {
        let ids = || T::all().map(T::id).collect::<Vec<_>>().join(", ");
        T::from_id(text).ok_or_else(|| Phrase::not_one_of(text, &ids()))
    }

    fn write(&self) -> String {
        self.id().into()
    }
}

/// A whole number within limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Whole<const LEAST: u32, const MOST: u32>(pub u32);

pub fn read_whole(text: &str, least: u32, most: u32) -> Result<u32, Phrase> {
    let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| say!("bad-figure", text = Arg::quote(text), least = least, most = most))
}

impl<const LEAST: u32, const MOST: u32> Value for Whole<LEAST, MOST> {
    fn read(text: &str) -> Result<Self, Phrase> {
        read_whole(text, LEAST, MOST).map(Whole)
    }

    fn write(&self) -> String {
        self.0.to_string()
    }
}

impl<const LEAST: u32, const MOST: u32> Param<Whole<LEAST, MOST>> {
    pub fn number(&self) -> Option<u32> {
        self.get().map(|whole| whole.0)
    }
}

/// A number of turns.
impl Value for usize {
    fn read(text: &str) -> Result<usize, Phrase> {
        read_whole(text, 0, MOST_TURNS as u32).map(|turns| turns as usize)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for String {
    fn read(text: &str) -> Result<String, Phrase> {
        Ok(text.into())
    }

    fn write(&self) -> String {
        self.clone()
    }
}

fn refusal(error: impl Into<TermError>) -> Phrase {
    (&error.into()).into()
}

impl Value for bool {
    fn read(text: &str) -> Result<bool, Phrase> {
        read_switch(text).map_err(refusal)
    }

    fn write(&self) -> String {
        u8::from(*self).to_string()
    }
}

/// For the terms of a game that read and write themselves.
macro_rules! parsed_values {
    ($($kind:ty),+) => {$(
        impl Value for $kind {
            fn read(text: &str) -> Result<$kind, Phrase> {
                text.parse().map_err(refusal)
            }

            fn write(&self) -> String {
                self.to_string()
            }
        }
    )+};
}
parsed_values!(Ending, Victory, Opponent);

impl Value for Position {
    fn read(text: &str) -> Result<Position, Phrase> {
        text.parse().map_err(refusal)
    }

    fn write(&self) -> String {
        crate::record::written_position(self)
    }
}

impl Value for Language {
    fn read(text: &str) -> Result<Language, Phrase> {
        let codes = || Language::all().map(|language| language.code).collect::<Vec<_>>().join(", ");
        Language::serving(text).ok_or_else(|| Phrase::not_one_of(text, &codes()))
    }

    fn write(&self) -> String {
        self.code.into()
    }

    /// A host's page may pass on its visitor's language, whichever that is.
    fn is_excused(text: &str) -> bool {
        Language::code_of(text).is_some()
    }
}

impl Value for Virtue {
    fn read(text: &str) -> Result<Virtue, Phrase> {
        Virtue::named(text).ok_or_else(|| say!("bad-virtue", text = Arg::quote(text)))
    }

    fn write(&self) -> String {
        self.latin().into()
    }
}

impl Value for Place {
    fn read(text: &str) -> Result<Place, Phrase> {
        Place::from_id(text).ok_or_else(|| say!("numbers-no-piece", text = Arg::quote(text)))
    }

    fn write(&self) -> String {
        self.id()
    }
}

/// A piece is written as its number alone.
impl Value for Piece {
    fn read(text: &str) -> Result<Piece, Phrase> {
        let piece = text.parse().ok().and_then(Piece::bearing);
        piece.ok_or_else(|| say!("numbers-no-piece", text = Arg::quote(text)))
    }

    fn write(&self) -> String {
        self.number().to_string()
    }
}

impl Value for Chord {
    fn read(text: &str) -> Result<Chord, Phrase> {
        Chord::read(text).ok_or_else(|| {
            say!("music-bad", text = Arg::quote(text), most = MOST_NUMBERS, highest = HIGHEST)
        })
    }

    fn write(&self) -> String {
        self.numbers().iter().map(u16::to_string).collect::<Vec<_>>().join(",")
    }
}
