//! The transposition table: eight bytes for each position remembered.

use super::score::FORCED;
use crate::rithmomachia::{Square, Step, Turn};

/// 32 MB.
const MOST_ENTRIES: u64 = 1 << 22;

/// What a stored score says of the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

/// Sixteen bits that name a plain move exactly, and tell any other turn from most of the rest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Tag(u16);

impl Tag {
    const NO_MOVE: u16 = 1 << 15;

    #[inline]
    pub(super) fn of(turn: Turn) -> Tag {
        let index = |square: Square| square.index() as u16;
        let step = turn.step().map_or(0, |step| index(step.from) << 7 | index(step.to));
        Tag(match turn {
            Turn::Move(_) => step,
            Turn::Attack { victim, ransom, .. } => {
                Tag::NO_MOVE | (step ^ index(victim) << 8 ^ ransom.map_or(0, index) << 3)
            }
            _ => Tag::NO_MOVE,
        })
    }

    #[inline]
    pub(super) fn step(self) -> Option<Step> {
        let square = |bits: u16| Square::from_index(bits.into());
        (self.0 != 0 && self.0 < Tag::NO_MOVE)
            .then(|| Step { from: square(self.0 >> 7), to: square(self.0) })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) tag: Tag,
    pub(super) score: i32,
    pub(super) depth: i32,
    pub(super) bound: Bound,
}

/// From the top: 24 bits of the hash, 16 of tag, 16 of score, 6 of depth and 2 of bound.
pub(super) struct Transpositions(Vec<u64>);

/// A forced result is stored as its distance from the position, not from the root.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= FORCED { score + score.signum() * plies } else { score }
}

impl Transpositions {
    /// A table to suit a search of so many nodes.
    pub(super) fn new(nodes: u64) -> Transpositions {
        Transpositions(vec![0; (nodes / 2).clamp(256, MOST_ENTRIES).next_power_of_two() as usize])
    }

    #[inline]
    fn slot(&self, hash: u64) -> usize {
        (hash & (self.0.len() as u64 - 1)) as usize
    }

    #[inline]
    pub(super) fn get(&self, hash: u64, ply: usize) -> Option<Entry> {
        let word = self.0[self.slot(hash)];
        let bound = match word & 3 {
            _ if (word ^ hash) >> 40 != 0 => return None,
            1 => Bound::AtMost,
            2 => Bound::AtLeast,
            3 => Bound::Exact,
            _ => return None,
        };
        let score = shifted(((word >> 8) as i16).into(), -(ply as i32));
        Some(Entry { tag: Tag((word >> 24) as u16), score, depth: (word >> 2 & 63) as i32, bound })
    }

    #[inline]
    pub(super) fn put(&mut self, hash: u64, ply: usize, entry: Entry) {
        let slot = self.slot(hash);
        self.0[slot] = hash >> 40 << 40
            | u64::from(entry.tag.0) << 24
            | u64::from(shifted(entry.score, ply as i32) as u16) << 8
            | (entry.depth.clamp(0, 63) as u64) << 2
            | entry.bound as u64;
    }
}
