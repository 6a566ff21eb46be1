//! The explaining path: each way in which a piece is attacked, with its arithmetic.

use super::geometry::{Line, STRAIGHT};
use super::{Piece, Position, Rules, Side, Square, Turn};

/// One of the four ways to capture, with the squares of the pieces that do it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// A piece with the same number reaches the victim.
    Meeting {
        /// The attacker.
        by: Square,
    },
    /// A piece's number, times the empty squares between, makes the victim's.
    Assault {
        /// The attacker.
        by: Square,
        /// The empty squares between.
        gap: u8,
    },
    /// Two pieces whose numbers add up to the victim's have the squares on either side of it.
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
}

impl Method {
    /// `meeting`, `assault`, `ambush` or `siege`.
    pub const fn id(&self) -> &'static str {
        match self {
            Method::Meeting { .. } => "meeting",
            Method::Assault { .. } => "assault",
            Method::Ambush { .. } => "ambush",
            Method::Siege { .. } => "siege",
        }
    }

    /// The squares of the pieces that take part.
    pub fn attackers(&self) -> &[Square] {
        match self {
            Method::Meeting { by } | Method::Assault { by, .. } => std::slice::from_ref(by),
            Method::Ambush { by, .. } => by,
            Method::Siege { by } => by,
        }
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
    /// The number struck: the victim's own, or a layer of a pyramid.
    pub number: u16,
    /// Whether the victim falls at once. If not, the attack allows a demand for ransom.
    pub outright: bool,
}

impl Position {
    /// Every attack that stands on the piece on `victim`, whichever side is to play.
    pub fn captures_of(&self, rules: Rules, victim: Square) -> Vec<Capture> {
        let Some(target) = self.piece_at(victim) else { return Vec::new() };
        let captor = !target.side();
        let mut captures = Vec::new();
        let mut strike = |method, number| {
            if target.targets().any(|target| target == number) {
                let outright = target.falls_to(number) || self.ransoms(target.side()) == 0;
                captures.push(Capture { victim, method, number, outright });
            }
        };
        for (by, piece) in self.army(captor) {
            if self.reaches(rules, by, victim) {
                strike(Method::Meeting { by }, piece.number());
            }
            if let Some(gap @ 2..) = self.clear_gap(by, victim) {
                strike(Method::Assault { by, gap }, piece.number() * u16::from(gap));
            }
        }
        for (by, flanks) in self.flanking_pairs(rules, victim, captor) {
            strike(Method::Ambush { by, flanks }, self.number_at(by[0]) + self.number_at(by[1]));
        }
        if let Ok(by) = self.besiegers(victim, captor).try_into() {
            strike(Method::Siege { by }, target.number());
        }
        captures
    }

    /// The attacks that justify a turn, on the board as it stands after the turn's move.
    pub fn captures_in(&self, rules: Rules, turn: Turn) -> Vec<Capture> {
        let Turn::Attack { step, victim, ransom } = turn else { return Vec::new() };
        let mut captures = self.after_step_of(turn).captures_of(rules, victim);
        captures.retain(|capture| {
            capture.outright == ransom.is_none()
                && step.is_none_or(|step| capture.method.attackers().contains(&step.to))
        });
        captures
    }

    /// The board on which a turn's attack is judged, with the same side to play.
    pub(crate) fn after_step_of(&self, turn: Turn) -> Position {
        let moved = turn.step().map_or_else(|| self.clone(), |step| self.after(Turn::Move(step)));
        Position { to_play: self.to_play, ..moved }
    }

    /// The same pieces with `side` to play and no demand open: what `side` threatens.
    pub(crate) fn with_side_to_play(&self, side: Side) -> Position {
        Position { to_play: side, demand: None, ..self.clone() }
    }

    pub(crate) fn army(&self, side: Side) -> impl Iterator<Item = (Square, Piece)> {
        self.pieces().filter(move |(_, piece)| piece.side() == side)
    }

    pub(crate) fn number_at(&self, square: Square) -> u16 {
        self.piece_at(square).map_or(0, Piece::number)
    }

    /// The number of squares between two that share a line, if all of them are empty.
    fn clear_gap(&self, from: Square, to: Square) -> Option<u8> {
        let line = Line::joining(from, to)?;
        line.between().all(|square| self.piece_at(square).is_none()).then_some(line.steps - 1)
    }

    fn reaches(&self, rules: Rules, from: Square, to: Square) -> bool {
        let distance = self.piece_at(from).map(|piece| rules.distance(piece.shape()));
        (from.file() == to.file() || from.rank() == to.rank())
            && self.clear_gap(from, to).is_some_and(|gap| Some(gap + 1) == distance)
    }

    /// Each two pieces that have opposite sides of `victim`, whatever their numbers, and those sides.
    pub(super) fn flanking_pairs(
        &self,
        rules: Rules,
        victim: Square,
        captor: Side,
    ) -> Vec<([Square; 2], [Square; 2])> {
        let holders = |flank: Square| {
            let empty = self.piece_at(flank).is_none();
            let has = move |&by: &Square| by == flank || empty && self.reaches(rules, by, flank);
            self.army(captor).map(|(square, _)| square).filter(has)
        };
        let mut pairs = Vec::new();
        for axis in [(1, 0), (0, 1)] {
            let (Some(near), Some(far)) = (victim.shifted(axis, -1), victim.shifted(axis, 1))
            else {
                continue;
            };
            for first in holders(near) {
                let seconds = holders(far).filter(|&second| second != first);
                pairs.extend(seconds.map(|second| ([first, second], [near, far])));
            }
        }
        pairs
    }

    pub(super) fn besiegers(&self, victim: Square, captor: Side) -> Vec<Square> {
        let around = STRAIGHT.into_iter().filter_map(|direction| victim.shifted(direction, 1));
        around.filter(|&square| self.piece_at(square).is_some_and(|p| p.side() == captor)).collect()
    }
}
