//! Displaying a progression in the enemy's half.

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

impl Position {
    /// A row that `side` could display on its turn.
    pub fn triumph(&self, victory: Victory, side: Side) -> Option<Triumph> {
        let invaders = self.board.occupied_by(side) & enemy_half(side);
        if !victory.is_proper() || invaders == 0 || self.board.prisoners(side) == 0 {
            return None;
        }
        let mut at_hand = [false; 362];
        squares(invaders).for_each(|square| at_hand[usize::from(self.number_at(square))] = true);
        self.prisoners(side).for_each(|piece| at_hand[usize::from(piece.number())] = true);
        let complete = |row: &&Progression| row.numbers().iter().all(|&n| at_hand[usize::from(n)]);
        Progression::winning(victory).iter().filter(complete).find_map(|&progression| {
            squares(invaders).find_map(|anchor| self.display_through(progression, anchor, side))
        })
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
