//! Displaying a progression in the enemy's half.

use std::sync::{LazyLock, OnceLock};

use super::bitsets::{PieceSet, SquareSet};
use super::clauses::TriumphRule;
use super::geometry::{ALL_DIRECTIONS, flanked};
use super::{Piece, Position, Progression, Rules, Side, Square, Victory};

/// A row that wins a proper victory.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Triumph {
    /// The numbers displayed.
    pub progression: Progression,
    /// Each square with its piece, lowest number first. The enemy's pieces are prisoners laid down.
    pub row: Vec<(Square, Piece)>,
}

/// Numbers as sets of bits, to rule out most progressions at a glance.
struct NumberSets {
    /// By number, the first piece to bear it. A total that no piece bears has the empty set.
    of_number: Vec<PieceSet>,
    /// For each proper victory, in the order of [`Progression::winning`].
    of_progression: [OnceLock<Vec<PieceSet>>; 3],
}

static NUMBER_SETS: LazyLock<NumberSets> = LazyLock::new(|| NumberSets {
    of_number: (0..=361).map(|number| Piece::bearing(number).into_iter().collect()).collect(),
    of_progression: Default::default(),
});

impl NumberSets {
    fn of(&self, numbers: impl Iterator<Item = u16>) -> PieceSet {
        numbers.fold(PieceSet::EMPTY, |set, number| set | self.of_number[usize::from(number)])
    }
}

impl Position {
    /// A row that `side` could display on its turn.
    pub fn triumph(&self, rules: Rules, victory: Victory, side: Side) -> Option<Triumph> {
        let mut anchors = self.invaders(side);
        if !rules.triumphs_with_prisoner() {
            // With nothing to lay down, a row has a piece between two others.
            anchors &= flanked(anchors);
        }
        if anchors.is_empty() {
            return None;
        }
        self.find_at_hand(rules, victory, side, |progression| {
            let through = |anchor| self.display_through(rules, progression, anchor, side);
            anchors.into_iter().find_map(through)
        })
    }

    /// Whether `side` has the numbers for a triumph, wherever in the enemy's half they stand.
    pub(crate) fn is_equipped(&self, rules: Rules, victory: Victory, side: Side) -> bool {
        self.find_at_hand(rules, victory, side, Some).is_some()
    }

    /// The square of the enemy's pyramid, if the rules allow `side` no triumph while it stands.
    pub(crate) fn bar_to_triumph(&self, rules: Rules, side: Side) -> Option<Square> {
        let pyramid = Piece::pyramid(!side);
        match rules.description().triumph {
            TriumphRule::WithPrisoner => None,
            TriumphRule::AfterPyramid => {
                self.board.has(pyramid).then(|| self.board.square(pyramid))
            }
        }
    }

    /// The total of a side's pyramid, if it stands on the board and has lost a layer.
    pub(crate) fn damaged_total(&self, side: Side) -> Option<u16> {
        let pyramid = self.board.current(Piece::pyramid(side));
        (self.board.has(pyramid) && !pyramid.is_whole()).then(|| pyramid.number())
    }

    fn invaders(&self, side: Side) -> SquareSet {
        self.board.occupied_by(side) & SquareSet::enemy_half(side)
    }

    /// The prisoners that `side` may lay down: all but the layers.
    pub(crate) fn reserves(&self, side: Side) -> PieceSet {
        self.board.prisoners(side) & PieceSet::army(!side)
    }

    /// Tries the progressions made of a side's reserves and its pieces in the enemy's half.
    fn find_at_hand<T>(
        &self,
        rules: Rules,
        victory: Victory,
        side: Side,
        mut attempt: impl FnMut(Progression) -> Option<T>,
    ) -> Option<T> {
        let (grade, invaders, lays_down) =
            (victory.grade()?, self.invaders(side), rules.triumphs_with_prisoner());
        let is_barred = self.bar_to_triumph(rules, side).is_some();
        if invaders.is_empty() || lays_down && self.reserves(side).is_empty() || is_barred {
            return None;
        }
        let (sets, rows) = (&*NUMBER_SETS, Progression::winning(victory));
        let own = sets.of(invaders.map(|square| self.number_at(square)));
        let held = sets.of(self.reserves(side).map(Piece::number));
        let need_of = |row: &Progression| sets.of(row.numbers().iter().copied());
        let suffices =
            |need: PieceSet| (need - (own | held)).is_empty() && (need.meets(held) || !lays_down);
        let needs = sets.of_progression[grade].get_or_init(|| rows.iter().map(need_of).collect());
        let mut usual =
            needs.iter().zip(rows).filter(|&(&need, _)| suffices(need) && need.meets(own));
        usual.find_map(|(_, &row)| attempt(row)).or_else(|| {
            let total = self.damaged_total(side)?;
            if !invaders.contains(self.board.square(Piece::pyramid(side))) {
                return None;
            }
            let rows = Progression::winning_with(victory, Some(total)).iter();
            let mut own_rows =
                rows.filter(|row| row.numbers().contains(&total) && suffices(need_of(row)));
            own_rows.find_map(|&row| attempt(row))
        })
    }

    fn display_through(
        &self,
        rules: Rules,
        progression: Progression,
        anchor: Square,
        side: Side,
    ) -> Option<Triumph> {
        let numbers = progression.numbers();
        let own = self.number_at(anchor);
        let place = numbers.iter().position(|&number| number == own)? as i8;
        ALL_DIRECTIONS.into_iter().find_map(|direction| {
            let row = (0..).zip(numbers).map(|(index, &number)| {
                let square = anchor.shifted(direction, index - place)?;
                let piece = match self.piece_at(square) {
                    Some(piece) => (piece.side() == side).then_some(piece)?,
                    None => self.reserves(side).find(|piece| piece.number() == number)?,
                };
                (piece.number() == number && square.ranks_short(side) == 0)
                    .then_some((square, piece))
            });
            let has_prisoner = row.clone().try_fold(false, |found, member| {
                member.map(|(_, piece)| found || piece.side() != side)
            })?;
            let is_row = has_prisoner || !rules.triumphs_with_prisoner();
            is_row.then(|| Triumph { progression, row: row.flatten().collect() })
        })
    }
}
