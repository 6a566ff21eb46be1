//! A colour, and its contrast with another.

use std::fmt;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour([u8; 3]);

impl Colour {
    pub(super) const WHITE: Colour = Colour::hex(0xffffff);
    pub(super) const BLACK: Colour = Colour::hex(0);

    pub(super) const fn hex(value: u32) -> Colour {
        let [_, red, green, blue] = value.to_be_bytes();
        Colour([red, green, blue])
    }

    /// `#1f3a80` or `#c00`, in any case, with or without the `#`.
    pub fn read(text: &str) -> Option<Colour> {
        let digits = text.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16));
        match digits.collect::<Option<Vec<u32>>>()?[..] {
            [red, green, blue] => Some(Colour([red, green, blue].map(|digit| digit as u8 * 17))),
            ref six @ [_, _, _, _, _, _] => {
                Some(Colour::hex(six.iter().fold(0, |value, digit| value * 16 + digit)))
            }
            _ => None,
        }
    }

    /// Blends in `share` per cent of another colour.
    pub(super) fn toward(self, other: Colour, share: u16) -> Colour {
        let mix = |own: u8, other: u8| u16::from(own) * (100 - share) + u16::from(other) * share;
        Colour([0, 1, 2].map(|part| (mix(self.0[part], other.0[part]) / 100) as u8))
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.0.map(|part| match f32::from(part) / 255.0 {
            part @ ..=0.04045 => part / 12.92,
            part => ((part + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// As WCAG defines it: from 1 to 21.
    pub fn contrast(self, other: Colour) -> f32 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(ratio.recip())
    }

    pub(super) fn is_dark(self) -> bool {
        self.contrast(Colour::WHITE) > self.contrast(Colour::BLACK)
    }

    /// White or black, whichever is easier to read on it.
    pub(super) fn opposite(self) -> Colour {
        if self.is_dark() { Colour::WHITE } else { Colour::BLACK }
    }

    /// This colour, lightened or darkened just enough to reach `contrast` against `ground`.
    pub(super) fn clear_of(self, ground: Colour, contrast: f32) -> Colour {
        let mut steps = (0..100).step_by(4).map(|share| self.toward(ground.opposite(), share));
        steps.find(|step| step.contrast(ground) >= contrast).unwrap_or(ground.opposite())
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
