//! From a host's five colours to the tokens of `base.css`.

use std::collections::BTreeMap;

use super::{Colour, Fault};
use crate::choice::{Choice, choice};
use crate::route::{Theme, Value};
use crate::text::{Arg, Phrase, say};

choice! {
    /// What a host may give a colour to.
    Role {
        Paper = "paper",
        Ink = "ink",
        Accent = "accent",
        Even = "even",
        Odd = "odd",
    }
}

impl Role {
    pub fn name(self) -> Phrase {
        say!(format!("edition-colour-{}", self.id()))
    }

    /// The default colour for this role, as in `base.css`.
    pub fn usual(self, theme: Theme) -> Colour {
        let light = [0xf4ecd9, 0x1f1a17, 0xb52a12, 0xfffcf2, 0x1b2c5e];
        let dark = [0x12151f, 0xf0e7d2, 0xff7850, 0xefe6d0, 0x27458f];
        Colour::hex(if theme == Theme::Dark { dark } else { light }[self as usize])
    }
}

/// WCAG's least contrast for text, and for shapes.
const FOR_TEXT: f32 = 4.5;
const FOR_SHAPES: f32 = 3.0;

const GOLD: Colour = Colour::hex(0xdcb250);

type Tokens = Vec<(&'static str, Colour)>;

/// The colours that the host gave, by [`Role`].
#[derive(Default)]
pub struct Colours([Option<Colour>; 5]);

impl Colours {
    pub fn read(given: &BTreeMap<String, String>) -> Result<Colours, Fault> {
        let mut colours = Colours::default();
        for (name, text) in given {
            let role = Role::read(name).map_err(|cause| Fault::under("colours", name, cause))?;
            let cause = say!("edition-bad-colour", role = role.name(), text = Arg::quote(text));
            let colour = Colour::read(text).ok_or(Fault::under(role.id(), text, cause))?;
            colours.0[role as usize] = Some(colour);
        }
        Ok(colours)
    }

    fn given(&self, role: Role) -> Option<Colour> {
        self.0[role as usize]
    }

    /// The theme whose paper and ink the host's replace. The other keeps ours.
    pub(super) fn theme(&self) -> Option<Theme> {
        let paper = self.given(Role::Paper).or(self.given(Role::Ink).map(Colour::opposite))?;
        Some(if paper.is_dark() { Theme::Dark } else { Theme::Light })
    }

    fn home(&self) -> Theme {
        self.theme().unwrap_or(Theme::Light)
    }

    /// The host's colour for a role, or else ours.
    pub fn shown(&self, role: Role) -> Colour {
        self.given(role).unwrap_or(role.usual(self.home()))
    }

    pub(super) fn warnings(&self) -> Vec<Phrase> {
        let pairs = [
            (Role::Ink, Role::Paper, FOR_TEXT),
            (Role::Accent, Role::Paper, FOR_TEXT),
            (Role::Even, Role::Odd, FOR_SHAPES),
        ];
        let warning = |(first, second, least): (Role, Role, f32)| {
            let contrast = self.shown(first).contrast(self.shown(second));
            // Rounded down, so that one which falls short never reads as enough.
            let figure = |value: f32| Arg::Number(f64::from(value * 10.0).floor() / 10.0, 1);
            let warning = say!("edition-contrast", first = first.name(), second = second.name());
            let warning = warning.with("ratio", figure(contrast)).with("least", figure(least));
            (contrast < least).then_some(warning)
        };
        pairs.into_iter().filter_map(warning).collect()
    }

    /// The theme of high contrast is left alone, as are printed pages.
    pub(super) fn styles(&self) -> String {
        let rule = |theme: Theme| {
            let tokens = self.tokens(theme);
            let lines: String = tokens.iter().map(|(id, own)| format!("--{id}:{own};")).collect();
            format!("@media screen{{:root[data-theme={}]{{{lines}}}}}", theme.id())
        };
        [Theme::Light, Theme::Dark].map(rule).concat()
    }

    fn tokens(&self, theme: Theme) -> Tokens {
        let is_home = theme == self.home();
        let [paper, ink] = [Role::Paper, Role::Ink]
            .map(|role| if is_home { self.shown(role) } else { role.usual(theme) });
        let mut tokens = Tokens::new();
        if self.theme() == Some(theme) {
            tokens.extend(page(paper, ink));
        }
        if let Some(own) = self.given(Role::Accent) {
            let now = if is_home { own } else { own.clear_of(paper, 6.0) };
            tokens.extend(accent(own, now, paper, ink));
        }
        let armies = [
            (Role::Even, ["even", "on-even", "even-edge"]),
            (Role::Odd, ["odd", "on-odd", "odd-edge"]),
        ];
        for (role, ids) in armies {
            if let Some(own) = self.given(role) {
                let edge = own.toward(Colour::BLACK, 55).clear_of(paper, FOR_TEXT);
                tokens.extend(ids.into_iter().zip([own, own.opposite(), edge]));
            }
        }
        tokens
    }
}

fn page(paper: Colour, ink: Colour) -> Tokens {
    let (leaf, shade, gilding) = if paper.is_dark() { (9, 4, 25) } else { (60, 7, 50) };
    let leaf = paper.toward(Colour::WHITE, leaf);
    let shade = paper.toward(ink, shade);
    vec![
        ("paper", paper),
        ("ink", ink),
        ("leaf", leaf),
        ("shade", shade),
        ("soft", ink.toward(paper, 25).clear_of(paper, 6.0)),
        ("rule", ink.toward(paper, 48)),
        ("hair", ink.toward(paper, 80)),
        ("last", paper.toward(GOLD, gilding)),
    ]
}

/// The accent's tokens. `now` is `own` adjusted for this paper. The boards' frames must stay dark.
fn accent(own: Colour, now: Colour, paper: Colour, ink: Colour) -> Tokens {
    let frame = own.clear_of(Colour::WHITE, 9.0);
    vec![
        ("now", now),
        ("on-now", now.opposite()),
        ("now-wash", paper.toward(now, 14)),
        ("link", now.toward(ink, 45).clear_of(paper, 7.0)),
        ("lapis", frame),
        ("night", frame.toward(Colour::BLACK, 28)),
    ]
}
