//! Why a turn is not legal.

use super::geometry::{LONGEST_GAP, Line, squares};
use super::{Piece, Position, Rules, Square, Step, Turn, Victory};

/// Why a turn that could be read is not legal here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalTurn {
    /// The game is won or drawn.
    #[error("the game is over")]
    GameOver,
    /// A demand must be answered first.
    #[error("a demand is open: the only turns are pay and yield")]
    DemandOpen,
    /// There is no demand to answer.
    #[error("no ransom has been demanded")]
    NoDemand,
    /// The square holds nothing to move or capture.
    #[error("there is no piece on {0}")]
    Empty(Square),
    /// The piece to move is the other side's.
    #[error("the piece on {0} belongs to the other side")]
    NotYours(Square),
    /// The move is not along a rank or file.
    #[error("pieces move along a rank or file")]
    NotStraight,
    /// The piece moves another distance, which is given.
    #[error("{0} moves a distance of exactly {1}")]
    WrongDistance(Piece, u8),
    /// The move would pass over this square's piece.
    #[error("the piece on {0} is in the way")]
    Blocked(Square),
    /// The move would end on a piece.
    #[error("{0} is occupied")]
    Occupied(Square),
    /// The victim is the player's own.
    #[error("the piece on {0} is the player's own")]
    OwnVictim(Square),
    /// No attack stands on the victim.
    #[error("the piece on {0} cannot be taken: {1}")]
    NoCapture(Square, Miss),
    /// The victim is attacked, but not by the piece that moved.
    #[error("the moved piece takes no part in the attack on {0}")]
    MoverIdle(Square),
    /// Only an upper layer is struck, so a ransom must be named.
    #[error("only an upper layer of the pyramid is struck, so a ransom must be named")]
    RansomNeeded,
    /// A ransom was named, but no upper layer of a pyramid is struck.
    #[error("no upper layer of a pyramid is struck, so no ransom can be demanded")]
    NoRansom,
    /// The piece named may not be demanded. Where only one may, its square is given.
    #[error("{0} holds no piece that may be demanded as ransom")]
    WrongRansom(Square, Option<Square>),
    /// The agreed victory is not won by a triumph.
    #[error("the agreed victory is not won by a triumph")]
    CommonVictory,
    /// No row can be displayed.
    #[error("no progression can be displayed")]
    NoTriumph,
}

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
}

impl Position {
    /// Checks a turn square by square, and says what is wrong with it.
    pub fn check(&self, rules: Rules, victory: Victory, turn: Turn) -> Result<(), IllegalTurn> {
        if self.winner(victory).is_some() {
            return Err(IllegalTurn::GameOver);
        }
        match turn {
            Turn::Pay | Turn::Yield => self.demand.map(drop).ok_or(IllegalTurn::NoDemand),
            _ if self.demand.is_some() => Err(IllegalTurn::DemandOpen),
            Turn::Triumph if !victory.is_proper() => Err(IllegalTurn::CommonVictory),
            Turn::Triumph => {
                self.triumph(victory, self.to_play).map(drop).ok_or(IllegalTurn::NoTriumph)
            }
            Turn::Move(step) => self.check_step(rules, step),
            Turn::Attack { step, victim, ransom } => {
                step.map_or(Ok(()), |step| self.check_step(rules, step))?;
                self.after_step_of(turn).check_attack(rules, step.map(|s| s.to), victim, ransom)
            }
        }
    }

    fn check_step(&self, rules: Rules, Step { from, to }: Step) -> Result<(), IllegalTurn> {
        let piece = self.piece_at(from).ok_or(IllegalTurn::Empty(from))?;
        if piece.side() != self.to_play {
            return Err(IllegalTurn::NotYours(from));
        }
        let line = Line::joining(from, to).filter(|line| line.is_straight());
        let line = line.ok_or(IllegalTurn::NotStraight)?;
        let distance = rules.distance(piece.shape());
        if line.steps != distance {
            Err(IllegalTurn::WrongDistance(piece, distance))
        } else if let Some(obstacle) = line.first_obstacle(self.board.occupied()) {
            Err(IllegalTurn::Blocked(obstacle))
        } else if self.piece_at(to).is_some() {
            Err(IllegalTurn::Occupied(to))
        } else {
            Ok(())
        }
    }

    fn check_attack(
        &self,
        rules: Rules,
        mover: Option<Square>,
        victim: Square,
        ransom: Option<Square>,
    ) -> Result<(), IllegalTurn> {
        let target = self.piece_at(victim).ok_or(IllegalTurn::Empty(victim))?;
        if target.side() == self.to_play {
            return Err(IllegalTurn::OwnVictim(victim));
        }
        let mut captures = self.captures_of(rules, victim);
        if captures.is_empty() {
            let miss = self.nearest_miss(rules, victim, mover);
            return Err(IllegalTurn::NoCapture(victim, miss));
        }
        captures.retain(|capture| mover.is_none_or(|by| capture.method.attackers().contains(&by)));
        let as_asked = captures.iter().any(|capture| capture.outright == ransom.is_none());
        match ransom {
            _ if captures.is_empty() => Err(IllegalTurn::MoverIdle(victim)),
            None if !as_asked => Err(IllegalTurn::RansomNeeded),
            Some(_) if !as_asked => Err(IllegalTurn::NoRansom),
            Some(named) if self.ransoms(target.side()) & named.bit() == 0 => {
                let allowed = self.ransoms(target.side());
                let only = squares(allowed).next().filter(|_| allowed.count_ones() == 1);
                Err(IllegalTurn::WrongRansom(named, only))
            }
            _ => Ok(()),
        }
    }

    /// Why the piece on `victim` cannot be taken. What the piece on `focus` lacks comes first.
    pub(crate) fn nearest_miss(&self, rules: Rules, victim: Square, focus: Option<Square>) -> Miss {
        let Some(target) = self.piece_at(victim) else { return Miss::Unthreatened };
        let captor = !target.side();
        let aside = |by: &[Square]| focus.is_some_and(|focus| !by.contains(&focus));
        let mut misses = Vec::new();
        for (by, piece) in self.army(captor) {
            let miss = self.miss_by(rules, (by, piece), (victim, target));
            misses.extend(miss.map(|miss| (aside(&[by]), miss)));
        }
        for (by, _) in self.flanking_pairs(rules, victim, captor) {
            if let [Some(first), Some(second)] = by.map(|square| self.piece_at(square)) {
                misses.push((aside(&by), Miss::WrongSum(first, second)));
            }
        }
        let besiegers = self.besiegers(victim, captor);
        if besiegers.len() >= 2 {
            misses.push((aside(&besiegers), Miss::OpenSiege(besiegers.len() as u8)));
        }
        let remoteness = |miss| match miss {
            Miss::Obstructed(..) | Miss::OpenSiege(3) => 0,
            Miss::WrongGap(..) | Miss::WrongSum(..) => 1,
            Miss::OutOfReach(..) => 2,
            _ => 3,
        };
        let nearest = misses.into_iter().min_by_key(|&(aside, miss)| (aside, remoteness(miss)));
        nearest.map_or(Miss::Unthreatened, |(_, miss)| miss)
    }

    fn miss_by(
        &self,
        rules: Rules,
        (by, piece): (Square, Piece),
        (victim, target): (Square, Piece),
    ) -> Option<Miss> {
        let distance = rules.distance(piece.shape());
        let factors: Vec<u8> = (target.targets())
            .filter(|number| number % piece.number() == 0 && number / piece.number() <= LONGEST_GAP)
            .map(|number| (number / piece.number()) as u8)
            .collect();
        let out_of_reach = factors.contains(&1).then_some(Miss::OutOfReach(piece, distance));
        let Some(line) = Line::joining(by, victim) else { return out_of_reach };
        let gap = line.steps - 1;
        if let Some(obstacle) = line.first_obstacle(self.board.occupied()) {
            let meets = out_of_reach.is_some() && line.is_straight() && line.steps == distance;
            let else_right = meets || gap >= 2 && factors.contains(&gap);
            return else_right.then_some(Miss::Obstructed(piece, obstacle)).or(out_of_reach);
        }
        let needed = factors.into_iter().filter(|&n| n >= 2).min_by_key(|n| n.abs_diff(gap));
        (needed.map(|needed| Miss::WrongGap(piece, gap, needed)).or(out_of_reach))
            .or((gap >= 2).then_some(Miss::WrongProduct(piece, gap)))
    }
}
