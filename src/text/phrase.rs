//! A message and its arguments, not yet in any language.

use std::borrow::Cow;

use crate::rithmomachia::{Square, Turn};

/// Bad input is quoted back only this far.
const LONGEST_QUOTE: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub(super) id: Cow<'static, str>,
    pub(super) args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Text(String),
    /// A number, and how many decimals to show.
    Number(f64, u8),
    /// Milliseconds since 1970.
    Moment(u64),
    /// Days since 1970.
    Day(u32),
    Phrase(Phrase),
    /// A phrase that begins a line.
    Capitalised(Phrase),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Bold,
    Italic,
}

/// A part of a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub text: String,
    pub emphasis: Emphasis,
    /// Someone's text, whose direction must not spread.
    pub is_isolated: bool,
}

/// A player, as sentences speak of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Who {
    pub name: Phrase,
    /// The only person at this screen, who is spoken to and not of.
    pub you: bool,
}

/// `say!("id", name = value, …)`. The id may be a `format!`, for a family of messages.
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Phrase::new($id.into())$(.with(stringify!($name), $value.into()))*
    };
}
pub(crate) use say;

impl Phrase {
    pub fn new(id: Cow<'static, str>) -> Phrase {
        Phrase { id, args: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: Arg) -> Phrase {
        self.args.push((name, value));
        self
    }

    /// Gives the message `$name`, and `$you` as `yes` or `no`.
    pub fn by(self, who: &Who) -> Phrase {
        self.with("name", who.name.clone().into()).with("you", who.you.into())
    }

    /// A user's text, a Latin name or a number, which no language changes.
    pub fn verbatim(text: impl Into<Arg>) -> Phrase {
        say!("verbatim", text = text)
    }

    /// One sentence after another.
    pub fn then(self, second: Phrase) -> Phrase {
        say!("two-sentences", first = self, second = second)
    }

    /// The sentences of this phrase that are not in `said`.
    pub fn beyond(self, said: &Phrase) -> Option<Phrase> {
        let said = said.clone().sentences();
        self.sentences().into_iter().filter(|own| !said.contains(own)).reduce(Phrase::then)
    }

    fn sentences(self) -> Vec<Phrase> {
        if self.id != "two-sentences" {
            return vec![self];
        }
        let mut sentences = Vec::new();
        for (_, part) in self.args {
            if let Arg::Phrase(part) = part {
                sentences.extend(part.sentences());
            }
        }
        sentences
    }

    /// `a, b and c`, or `none`.
    pub fn list(items: Vec<Phrase>) -> Phrase {
        Phrase::joined(items, "list-and")
    }

    /// `a, b or c`, or `none`.
    pub fn any_of(items: Vec<Phrase>) -> Phrase {
        Phrase::joined(items, "list-or")
    }

    fn joined(mut items: Vec<Phrase>, last_joint: &'static str) -> Phrase {
        let Some(last) = items.pop() else { return say!("list-empty") };
        let head = items
            .into_iter()
            .reduce(|first, second| say!("list-comma", first = first, second = second));
        head.into_iter()
            .fold(last, |second, first| say!(last_joint, first = first, second = second))
    }
}

impl Arg {
    /// Input that is being refused, cut short if it is long.
    pub fn quote(input: &str) -> Arg {
        match input.char_indices().nth(LONGEST_QUOTE) {
            Some((end, _)) => Arg::Text(format!("{}…", &input[..end])),
            None => input.into(),
        }
    }
}

impl From<Phrase> for Arg {
    fn from(phrase: Phrase) -> Arg {
        Arg::Phrase(phrase)
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Arg {
        Arg::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Arg {
        Arg::Text(text.into())
    }
}

impl From<bool> for Arg {
    fn from(flag: bool) -> Arg {
        if flag { "yes" } else { "no" }.into()
    }
}

impl From<Square> for Arg {
    fn from(square: Square) -> Arg {
        square.to_string().into()
    }
}

impl From<Turn> for Arg {
    fn from(turn: Turn) -> Arg {
        turn.to_string().into()
    }
}

/// A turn as a printer would set it.
pub fn typeset(turn: Turn) -> String {
    turn.to_string().replace('-', "–").replace('x', "×")
}

macro_rules! whole_numbers {
    ($($kind:ty),+) => {$(
        impl From<$kind> for Arg {
            fn from(number: $kind) -> Arg {
                Arg::Number(number as f64, 0)
            }
        }
    )+};
}
whole_numbers!(u8, u16, u32, u64, usize, i32);
