//! The layout of a record, in the manner of PGN: tags, then words.

use std::collections::VecDeque;
use std::fmt::{Display, Write};

use super::body::Body;
use super::terms::plain_dashes;
use super::{Fault, LONGEST_RECORD, Notes, RecordError, TermError, Terms, VERSION, mail};

/// Higher numbers are left out, or the most turns would not fit in the longest record.
const LAST_NUMBERED_LINE: usize = 9999;

const QUOTES: [char; 10] = ['"', '“', '”', '„', '‟', '«', '»', '\'', '‘', '’'];

pub(super) struct Tag {
    line: usize,
    /// In lower case.
    pub(super) name: String,
    pub(super) value: String,
}

impl Tag {
    pub(super) fn fault(&self, fault: Fault) -> RecordError {
        RecordError::Line(self.line, fault)
    }

    /// Checked as soon as it is read: what follows a newer version's tag may be in any syntax.
    fn check_version(&self) -> Result<(), RecordError> {
        match self.value.parse::<u64>() {
            _ if self.name != "cloister" => Ok(()),
            Ok(1..=VERSION) => Ok(()),
            Ok(version) if version > VERSION => Err(RecordError::Newer(version)),
            _ => Err(self.fault(Fault::Version(self.value.clone()))),
        }
    }
}

pub(super) struct Sheet<'a> {
    tags: Vec<Tag>,
    pub(super) body: Body<'a>,
}

impl<'a> Sheet<'a> {
    pub(super) fn read(text: &'a str) -> Result<Sheet<'a>, RecordError> {
        if text.len() > LONGEST_RECORD {
            return Err(RecordError::TooLarge);
        }
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        let mut sheet = Sheet { tags: Vec::new(), body: Body::default() };
        let mut is_quoted = false;
        for (number, line) in (1..).zip(lines) {
            // Mail quotes a record with `>`, and sets a signature off with `--`. In a comment of a
            // record that is not quoted, both are the writer's.
            if !sheet.body.is_in_comment() {
                is_quoted = line.trim_start().starts_with('>');
            }
            let is_own = sheet.body.is_in_comment() && !is_quoted;
            let mut rest =
                if is_own { line.trim() } else { line.trim_start_matches(mail::is_gap).trim_end() };
            if rest == "--" && sheet.body.has_begun() && !sheet.body.is_in_comment() {
                break;
            }
            while !sheet.body.has_begun() && rest.starts_with('[') {
                let (tag, after) =
                    read_tag(number, &rest[1..]).ok_or(RecordError::Line(number, Fault::Tag))?;
                tag.check_version()?;
                sheet.tags.push(tag);
                rest = after.trim_start();
            }
            sheet.body.add_line(number, rest);
        }
        if sheet.tags.is_empty() && !sheet.body.has_begun() && !sheet.body.is_annotated() {
            Err(RecordError::Empty)
        } else {
            Ok(sheet)
        }
    }

    pub(super) fn tags(&self) -> &[Tag] {
        &self.tags
    }

    pub(super) fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().rfind(|tag| tag.name == name)
    }

    /// The game that the tags describe. Tags of other programs are passed over.
    pub(super) fn start<T: Terms>(&self, mut terms: T) -> Result<T::Game, RecordError> {
        for tag in &self.tags {
            match terms.set(&tag.name, &tag.value) {
                Ok(()) | Err(TermError::Unknown) => {}
                Err(error) => return Err(tag.fault(Fault::Term(error))),
            }
        }
        match terms.start() {
            (game, None) => Ok(game),
            (_, Some((name, error))) => {
                Err(RecordError::Line(self.tag(name).map_or(1, |tag| tag.line), Fault::Term(error)))
            }
        }
    }
}

/// Reads `Name "value"]`, and returns what follows it.
fn read_tag(line: usize, text: &str) -> Option<(Tag, &str)> {
    let mut inside = String::new();
    let mut letters = text.chars();
    loop {
        match letters.next()? {
            ']' => break,
            '\\' => inside.push(letters.next()?),
            letter => inside.push(letter),
        }
    }
    let inside = inside.trim();
    let (name, value) =
        inside.split_at(inside.find(|c: char| c.is_whitespace() || QUOTES.contains(&c))?);
    let value = value.trim_start();
    let value =
        value.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES)).unwrap_or(value);
    let tag =
        Tag { line, name: plain_dashes(name).to_ascii_lowercase(), value: value.trim().into() };
    Some((tag, letters.as_str()))
}

pub(super) struct SheetWriter {
    text: String,
    words: usize,
    /// Those still to be written.
    notes: VecDeque<(usize, String)>,
}

impl SheetWriter {
    pub(super) fn new(notes: &Notes) -> SheetWriter {
        SheetWriter { text: String::new(), words: 0, notes: notes.0.clone().into() }
    }

    pub(super) fn tag(&mut self, name: &str, value: &dyn Display) {
        let escaped =
            value.to_string().replace('\\', "\\\\").replace('"', "\\\"").replace(']', "\\]");
        self.write(format_args!("[{name} \"{escaped}\"]\n"));
    }

    pub(super) fn tag_unless_empty(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.tag(name, &value);
        }
    }

    pub(super) fn tag_if(&mut self, name: &str, is_on: bool) {
        if is_on {
            self.tag(name, &1);
        }
    }

    pub(super) fn numbered_line(&mut self, number: usize) {
        self.write_notes();
        match number {
            ..=LAST_NUMBERED_LINE => self.write(format_args!("\n{number}.")),
            _ => self.write(format_args!("\n")),
        }
    }

    pub(super) fn line(&mut self, word: &dyn Display) {
        self.write_notes();
        self.write(format_args!("\n{word}"));
        self.words += 1;
    }

    pub(super) fn word(&mut self, word: &dyn Display) {
        let gap = if self.write_notes() { '\n' } else { ' ' };
        self.write(format_args!("{gap}{word}"));
        self.words += 1;
    }

    /// Lines that are already laid out.
    pub(super) fn body(&mut self, text: &str) {
        self.text += text;
    }

    /// Notes on turns that were taken back stand at the end.
    pub(super) fn finish(mut self) -> String {
        self.words = usize::MAX;
        self.write_notes();
        self.text + "\n"
    }

    /// Writes those that are due. `true` if there was one, which runs to the end of its line.
    fn write_notes(&mut self) -> bool {
        let due = self.notes.partition_point(|(place, _)| *place <= self.words);
        for (index, (_, note)) in self.notes.drain(..due).enumerate() {
            let gap = if index > 0 || self.text.ends_with('\n') { "\n" } else { " " };
            self.text.extend([gap, "; ", &note]);
        }
        due > 0
    }

    fn write(&mut self, text: std::fmt::Arguments) {
        self.text.write_fmt(text).expect("a string accepts any text");
    }
}
