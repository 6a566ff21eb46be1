//! The progressions that a side can still hope to display, and what each lacks.

use super::geometry::LONGEST_GAP;
use super::{Piece, Position, Progression, Side, Square, Victory};

/// Where one number of a progression would come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Member {
    /// A prisoner already held.
    Held(Piece),
    /// An own piece already in the enemy's half.
    Arrived(Piece, Square),
    /// An own piece that has yet to cross.
    Home(Piece, Square),
    /// An enemy piece that has yet to be captured.
    Wanted(Piece, Square),
}

#[doc(hidden)]
impl Member {
    pub fn piece(self) -> Piece {
        let (Member::Held(piece)
        | Member::Arrived(piece, _)
        | Member::Home(piece, _)
        | Member::Wanted(piece, _)) = self;
        piece
    }

    pub fn square(self) -> Option<Square> {
        match self {
            Member::Held(_) => None,
            Member::Arrived(_, at) | Member::Home(_, at) | Member::Wanted(_, at) => Some(at),
        }
    }

    /// A rough count of the turns that it will take.
    fn effort(self) -> u16 {
        match self {
            Member::Held(_) => 0,
            Member::Arrived(..) => 2,
            Member::Home(piece, at) => 3 + u16::from(at.ranks_short(piece.side())),
            Member::Wanted(piece, _) if piece.yields_only_to_siege() => 60,
            Member::Wanted(..) => 16,
        }
    }
}

/// A progression with the easiest source for each of its numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Prospect {
    pub progression: Progression,
    pub members: Vec<Member>,
}

impl Piece {
    /// No meeting, assault or ambush makes its number or one of its layers.
    pub(crate) fn yields_only_to_siege(self) -> bool {
        let enemies = || Piece::army(!self.side());
        !self.targets().any(|target| {
            enemies().any(|a| {
                target % a.number() == 0 && target / a.number() <= LONGEST_GAP
                    || a.number() < target
                        && enemies().any(|b| a != b && a.number() + b.number() == target)
            })
        })
    }
}

impl Position {
    /// The `most` easiest progressions that `side` can still complete.
    #[doc(hidden)]
    pub fn prospects(&self, victory: Victory, side: Side, most: usize) -> Vec<Prospect> {
        // For each number, its easiest source among own pieces and among the enemy's.
        let mut sources: Vec<[Option<(Member, u16)>; 2]> = vec![[None; 2]; 362];
        let on_board = self.pieces().map(|(at, piece)| match piece.side() == side {
            true if at.ranks_short(side) == 0 => Member::Arrived(piece, at),
            true => Member::Home(piece, at),
            false => Member::Wanted(piece, at),
        });
        for member in on_board.chain(self.prisoners(side).map(Member::Held)) {
            let (piece, effort) = (member.piece(), member.effort());
            let best = &mut sources[usize::from(piece.number())][usize::from(piece.side() != side)];
            if best.is_none_or(|(_, least)| effort < least) {
                *best = Some((member, effort));
            }
        }
        let mut ranked: Vec<(u16, Prospect)> = Vec::new();
        for &progression in Progression::winning(victory) {
            let numbers = progression.numbers();
            let members = |mix: usize| {
                let places = numbers.iter().enumerate();
                let sources = &sources;
                places.map(move |(place, &number)| sources[usize::from(number)][mix >> place & 1])
            };
            let effort = |mix| members(mix).map(|source| Some(source?.1)).sum::<Option<u16>>();
            // A row needs a piece from each army, so the first and last mixes are left out.
            let mixes = (1..(1 << numbers.len()) - 1).filter_map(|mix| Some((effort(mix)?, mix)));
            let Some((effort, mix)) = mixes.min() else { continue };
            let members = members(mix).flatten().map(|(member, _)| member).collect();
            ranked.push((effort, Prospect { progression, members }));
        }
        ranked.sort_by_key(|&(effort, _)| effort);
        ranked.into_iter().take(most).map(|(_, prospect)| prospect).collect()
    }
}
