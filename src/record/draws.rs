//! Offers of a draw, and their refusals.

use std::fmt;

use crate::rithmomachia::Side;

/// Enough to tell which of two links is the later, and too few to swell a record.
const MOST_REMARKS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    Offers(Side),
    Declines(Side),
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Remark::Offers(side) => write!(f, "{side}-offers-draw"),
            Remark::Declines(side) => write!(f, "{side}-declines-draw"),
        }
    }
}

/// What has been said about a draw since the last turn. The last remark stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct DrawTalk(Vec<Remark>);

impl DrawTalk {
    pub(super) fn remarks(&self) -> &[Remark] {
        &self.0
    }

    pub(super) fn standing(&self) -> Option<Remark> {
        self.0.last().copied()
    }

    pub(super) fn add(&mut self, remark: Remark) {
        if self.standing() != Some(remark) {
            self.0.truncate(MOST_REMARKS - 1);
            self.0.push(remark);
        }
    }

    /// What stands after a turn: playing declines the other side's offer, and clears that side's refusal.
    pub(super) fn after_turn_by(&self, mover: Side) -> DrawTalk {
        let standing = self.standing().and_then(|remark| match remark {
            Remark::Offers(side) | Remark::Declines(side) if side == mover => Some(remark),
            Remark::Offers(_) => Some(Remark::Declines(mover)),
            Remark::Declines(_) => None,
        });
        DrawTalk(standing.into_iter().collect())
    }
}
