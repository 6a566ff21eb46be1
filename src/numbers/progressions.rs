//! The winning progressions: whose pieces make them, and how many there are.

use crate::rithmomachia::{Kind, Piece, Progression, Side, Victory};

/// The pieces with which `side` would lay out a row: its own wherever it has the number, but for
/// one prisoner. `None` if all of them are in one army alone, since a triumph needs both.
pub fn cast(progression: Progression, side: Side) -> Option<Vec<Piece>> {
    let of = |side, number| Piece::army(side).find(|piece| piece.number() == number);
    let mut pieces = Vec::new();
    for &number in progression.numbers() {
        pieces.push(of(side, number).or(of(!side, number))?);
    }
    // If one army has every number, the other must lend one.
    let army = pieces[0].side();
    if pieces.iter().all(|piece| piece.side() == army) {
        let lent = |place: usize| Some((place, of(!army, pieces[place].number())?));
        let (place, piece) = (0..pieces.len()).find_map(lent)?;
        pieces[place] = piece;
    }
    Some(pieces)
}

/// Whether `side` can lay out a row with a single prisoner.
fn needs_one_prisoner(progression: Progression, side: Side) -> bool {
    let prisoners = |pieces: Vec<Piece>| pieces.iter().filter(|piece| piece.side() != side).count();
    cast(progression, side).map(prisoners) == Some(1)
}

/// A choice among the progressions that win a victory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filter {
    pub victory: Victory,
    pub kind: Option<Kind>,
    /// Only those for which this side needs a single prisoner.
    pub side: Option<Side>,
    pub number: Option<u16>,
}

impl Filter {
    pub fn rows(self) -> Vec<Progression> {
        let passes = |row: &Progression| {
            self.kind.is_none_or(|kind| row.witness(kind).is_some())
                && self.number.is_none_or(|number| row.numbers().contains(&number))
                && self.side.is_none_or(|side| needs_one_prisoner(*row, side))
        };
        Progression::winning(self.victory).iter().copied().filter(passes).collect()
    }
}

/// One of the five classes that Smith & Eaton count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    pub victory: Victory,
    pub kind: Option<Kind>,
    /// Their count.
    pub printed: u8,
}

impl Class {
    pub const ALL: [Class; 5] = [
        Class { victory: Victory::Magna, kind: Some(Kind::Arithmetic), printed: 41 },
        Class { victory: Victory::Magna, kind: Some(Kind::Geometric), printed: 18 },
        Class { victory: Victory::Magna, kind: Some(Kind::Harmonic), printed: 17 },
        Class { victory: Victory::Major, kind: None, printed: 61 },
        Class { victory: Victory::Praestantissima, kind: None, printed: 6 },
    ];

    /// Our count. A four with all three kinds is counted in the last class alone.
    pub fn count(self, side: Option<Side>) -> usize {
        let rows = Filter { victory: self.victory, kind: self.kind, side, number: None }.rows();
        rows.iter().filter(|row| self.victory != Victory::Major || row.kinds().count() == 2).count()
    }
}
