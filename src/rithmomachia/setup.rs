//! A position before it has been checked.

use super::army::PIECES;
use super::bitsets::PieceSet;
use super::board::Board;
use super::clauses::Pyramids;
use super::{BySide, Piece, Position, Rules, Side, Square};

/// Pieces as someone set them out. It becomes a [`Position`] only by validation.
///
/// Pieces that are written alike may stand for each other here. Which layers a pyramid still has
/// follows from the prisoners.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The pieces on the board.
    pub pieces: Vec<(Square, Piece)>,
    /// The captured pieces and layers of both armies.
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
    /// A layer stands on the board by itself, or a turned piece is among the prisoners.
    #[error("{0} is out of place: a layer is always a prisoner, and a turned piece never is")]
    OutOfPlace(Piece),
    /// This side's pyramid is on the board, but all its layers are prisoners.
    #[error("{0}'s pyramid is on the board with no layer left")]
    BarePyramid(Side),
    /// The position could occur, but not under these rules.
    #[error("the position does not fit the rule set {0}: {1}")]
    Unfit(Rules, Misfit),
}

/// What a position has that its rule set does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misfit {
    /// A demand is open, under rules with no ransom.
    #[error("it has no ransom, and a demand is open")]
    Demand,
    /// This layer is a prisoner, under rules whose pyramids stay whole.
    #[error("its pyramids lose no layers, and {0} is a prisoner")]
    Layer(Piece),
    /// This pyramid is a prisoner in one piece, under rules that count its layers.
    #[error("a captured pyramid is listed by its layers, not as {0}")]
    WholePyramid(Piece),
    /// This piece is turned, under rules whose prisoners leave the board.
    #[error("its prisoners do not change sides, and {0} has")]
    Turned(Piece),
    /// This piece is held off the board, under rules whose prisoners change sides.
    #[error("its prisoners change sides, and {0} is held off the board")]
    Held(Piece),
}

impl Position {
    /// The `back` array, written `start`.
    pub fn start() -> Position {
        Setup::array(0).try_into().expect("the array is a position")
    }

    /// The `forward` array: each army two ranks nearer the middle.
    pub fn forward() -> Position {
        Setup::array(2).try_into().expect("the array is a position")
    }

    /// Whether the position can occur under `rules`. A [`Game`](super::Game) starts only if so.
    pub fn fits(&self, rules: Rules) -> Result<(), Misfit> {
        if self.demand.is_some() && !rules.has_ransom() {
            return Err(Misfit::Demand);
        }
        let turned = self.pieces().map(|(_, piece)| piece).find(|piece| piece.is_turned());
        if let Some(piece) = turned.filter(|_| !rules.turns_prisoners()) {
            return Err(Misfit::Turned(piece));
        }
        let mut prisoners = Side::ALL.into_iter().flat_map(|captor| self.prisoners(captor));
        prisoners.try_for_each(|piece| match rules.description().pyramids {
            Pyramids::Ransomed if piece.is_layer() => Err(Misfit::Layer(piece)),
            Pyramids::Layered { .. } if piece.is_pyramid() => Err(Misfit::WholePyramid(piece)),
            _ if !piece.is_layer() && rules.turns_prisoners() => Err(Misfit::Held(piece)),
            Pyramids::Ransomed | Pyramids::Layered { .. } => Ok(()),
        })
    }
}

impl Setup {
    /// The full armies, each `ranks` nearer the middle than in the `back` array.
    fn array(ranks: i8) -> Setup {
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
        let mut used = PieceSet::EMPTY;
        let mut draw = |like: Piece| {
            let plain = Piece::from_index(like.canonical().index());
            let piece = (PieceSet::forces(like.origin()) - used)
                .find(|piece| piece.canonical() == plain)
                .ok_or(SetupError::TooMany(Piece::from_index(like.index())))?;
            used |= PieceSet::of(piece);
            Ok(piece.turned_over().filter(|_| like.is_turned()).unwrap_or(piece))
        };
        let mut board = Board::EMPTY;
        for (square, piece) in setup.pieces {
            if piece.is_layer() {
                return Err(SetupError::OutOfPlace(piece));
            } else if board.at(square).is_some() {
                return Err(SetupError::SharedSquare(square));
            }
            board.place(draw(piece)?, square);
        }
        for piece in setup.prisoners {
            if piece.is_turned() {
                return Err(SetupError::OutOfPlace(piece));
            }
            board.imprison(draw(piece)?);
        }
        for pyramid in Side::ALL.map(Piece::pyramid) {
            if board.has(pyramid) && board.current(pyramid).layers().is_empty() {
                return Err(SetupError::BarePyramid(pyramid.side()));
            }
        }
        let Setup { to_play, demand, .. } = setup;
        let position = Position { board, to_play, demand, triumphed: false };
        match demand {
            Some(_) if !position.board.has(Piece::pyramid(to_play)) => {
                Err(SetupError::DemandWithoutPyramid)
            }
            Some(named) if !board.ransoms(to_play).contains(named) => {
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

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.board.hash() == other.board.hash() && Setup::from(self) == Setup::from(other)
    }
}

impl Eq for Position {}
