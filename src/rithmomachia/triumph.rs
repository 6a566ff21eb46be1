//! Displaying a progression in the enemy's half.

use std::sync::{LazyLock, OnceLock};

use super::geometry::{ALL_DIRECTIONS, squares};
use super::{Piece, Position, Progression, Side, Square, Victory};

/// A row that wins a proper victory.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Triumph {
    /// The numbers displayed.
    pub progression: Progression,
    /// Each square with its piece, lowest number first. The enemy's pieces are prisoners laid down.
    pub row: Vec<(Square, Piece)>,
}

/// The half of the board in which `side` triumphs.
pub(crate) const fn enemy_half(side: Side) -> u128 {
    (u64::MAX as u128) << (64 - 64 * side as u32)
}

/// One bit for each different number: that of the first piece to bear it.
fn number_bit(number: u16) -> u64 {
    Piece::bearing(number).map_or(0, Piece::bit)
}

/// Numbers as sets of bits, to rule out most progressions at a glance.
struct NumberSets {
    of_piece: [u64; 48],
    /// For each proper victory, in the order of [`Progression::winning`].
    of_progression: [OnceLock<Vec<u64>>; 3],
}

static NUMBER_SETS: LazyLock<NumberSets> = LazyLock::new(|| NumberSets {
    of_piece: std::array::from_fn(|index| number_bit(Piece::from_index(index).number())),
    of_progression: Default::default(),
});

impl Position {
    /// A row that `side` could display on its turn.
    pub fn triumph(&self, victory: Victory, side: Side) -> Option<Triumph> {
        let invaders = self.board.occupied_by(side) & enemy_half(side);
        self.progressions_at_hand(victory, side)?.find_map(|progression| {
            squares(invaders).find_map(|anchor| self.display_through(progression, anchor, side))
        })
    }

    /// Whether `side` has the numbers for a triumph, wherever in the enemy's half they stand.
    pub(crate) fn is_equipped(&self, victory: Victory, side: Side) -> bool {
        self.progressions_at_hand(victory, side).is_some_and(|mut rows| rows.next().is_some())
    }

    /// The progressions made of a side's prisoners and its pieces in the enemy's half.
    fn progressions_at_hand(
        &self,
        victory: Victory,
        side: Side,
    ) -> Option<impl Iterator<Item = Progression>> {
        let kind = match victory {
            Victory::Magna => 0,
            Victory::Major => 1,
            Victory::Praestantissima => 2,
            _ => return None,
        };
        let invaders = self.board.occupied_by(side) & enemy_half(side);
        if invaders == 0 || self.board.prisoners(side) == 0 {
            return None;
        }
        let (sets, rows) = (&*NUMBER_SETS, Progression::winning(victory));
        let add = |set: u64, piece: Piece| set | sets.of_piece[piece.index()];
        let own = squares(invaders).filter_map(|square| self.piece_at(square)).fold(0, add);
        let held = self.prisoners(side).fold(0, add);
        let needs = sets.of_progression[kind].get_or_init(|| {
            rows.iter().map(|row| row.numbers().iter().copied().map(number_bit).sum()).collect()
        });
        let at_hand =
            move |need: u64| need & !(own | held) == 0 && need & own != 0 && need & held != 0;
        Some(needs.iter().zip(rows).filter(move |&(&need, _)| at_hand(need)).map(|(_, &row)| row))
    }

    fn display_through(
        &self,
        progression: Progression,
        anchor: Square,
        side: Side,
    ) -> Option<Triumph> {
        let numbers = progression.numbers();
        let place = numbers.iter().position(|&number| number == self.number_at(anchor))? as i8;
        ALL_DIRECTIONS.into_iter().find_map(|direction| {
            let row = (0..).zip(numbers).map(|(index, &number)| {
                let square = anchor.shifted(direction, index - place)?;
                let piece = match self.piece_at(square) {
                    Some(piece) => (piece.side() == side).then_some(piece)?,
                    None => self.prisoners(side).find(|piece| piece.number() == number)?,
                };
                (piece.number() == number && square.ranks_short(side) == 0)
                    .then_some((square, piece))
            });
            let has_prisoner = row.clone().try_fold(false, |found, member| {
                member.map(|(_, piece)| found || piece.side() != side)
            })?;
            has_prisoner.then(|| Triumph { progression, row: row.flatten().collect() })
        })
    }
}
