//! The terms of a game, which a record's tags and an address's options spell alike.

use super::{LONGEST_NAME, TermError};

/// Terms that are gathered one by one, in any order.
pub trait Terms {
    type Game;

    /// Takes one term, whose name is in lower case. A bad one changes nothing.
    fn set(&mut self, name: &str, value: &str) -> Result<(), TermError>;

    /// Starts the game. A term that clashes with another is left out, and returned with its name.
    fn start(self) -> (Self::Game, Option<(&'static str, TermError)>);
}

/// A name on one line, with single spaces.
pub fn read_name(text: &str) -> Result<String, TermError> {
    let words = text.split(|letter: char| {
        letter.is_whitespace() || letter.is_control() || letter == '\u{feff}'
    });
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if name.chars().count() > LONGEST_NAME { Err(TermError::LongName(name)) } else { Ok(name) }
}

/// A switch that is named without a value is on.
pub fn read_switch(text: &str) -> Result<bool, TermError> {
    match text.trim().to_ascii_lowercase().as_str() {
        "" | "1" | "on" | "yes" | "true" => Ok(true),
        "0" | "off" | "no" | "false" => Ok(false),
        _ => Err(TermError::Switch(text.into())),
    }
}

/// An id whose hyphens a word processor may have made into dashes.
pub(super) fn plain_dashes(text: &str) -> String {
    text.replace(|letter| matches!(letter, '\u{2010}'..='\u{2015}' | '−'), "-")
}
