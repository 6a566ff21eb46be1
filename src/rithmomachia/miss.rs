//! Why a piece cannot be taken.

use super::clauses::{Assault, Meeting};
use super::geometry::{Line, in_sight};
use super::{Operation, Piece, Position, Rules, Square};

/// The nearest that the attacker comes to taking a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Miss {
    /// This piece's number and distance are right, but this square's piece is in the way.
    #[error("the piece on {1} is in the way of {0}")]
    Obstructed(Piece, Square),
    /// This piece is in line, with the first count of empty squares between; it needs the second.
    #[error("{0} needs {2} empty squares between, and has {1}")]
    WrongGap(Piece, u8, u8),
    /// These two pieces flank the victim, but add up to another number.
    #[error("{0} and {1} add up to another number")]
    WrongSum(Piece, Piece),
    /// This piece has the same number, but is not this distance away along a rank or file.
    #[error("{0} meets it only at a distance of exactly {1}, along a rank or file")]
    OutOfReach(Piece, u8),
    /// Only this many of the four squares around the victim are held.
    #[error("a siege needs four pieces, and has {0}")]
    OpenSiege(u8),
    /// This piece is in line over this many empty squares, but the product is another number.
    #[error("{0} times {1} empty squares makes another number")]
    WrongProduct(Piece, u8),
    /// No piece comes near.
    #[error("no piece meets, assaults, ambushes or besieges it")]
    Unthreatened,
    /// This piece is in line over the first count of squares, both ends included; it needs the second.
    #[error("{0} needs a line of {2} squares, both ends included, and has {1}")]
    WrongSpan(Piece, u8, u8),
    /// These two pieces are placed for an ambush, but none of the four operations serves.
    #[error("no operation on {0} and {1} makes its number")]
    NoOperation(Piece, Piece),
    /// This piece has the same number, but could not march onto the victim.
    #[error("{0} meets it only from where it could march onto it")]
    OutOfMarch(Piece),
    /// This piece has the same number, but is not a march's length away along a line.
    #[error("{0} meets it only along a line, from as far as it marches")]
    OutOfLine(Piece),
    /// This piece could march onto the victim, but has another number and no partner.
    #[error("{0} has another number, and needs a second piece for an ambush")]
    Alone(Piece),
    /// Only this many of the four squares on the victim's diagonals are held.
    #[error("a siege needs four corners, and has {0}")]
    OpenCorners(u8),
}

impl Miss {
    fn remoteness(self) -> u8 {
        match self {
            Miss::Obstructed(..) | Miss::OpenSiege(3) | Miss::OpenCorners(3) => 0,
            Miss::WrongGap(..)
            | Miss::WrongSpan(..)
            | Miss::WrongSum(..)
            | Miss::NoOperation(..) => 1,
            Miss::OutOfReach(..) | Miss::OutOfMarch(_) | Miss::OutOfLine(_) => 2,
            _ => 3,
        }
    }
}

impl Position {
    /// Why the piece on `victim` cannot be taken. What the piece on `focus` lacks comes first.
    pub(crate) fn nearest_miss(&self, rules: Rules, victim: Square, focus: Option<Square>) -> Miss {
        let Some(target) = self.piece_at(victim) else { return Miss::Unthreatened };
        let (board, captor) = (&self.board, !target.side());
        let aside = |by: &[Square]| focus.is_some_and(|focus| !by.contains(&focus));
        let mut misses = Vec::new();
        for (by, piece) in self.army(captor) {
            let miss = self.miss_by(rules, (by, piece), (victim, target));
            misses.extend(miss.map(|miss| (aside(&[by]), miss)));
        }
        let only_adds = rules.operations() == [Operation::Sum];
        let wrong_pair = if only_adds { Miss::WrongSum } else { Miss::NoOperation };
        let seen = in_sight(victim, board.occupied()) & board.occupied_by(captor);
        board.each_pair(rules, victim, captor, seen, |pair| {
            let by = pair.attackers();
            if let Some((first, second)) = self.piece_at(by[0]).zip(self.piece_at(by[1])) {
                misses.push((aside(by), wrong_pair(first, second)));
            }
        });
        for ring in rules.rings(target.shape()) {
            if let (by, count @ 1.., closed @ 2..) = board.besiegers(rules, victim, captor, ring) {
                let miss = if ring.diagonal { Miss::OpenCorners } else { Miss::OpenSiege };
                misses.push((aside(&by[..count.into()]), miss(closed)));
            }
        }
        let nearest = misses.into_iter().min_by_key(|&(aside, miss)| (aside, miss.remoteness()));
        nearest.map_or(Miss::Unthreatened, |(_, miss)| miss)
    }

    /// What one piece lacks to take another by itself.
    fn miss_by(
        &self,
        rules: Rules,
        (by, piece): (Square, Piece),
        (victim, target): (Square, Piece),
    ) -> Option<Miss> {
        let description = rules.description();
        let is_equal = target.targets().any(|number| rules.meets(piece, target, number));
        let straight = rules.gait_of(piece).filter(|gait| gait.is_straight());
        let misplaced = is_equal.then_some(match (description.meeting, straight) {
            (Meeting::Reach, Some(gait)) => Miss::OutOfReach(piece, gait.distance),
            (Meeting::Reach, None) => Miss::OutOfMarch(piece),
            (Meeting::Distance, _) => Miss::OutOfLine(piece),
        });
        let Some(line) = Line::joining(by, victim) else { return misplaced };
        let ranges =
            |number| rules.weapons(piece).filter_map(move |own| rules.assault_steps(own, number));
        let needed =
            target.targets().flat_map(ranges).min_by_key(|steps| steps.abs_diff(line.steps));
        if let Some(obstacle) = line.first_obstacle(self.board.occupied()) {
            let else_right =
                is_equal && rules.is_meeting(piece, line) || needed == Some(line.steps);
            return else_right.then_some(Miss::Obstructed(piece, obstacle)).or(misplaced);
        }
        let (gap, span) = (line.steps - 1, line.steps + 1);
        match (description.assault, needed) {
            (Assault::Gap, Some(steps)) => Some(Miss::WrongGap(piece, gap, steps - 1)),
            (Assault::Span, Some(steps)) => Some(Miss::WrongSpan(piece, span, steps + 1)),
            _ if is_equal => misplaced,
            (Assault::Gap, None) => (gap >= 2).then_some(Miss::WrongProduct(piece, gap)),
            (Assault::Span, None) | (Assault::None, _) => {
                let could_ambush =
                    rules.ambushes_by_reach() && self.board.reaches(rules, by, victim);
                could_ambush.then_some(Miss::Alone(piece))
            }
        }
    }
}
