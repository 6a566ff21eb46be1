//! The control characters that stand in a filled-in message until it is split into runs.

// A message's <b> and <i> become these marks. Arguments never do, so users' text stays text.
pub(super) const PLAIN: char = '\u{1}';
pub(super) const BOLD: char = '\u{2}';
pub(super) const ITALIC: char = '\u{3}';
/// Stands on both sides of an argument that may have a direction of its own.
pub(super) const ISOLATE: char = '\u{4}';
pub(super) const MARKS: [char; 4] = [PLAIN, BOLD, ITALIC, ISOLATE];
