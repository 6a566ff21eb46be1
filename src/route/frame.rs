//! The size of a frame, as people write it.

use super::Value;
use super::param::read_whole;
use crate::text::{Arg, Phrase, say};

const LEAST: u32 = 300;
const MOST: u32 = 4000;

/// `620` or `620px`.
pub struct Pixels(pub u32);

impl Value for Pixels {
    fn read(text: &str) -> Result<Pixels, Phrase> {
        read_whole(text.to_lowercase().trim_end().trim_end_matches("px"), LEAST, MOST).map(Pixels)
    }

    fn write(&self) -> String {
        self.0.to_string()
    }
}

pub enum Width {
    Pixels(u32),
    /// Of the host's column.
    Percent(u32),
}

impl Value for Width {
    fn read(text: &str) -> Result<Width, Phrase> {
        let width = match text.trim_end().strip_suffix('%') {
            Some(share) => read_whole(share, 1, 100).map(Width::Percent),
            None => Pixels::read(text).map(|pixels| Width::Pixels(pixels.0)),
        };
        width.map_err(|_| {
            say!("embed-bad-width", text = Arg::quote(text), least = LEAST, most = MOST)
        })
    }

    fn write(&self) -> String {
        match self {
            Width::Pixels(pixels) => pixels.to_string(),
            Width::Percent(share) => format!("{share}%"),
        }
    }
}
