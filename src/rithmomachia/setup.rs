//! A position before it has been checked.

use super::army::PIECES;
use super::board::Board;
use super::{BySide, Piece, Position, Side, Square};

/// Pieces as someone set them out. It becomes a [`Position`] only by validation.
///
/// Pieces that are written alike may stand for each other here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The pieces on the board.
    pub pieces: Vec<(Square, Piece)>,
    /// The captured pieces of both armies.
    pub prisoners: Vec<Piece>,
    /// The side to play.
    pub to_play: Side,
    /// While a demand is open, the square of the piece named.
    pub demand: Option<Square>,
}

/// Why a [`Setup`] is no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A piece occurs more often than its army has it.
    #[error("{} has too many of {}", .0.side(), .0)]
    TooMany(Piece),
    /// Two pieces stand on one square.
    #[error("two pieces stand on {0}")]
    SharedSquare(Square),
    /// A demand is open, but the side to play has no pyramid on the board.
    #[error("a demand is open, but the side to play has no pyramid")]
    DemandWithoutPyramid,
    /// The square of the demand holds no piece that may be named.
    #[error("{0} holds no piece that may be demanded as ransom")]
    BadDemand(Square),
    /// The prisoners of both sides meet the victory.
    #[error("both sides have already won")]
    BothWon,
}

impl Setup {
    /// The full armies, each `ranks` nearer the middle than in the `back` array.
    pub(super) fn array(ranks: i8) -> Setup {
        let advance = BySide { even: ranks, odd: -ranks };
        let pieces = PIECES.iter().enumerate().filter_map(|(index, &(_, _, file, rank))| {
            let piece = Piece::from_index(index);
            Some((Square::new(file, rank + advance[piece.side()])?, piece))
        });
        Setup { pieces: pieces.collect(), prisoners: vec![], to_play: Side::Even, demand: None }
    }
}

impl TryFrom<Setup> for Position {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Position, SetupError> {
        let mut used = 0;
        let mut draw = |like: Piece| {
            let piece = Piece::army(like.side())
                .find(|piece| piece.canonical() == like.canonical() && used & piece.bit() == 0)
                .ok_or(SetupError::TooMany(like))?;
            used |= piece.bit();
            Ok(piece)
        };
        let mut board = Board::EMPTY;
        for (square, piece) in setup.pieces {
            if board.at(square).is_some() {
                return Err(SetupError::SharedSquare(square));
            }
            board.place(draw(piece)?, square);
        }
        for piece in setup.prisoners {
            board.imprison(draw(piece)?);
        }
        let Setup { to_play, demand, .. } = setup;
        let position = Position { board, to_play, demand, triumphed: false };
        match demand {
            Some(_) if !position.board.has(Piece::pyramid(to_play)) => {
                Err(SetupError::DemandWithoutPyramid)
            }
            Some(named) if position.ransoms(to_play) & named.bit() == 0 => {
                Err(SetupError::BadDemand(named))
            }
            _ => Ok(position),
        }
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Setup {
        let prisoners = Side::ALL.into_iter().flat_map(|captor| position.prisoners(captor));
        Setup {
            pieces: position.pieces().map(|(square, piece)| (square, piece.canonical())).collect(),
            prisoners: prisoners.map(Piece::canonical).collect(),
            to_play: position.to_play,
            demand: position.demand,
        }
    }
}
