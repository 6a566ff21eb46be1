//! Why a turn is not legal.

use super::geometry::Line;
use super::{Miss, Piece, Position, Rules, Square, Step, Turn, Victory};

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
    /// The piece marches along diagonals, the distance given.
    #[error("{0} marches a distance of exactly {1}, along a diagonal")]
    NotDiagonal(Piece, u8),
    /// The piece marches or leaps the distance given, and the move is neither.
    #[error("{0} marches {1} along a rank or file, or leaps {1} one way and 1 across")]
    NoMarchOrLeap(Piece, u8),
    /// No layer that this pyramid still has moves so.
    #[error("{0} has no layer that moves so")]
    NoLayerMoves(Piece),
    /// A victim was named, under rules whose captures happen by themselves.
    #[error("captures happen by themselves, so a turn is only its move")]
    CaptureUnasked,
    /// A ransom was named, under rules that have none.
    #[error("these rules have no ransom")]
    RansomUnknown,
    /// The attack already stands, so one of its pieces must move onto the victim's square.
    #[error("a piece that attacks {0} must move there to take it")]
    MustAdvance(Square),
    /// The attack already stands and is a siege, or is on a pyramid, so nothing moves.
    #[error("nothing moves onto {0} in a siege, or in an attack on a pyramid")]
    MustStay(Square),
    /// The moved piece attacks the victim, but it came by a leap.
    #[error("after a leap, {0} can be taken only by siege")]
    AfterLeap(Square),
    /// The enemy's pyramid, on this square, must be taken before a triumph.
    #[error("no triumph is possible while the pyramid stands on {0}")]
    PyramidStands(Square),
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
            Turn::Triumph => match self.bar_to_triumph(rules, self.to_play) {
                Some(pyramid) => Err(IllegalTurn::PyramidStands(pyramid)),
                None if self.triumph(rules, victory, self.to_play).is_some() => Ok(()),
                None => Err(IllegalTurn::NoTriumph),
            },
            Turn::Move(step) => self.check_step(rules, step),
            Turn::Attack { .. } if rules.captures_unasked() => Err(IllegalTurn::CaptureUnasked),
            Turn::Attack { ransom: Some(_), .. } if !rules.has_ransom() => {
                Err(IllegalTurn::RansomUnknown)
            }
            Turn::Attack { step, victim, ransom } => {
                match step {
                    Some(step) if step.to == victim && rules.has_advance() => {
                        self.check_way(rules, step)?;
                        self.piece_at(victim).ok_or(IllegalTurn::Empty(victim))?;
                    }
                    Some(step) => self.check_step(rules, step)?,
                    None => {}
                }
                self.after_step_of(turn).check_attack(rules, turn, victim, ransom)
            }
        }
    }

    fn check_step(&self, rules: Rules, step: Step) -> Result<(), IllegalTurn> {
        self.check_way(rules, step)?;
        self.piece_at(step.to).map_or(Ok(()), |_| Err(IllegalTurn::Occupied(step.to)))
    }

    /// Checks all of a move but that its last square is empty.
    fn check_way(&self, rules: Rules, step @ Step { from, to }: Step) -> Result<(), IllegalTurn> {
        let piece = self.piece_at(from).ok_or(IllegalTurn::Empty(from))?;
        if piece.side() != self.to_play {
            return Err(IllegalTurn::NotYours(from));
        }
        let (mobility, gait) = (rules.mobility(piece), rules.gait(piece.shape()));
        match Line::joining(from, to) {
            Some(line) if rules.is_march(mobility, line) => {
                let obstacle = line.first_obstacle(self.board.occupied());
                obstacle.map_or(Ok(()), |square| Err(IllegalTurn::Blocked(square)))
            }
            _ if rules.is_leap(mobility, step) => Ok(()),
            _ if rules.gait_of(piece).is_none() => Err(IllegalTurn::NoLayerMoves(piece)),
            _ if gait.diagonal => Err(IllegalTurn::NotDiagonal(piece, gait.distance)),
            _ if gait.leaps => Err(IllegalTurn::NoMarchOrLeap(piece, gait.distance)),
            Some(line) if line.is_straight() => {
                Err(IllegalTurn::WrongDistance(piece, gait.distance))
            }
            _ => Err(IllegalTurn::NotStraight),
        }
    }

    /// Checks a turn's attack on this board, on which it is judged.
    fn check_attack(
        &self,
        rules: Rules,
        turn: Turn,
        victim: Square,
        ransom: Option<Square>,
    ) -> Result<(), IllegalTurn> {
        let target = self.piece_at(victim).ok_or(IllegalTurn::Empty(victim))?;
        if target.side() == self.to_play {
            return Err(IllegalTurn::OwnVictim(victim));
        }
        let mover = turn.advance().map(|step| step.from).or(turn.step().map(|step| step.to));
        let mut captures = self.captures_of(rules, victim);
        if captures.is_empty() {
            return Err(IllegalTurn::NoCapture(victim, self.nearest_miss(rules, victim, mover)));
        }
        captures.retain(|capture| mover.is_none_or(|by| capture.method.attackers().contains(&by)));
        if captures.is_empty() {
            return Err(IllegalTurn::MoverIdle(victim));
        }
        captures.retain(|capture| self.board.allows(rules, turn, capture));
        let as_asked = captures.iter().any(|capture| capture.outright == ransom.is_none());
        let ransoms = self.board.ransoms(target.side());
        match ransom {
            _ if captures.is_empty() => Err(match turn.step() {
                None => IllegalTurn::MustAdvance(victim),
                Some(_) if turn.advance().is_some() => IllegalTurn::MustStay(victim),
                Some(_) => IllegalTurn::AfterLeap(victim),
            }),
            None if !as_asked && rules.has_ransom() => Err(IllegalTurn::RansomNeeded),
            Some(_) if !as_asked => Err(IllegalTurn::NoRansom),
            Some(named) if !ransoms.contains(named) => {
                let only = ransoms.lowest().filter(|_| !ransoms.has_several());
                Err(IllegalTurn::WrongRansom(named, only))
            }
            _ => Ok(()),
        }
    }
}
