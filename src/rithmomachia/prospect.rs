//! The progressions that a side can still hope to display, and what each lacks.

use super::clauses::Pyramids;
use super::{Piece, Position, Progression, Rules, Side, Square, Victory};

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
    fn effort(self, rules: Rules) -> u16 {
        match self {
            Member::Held(_) => 0,
            Member::Arrived(..) => 2,
            Member::Home(piece, at) => 3 + u16::from(at.ranks_short(piece.side())),
            Member::Wanted(piece, _) if rules.leave_to_siege(piece) => 60,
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

impl Position {
    /// The `most` easiest progressions that `side` can still complete.
    #[doc(hidden)]
    pub fn prospects(
        &self,
        rules: Rules,
        victory: Victory,
        side: Side,
        most: usize,
    ) -> Vec<Prospect> {
        if !victory.is_proper() {
            return Vec::new();
        }
        // For each number, its easiest source among own pieces and among the enemy's.
        let mut sources: Vec<[Option<(Member, u16)>; 2]> = vec![[None; 2]; 362];
        let on_board = self.pieces().map(|(at, piece)| match piece.side() == side {
            true if at.ranks_short(side) == 0 => Member::Arrived(piece, at),
            true => Member::Home(piece, at),
            false => Member::Wanted(piece, at),
        });
        // A layer cannot be laid down, so a pyramid that falls in layers is of no use.
        let serves = |member: &Member| match rules.description().pyramids {
            Pyramids::Ransomed => true,
            Pyramids::Layered { .. } => {
                !matches!(member, Member::Wanted(piece, _) if piece.is_pyramid())
            }
        };
        for member in on_board.filter(serves).chain(self.reserves(side).map(Member::Held)) {
            let (piece, effort) = (member.piece(), member.effort(rules));
            let best = &mut sources[usize::from(piece.number())][usize::from(piece.side() != side)];
            if best.is_none_or(|(_, least)| effort < least) {
                *best = Some((member, effort));
            }
        }
        let members = |progression: Progression, mix: usize| {
            let (sources, places) = (&sources, 0..progression.numbers().len());
            places.map(move |at| sources[usize::from(progression.numbers()[at])][mix >> at & 1])
        };
        let mut ranked = Vec::new();
        for &progression in Progression::winning_with(victory, self.damaged_total(side)) {
            let effort =
                |mix| members(progression, mix).map(|source| Some(source?.1)).sum::<Option<u16>>();
            // A row that lays prisoners down needs both armies, which rules out two mixes.
            let unmixed = usize::from(rules.triumphs_with_prisoner());
            let mixes = (unmixed..(1 << progression.numbers().len()) - unmixed)
                .filter_map(|mix| Some((effort(mix)?, mix)));
            ranked.extend(mixes.min().map(|(effort, mix)| (effort, progression, mix)));
        }
        ranked.sort_by_key(|&(effort, ..)| effort);
        let prospect = |(_, progression, mix)| Prospect {
            progression,
            members: members(progression, mix).flatten().map(|(member, _)| member).collect(),
        };
        ranked.into_iter().take(most).map(prospect).collect()
    }
}
