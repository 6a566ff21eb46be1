//! What is said and drawn about one turn, and how it stands between braces.

use crate::choice::{Choice, choice};
use crate::rithmomachia::{Square, Step};

choice! {
    /// A verdict on a turn, in the order of PGN's `$1` to `$6`.
    Glyph {
        Good = "!",
        Mistake = "?",
        Brilliant = "!!",
        Blunder = "??",
        Interesting = "!?",
        Dubious = "?!",
    }
}

impl Glyph {
    /// For its message id.
    pub const fn name(self) -> &'static str {
        match self {
            Glyph::Good => "good",
            Glyph::Mistake => "mistake",
            Glyph::Brilliant => "brilliant",
            Glyph::Blunder => "blunder",
            Glyph::Interesting => "interesting",
            Glyph::Dubious => "dubious",
        }
    }

    pub(super) fn numbered(number: usize) -> Option<Glyph> {
        Glyph::all().nth(number.checked_sub(1)?)
    }
}

/// The commands with which lichess and ChessBase write arrows and rings. We have one colour.
const ARROWS: &str = "cal";
const RINGS: &str = "csl";
const GREEN: char = 'G';

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annotation {
    pub comment: String,
    pub glyph: Option<Glyph>,
    /// Arrows. One that ends where it begins is a ring.
    pub drawn: Vec<Step>,
}

impl Annotation {
    /// Draws an arrow or a ring, or rubs it out if it is there.
    pub fn toggle(&mut self, shape: Step) {
        match self.drawn.contains(&shape) {
            true => self.drawn.retain(|&own| own != shape),
            false => self.drawn.push(shape),
        }
    }

    pub(super) fn continues(&self, earlier: &Annotation) -> bool {
        self.comment.starts_with(&earlier.comment)
            && (earlier.glyph.is_none() || self.glyph == earlier.glyph)
            && earlier.drawn.iter().all(|shape| self.drawn.contains(shape))
    }

    /// Adds a line to the comment.
    pub(super) fn say(&mut self, words: &str) {
        let words = words.trim();
        let gap = if self.comment.is_empty() || words.is_empty() { "" } else { "\n" };
        self.comment.extend([gap, words]);
    }

    /// Takes in the text between a pair of braces.
    pub(super) fn read(&mut self, mut text: &str) {
        let mut words = String::new();
        while let Some(letter) = text.chars().next() {
            if let Some((shapes, rest)) = read_command(text) {
                self.drawn.extend(shapes);
                text = rest;
                continue;
            }
            text = &text[letter.len_utf8()..];
            let begins_line = words.ends_with('\n');
            let needs_escape = |&next: &char| {
                matches!(next, '\\' | '}' | '%') || begins_line && !next.is_alphabetic()
            };
            match text.chars().next().filter(|next| letter == '\\' && needs_escape(next)) {
                Some(escaped) => {
                    words.push(escaped);
                    text = &text[escaped.len_utf8()..];
                }
                None => words.push(letter),
            }
        }
        self.say(&words);
    }

    /// The text between its braces, which is empty if it needs none.
    pub(super) fn written(&self) -> String {
        let is_ring = |shape: &&Step| shape.from == shape.to;
        let rings = self.drawn.iter().filter(is_ring).map(|ring| format!("{GREEN}{}", ring.from));
        let arrows = self.drawn.iter().filter(|shape| !is_ring(shape));
        let arrows = arrows.map(|Step { from, to }| format!("{GREEN}{from}{to}"));
        let command = |name, shapes: Vec<String>| match shapes.is_empty() {
            true => String::new(),
            false => format!("[%{name} {}]", shapes.join(",")),
        };
        let lines: Vec<String> = self.comment.trim().lines().enumerate().map(escaped).collect();
        let parts =
            [lines.join("\n"), command(RINGS, rings.collect()), command(ARROWS, arrows.collect())];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

/// A later line that began with `>`, `--` or a number would pass for mail's quoting or a turn's number.
fn escaped((index, line): (usize, &str)) -> String {
    let line = line.replace(char::is_control, " ");
    let text = line.trim_end().replace('\\', "\\\\").replace('}', "\\}").replace("[%", "[\\%");
    match index > 0 && text.starts_with(|first: char| !first.is_alphabetic() && first != '\\') {
        true => format!("\\{text}"),
        false => text,
    }
}

/// Reads `[%cal Gf4f5,Ga1a9]` at the start of a text, and returns what follows it.
fn read_command(text: &str) -> Option<(Vec<Step>, &str)> {
    let rest = text.strip_prefix("[%")?;
    let rest = rest.strip_prefix(ARROWS).or_else(|| rest.strip_prefix(RINGS))?;
    let end = rest.find(['[', ']']).filter(|&end| rest[end..].starts_with(']'))?;
    let shapes = rest[..end].split(',').map(|shape| read_shape(shape.trim()));
    Some((shapes.collect::<Option<_>>()?, &rest[end + 1..]))
}

fn read_shape(text: &str) -> Option<Step> {
    let squares = text.get(1..)?;
    let square = |text: &str| text.parse::<Square>().ok();
    let (from, to) = match squares.rfind(char::is_alphabetic)? {
        0 => (squares, squares),
        second => squares.split_at(second),
    };
    Some(Step { from: square(from)?, to: square(to)? })
}
