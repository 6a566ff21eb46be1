//! The version of the format, and the most that a record or a pasted table holds.

/// Studies are written in this version, and records are read in any up to it.
pub const VERSION: u64 = 3;
/// Games need nothing newer, so a friend who has not yet updated can still open them.
pub(super) const GAME_VERSION: u64 = 2;

pub const LONGEST_RECORD: usize = 1_000_000;
pub const MOST_TURNS: usize = 50_000;
/// In all the lines of a study. With their numbers and brackets they still fit a record.
pub const MOST_STUDY_TURNS: usize = 20_000;
/// Variations within variations.
pub const DEEPEST_VARIATION: usize = 32;
pub const LONGEST_TITLE: usize = 100;
/// In bytes, all together, so that they leave room for the game to go on.
pub const LONGEST_NOTES: usize = 100_000;
pub const LONGEST_NAME: usize = 40;
/// In characters: room for 10,000 throws in any of the usual forms.
pub const LONGEST_TABLE: usize = 100_000;
/// Of a table that says how often each came up.
pub const MOST_THROWS: usize = 100_000;
