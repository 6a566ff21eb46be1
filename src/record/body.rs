//! What follows a record's tags: words, comments and the brackets of variations.

use super::terms::plain_dashes;
use super::{Fault, MOST_TURNS, RecordError};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    /// A turn or a throw, without its number.
    Word(String),
    /// What follows a `;`.
    Note(String),
    /// What stands between braces, with its escapes.
    Comment(String),
    Open,
    Close,
}

/// Words are split up only when they are wanted, as a list of saves reads the tags alone.
enum Part<'a> {
    Words(&'a str),
    Remark(Token),
}

/// Its parts, each with its line.
#[derive(Default)]
pub(super) struct Body<'a> {
    parts: Vec<(usize, Part<'a>)>,
    has_words: bool,
    /// A comment whose brace has not yet closed.
    open: Option<(usize, String)>,
}

impl<'a> Body<'a> {
    /// Whether tags may no longer come.
    pub(super) fn has_begun(&self) -> bool {
        self.has_words || self.is_in_comment()
    }

    pub(super) fn is_in_comment(&self) -> bool {
        self.open.is_some()
    }

    pub(super) fn add_line(&mut self, line: usize, mut rest: &'a str) {
        loop {
            if let Some((first_line, mut comment)) = self.open.take() {
                let Some(end) = closing_brace(rest) else {
                    comment.extend([rest, "\n"]);
                    return self.open = Some((first_line, comment));
                };
                self.parts.push((first_line, Part::Remark(Token::Comment(comment + &rest[..end]))));
                rest = &rest[end + 1..];
            }
            let (words, after) = rest.split_at(rest.find([';', '{']).unwrap_or(rest.len()));
            if !words.is_empty() {
                self.parts.push((line, Part::Words(words)));
                self.has_words = true;
            }
            match after.split_at_checked(1) {
                Some(("{", comment)) => (self.open, rest) = (Some((line, String::new())), comment),
                Some((_, note)) if !note.is_empty() => {
                    let note = Token::Note(note.trim().replace(char::is_control, " "));
                    return self.parts.push((line, Part::Remark(note)));
                }
                _ => return,
            }
        }
    }

    /// Whether it has anything that only a study can hold.
    pub(super) fn is_annotated(&self) -> bool {
        self.parts.iter().any(|(_, part)| match part {
            Part::Words(words) => words.contains(['(', '!', '?', '$']),
            Part::Remark(remark) => matches!(remark, Token::Comment(_)),
        })
    }

    pub(super) fn tokens(&self) -> Result<Vec<(usize, Token)>, RecordError> {
        if let Some((line, _)) = self.open {
            return Err(RecordError::Line(line, Fault::Unclosed('{')));
        }
        let (mut tokens, mut words) = (Vec::new(), 0);
        for &(line, ref part) in &self.parts {
            let found = match part {
                Part::Words(text) if text.contains('}') => {
                    return Err(RecordError::Line(line, Fault::Unopened('}')));
                }
                Part::Words(text) => split(text),
                Part::Remark(remark) => vec![remark.clone()],
            };
            words += found.iter().filter(|token| matches!(token, Token::Word(_))).count();
            if words > MOST_TURNS {
                return Err(RecordError::TooManyTurns);
            }
            tokens.extend(found.into_iter().map(|token| (line, token)));
        }
        Ok(tokens)
    }
}

fn closing_brace(text: &str) -> Option<usize> {
    let mut letters = text.char_indices();
    loop {
        match letters.next()? {
            (place, '}') => return Some(place),
            (_, '\\') => drop(letters.next()),
            _ => {}
        }
    }
}

fn split(text: &str) -> Vec<Token> {
    let spaced = plain_dashes(text).replace(char::is_whitespace, " ").replace(['×', 'X'], "x");
    let joined = spaced.replace(" - ", "-").replace(" x ", "x").replace(" = ", "=");
    let mut tokens = Vec::new();
    for word in joined.replace('(', " ( ").replace(')', ") ").replace('$', " $").split([' ', ',']) {
        // After digits alone, a bracket only ends a turn's number.
        let closed = word.strip_suffix(')').filter(|before| before.parse::<u64>().is_err());
        match without_number(closed.unwrap_or(word)) {
            "" => {}
            "(" => tokens.push(Token::Open),
            word => tokens.push(Token::Word(word.into())),
        }
        tokens.extend(closed.map(|_| Token::Close));
    }
    tokens
}

/// Strips `12.`, `12...` or `12)`. Bare digits are a turn number too, unless they could be three dice.
fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let is_dice = word.len() == 3 && word.bytes().all(|digit| matches!(digit, b'1'..=b'6'));
    match rest.trim_start_matches(['.', '…', ')', ':']) {
        after if after.len() < rest.len() => after,
        "" if !is_dice => "",
        _ => word,
    }
}
