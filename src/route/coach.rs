//! How much the coach tells.

use super::Value;
use crate::record::read_switch;
use crate::text::Phrase;

/// From the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Coach {
    /// It marks every capture and danger.
    Marks,
    /// It says that there is one, and shows where only when asked.
    Find,
    Off,
}

impl Coach {
    pub const ALL: [Coach; 3] = [Coach::Marks, Coach::Find, Coach::Off];

    /// The suffix of its message ids.
    pub const fn name(self) -> &'static str {
        ["marks", "find", "none"][self as usize]
    }
}

impl Value for Coach {
    fn read(text: &str) -> Result<Coach, Phrase> {
        match read_switch(text) {
            Ok(true) => Ok(Coach::Marks),
            Ok(false) => Ok(Coach::Off),
            Err(_) if text.trim().eq_ignore_ascii_case("find") => Ok(Coach::Find),
            Err(_) => Err(Phrase::not_one_of(text, "1, find, 0")),
        }
    }

    fn write(&self) -> String {
        ["1", "find", "0"][*self as usize].into()
    }
}
