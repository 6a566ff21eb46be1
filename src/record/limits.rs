//! The version of the format, and the most that a record or a pasted table holds.

/// Records are written in this version, and read in any up to it.
pub const VERSION: u64 = 2;

pub const LONGEST_RECORD: usize = 1_000_000;
pub const MOST_TURNS: usize = 50_000;
/// In bytes, all together, so that they leave room for the game to go on.
pub const LONGEST_NOTES: usize = 100_000;
pub const LONGEST_NAME: usize = 40;
/// In characters: room for 10,000 throws in any of the usual forms.
pub const LONGEST_TABLE: usize = 100_000;
/// Of a table that says how often each came up.
pub const MOST_THROWS: usize = 100_000;
