//! The points on which rule sets differ.
//!
//! Code matches on the clause that it means, with no wildcard. A new variant then fails to compile
//! until the rules, the engine and the help all know it. None has `==`, for the same reason.

/// How one shape moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gait {
    /// It marches exactly so far, over empty squares.
    pub(crate) distance: u8,
    /// It marches along diagonals, and not along ranks and files.
    pub(crate) diagonal: bool,
    /// It may also leap over anything: the same distance one way, and one square across.
    pub(crate) leaps: bool,
}

impl Gait {
    const fn straight(distance: u8) -> Gait {
        Gait { distance, diagonal: false, leaps: false }
    }

    /// Whether it moves only along ranks and files.
    pub(crate) const fn is_straight(self) -> bool {
        !self.diagonal && !self.leaps
    }
}

/// How the circle, the triangle and the square move.
#[derive(Clone, Copy)]
pub(crate) enum Moves {
    /// 1, 3 and 4 along a rank or file.
    Long,
    /// 1, 2 and 3 along a rank or file.
    Short,
    /// 1 along a diagonal; 2 and 3 along a rank or file, or by a leap.
    Leaping,
}

impl Moves {
    pub(super) const fn gaits(self) -> [Gait; 3] {
        match self {
            Moves::Long => [Gait::straight(1), Gait::straight(3), Gait::straight(4)],
            Moves::Short => [Gait::straight(1), Gait::straight(2), Gait::straight(3)],
            Moves::Leaping => [
                Gait { diagonal: true, ..Gait::straight(1) },
                Gait { leaps: true, ..Gait::straight(2) },
                Gait { leaps: true, ..Gait::straight(3) },
            ],
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Pyramids {
    /// It moves as a square and attacks with its total. A strike at an upper layer asks a ransom.
    Ransomed,
    /// It moves as any of its layers, attacks with any of its numbers, and loses what is struck.
    Layered {
        /// While whole, it may also march up to [`FREE_MARCH`] squares in any direction.
        free_march: bool,
        /// Every layer that is struck falls, and not only the largest.
        all_fall: bool,
    },
}

pub(super) const FREE_MARCH: u8 = 3;

/// How a piece takes its equal. A pyramid's total is never struck so.
#[derive(Clone, Copy)]
pub(crate) enum Meeting {
    /// From where it could march onto the victim.
    Reach,
    /// On any line, from as far away as it marches. A pyramid meets only with its layers.
    Distance,
}

/// What an attacker's number is multiplied by.
#[derive(Clone, Copy)]
pub(crate) enum Assault {
    /// Nothing is taken from afar.
    None,
    /// The empty squares between, if there are at least two.
    Gap,
    /// The squares from one piece to the other, both included. The smaller may be the victim.
    Span,
}

/// How two pieces take a third.
#[derive(Clone, Copy)]
pub(crate) enum Ambush {
    /// By their sum, if they stand on or reach opposite squares next to it along its rank or file.
    Flanks,
    /// By any of the four operations, if each could march onto it.
    Reach,
    /// By any of the four operations, from opposite squares next to it along any line.
    Opposite,
}

#[derive(Clone, Copy)]
pub(crate) enum Siege {
    /// The four squares next to the victim along its rank and file are held.
    Adjacent,
    /// The first piece on each of the victim's four marches is the captor's. For a pyramid, as above.
    Marches,
    /// Those four squares, or the four on the diagonals, are held or lie off the board.
    AdjacentOrEdge,
}

/// How an attack becomes a capture.
#[derive(Clone, Copy)]
pub(crate) enum Turns {
    /// The player names one victim. A piece that moves first must take part, and after a leap
    /// only in a siege.
    Named,
    /// The same, but a meeting or ambush that already stands moves a captor onto the victim's
    /// square, unless that is a pyramid.
    Advancing,
    /// After a move, every attack of the mover's side takes effect.
    Unasked,
}

#[derive(Clone, Copy)]
pub(crate) enum Prisoners {
    /// They leave the board.
    Held,
    /// They are set on the captor's hindmost rank, and fight on.
    Turned,
}

/// What a triumph needs besides its progression.
#[derive(Clone, Copy)]
pub(crate) enum TriumphRule {
    /// At least one prisoner is laid down in the row.
    WithPrisoner,
    /// The enemy's pyramid is off the board, and the whole row stands on it already.
    AfterPyramid,
}

/// Where a rule set comes from.
#[derive(Clone, Copy)]
pub(crate) enum Origin {
    /// Smith & Eaton (1911).
    Article,
    /// Lever & Fulke (1563).
    Manual,
    /// BoardSpace.net.
    Online,
    /// We put it together from the clauses of others.
    Mixture,
}
