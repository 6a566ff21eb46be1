//! The scale of scores.

/// The score of about one prisoner.
pub const PRISONER: i32 = 200;

/// A game won now. A win after n more turns scores n less.
pub(super) const WIN: i32 = 30_000;

/// No line is followed for more turns than this.
pub(super) const MAX_PLY: usize = 96;

/// Scores from here up are forced wins.
pub(super) const FORCED: i32 = WIN - 1_000;
