//! The explaining path: each way in which a piece is attacked, with its arithmetic.

use super::{Equation, Square};

/// One of the four ways to capture, with the squares of the pieces that do it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// A piece with the same number is a march away from the victim.
    Meeting {
        /// The attacker.
        by: Square,
    },
    /// A piece's number, and a count of the squares on its line to the victim, make the victim's.
    Assault {
        /// The attacker.
        by: Square,
        /// The empty squares between.
        gap: u8,
    },
    /// Two pieces whose numbers make the victim's have the squares on either side of it.
    Ambush {
        /// The two attackers.
        by: [Square; 2],
        /// The square beside the victim that each stands on or reaches.
        flanks: [Square; 2],
    },
    /// Four pieces surround the victim.
    Siege {
        /// The four attackers.
        by: [Square; 4],
    },
    /// Two pieces whose numbers make the victim's could each march onto it.
    AmbushByReach {
        /// The two attackers.
        by: [Square; 2],
    },
    /// Fewer than four pieces shut the victim in against the edge of the board.
    SiegeAtEdge {
        /// The attackers, in the first `count` places. [`Method::attackers`] gives only those.
        by: [Square; 3],
        /// From 1 to 3.
        count: u8,
    },
}

impl Method {
    /// `meeting`, `assault`, `ambush` or `siege`.
    pub const fn id(&self) -> &'static str {
        match self {
            Method::Meeting { .. } => "meeting",
            Method::Assault { .. } => "assault",
            Method::Ambush { .. } | Method::AmbushByReach { .. } => "ambush",
            Method::Siege { .. } | Method::SiegeAtEdge { .. } => "siege",
        }
    }

    /// The squares of the pieces that take part.
    pub fn attackers(&self) -> &[Square] {
        match self {
            Method::Meeting { by } | Method::Assault { by, .. } => std::slice::from_ref(by),
            Method::Ambush { by, .. } | Method::AmbushByReach { by } => by,
            Method::Siege { by } => by,
            Method::SiegeAtEdge { by, count } => &by[..by.len().min(usize::from(*count))],
        }
    }

    pub(crate) const fn is_siege(&self) -> bool {
        matches!(self, Method::Siege { .. } | Method::SiegeAtEdge { .. })
    }
}

/// An attack that stands on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capture {
    /// The square of the piece attacked.
    pub victim: Square,
    /// How it is attacked.
    pub method: Method,
    /// The number struck: the victim's own, or a pyramid's total or layer.
    pub number: u16,
    /// Whether the victim falls at once. If not, the attack allows a demand for ransom, or under
    /// rules that have none, takes one layer.
    pub outright: bool,
    /// How an assault or an ambush makes that number. A meeting and a siege need no arithmetic.
    pub equation: Option<Equation>,
}
