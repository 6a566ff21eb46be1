//! How near each side is to its next captures.
//!
//! A melee has too many strikes and ambushes to grade them all. So only those that are near at the
//! root are followed, and from there on as if the board were empty.

use crate::engine::planning::{Hunt, Route, Terrain};
use crate::engine::progress::dwindling;
use crate::engine::weights::Tuning;
use crate::rithmomachia::bitsets::PieceSet;
use crate::rithmomachia::board::Board;
use crate::rithmomachia::{Piece, Side, Square};

/// An attack that needs so many moves before the one that makes it is no danger.
const REMOTE: usize = 7;

/// In 16ths, the most that one attack counts for.
const MOST_DANGER: i32 = 8_000;

/// Turns Even's lead into that of `side`, or back.
#[inline(always)]
pub(super) fn lead(side: Side, lead: i32) -> i32 {
    if side == Side::Even { lead } else { -lead }
}

/// A strike or an ambush.
struct Menace {
    side: Side,
    victim: Piece,
    /// Each hunter, with its moves to a post by the victim's square and its own.
    hunters: [Option<(Piece, &'static [Route])>; 2],
    cast: PieceSet,
    /// In 16ths and for Even, by those moves.
    dangers: [i32; REMOTE + 1],
}

impl Menace {
    /// In 16ths and for Even, with each piece on its `square`.
    #[inline(always)]
    fn score(&self, board: &Board, square: impl Fn(Piece) -> Square) -> i32 {
        if !(self.cast - board.army(self.side)).is_empty()
            || !board.army(!self.side).contains(self.victim)
        {
            return 0;
        }
        let at = square(self.victim).index();
        let each = self.hunters.iter().flatten();
        let moves: u8 = each.map(|&(piece, routes)| routes[at][square(piece).index()]).sum();
        self.dangers[usize::from(moves.saturating_sub(1)).min(REMOTE)]
    }
}

pub(super) struct Pressure {
    menaces: Vec<Menace>,
    /// By piece, the places of the menaces in which it has a part.
    parts: [Vec<usize>; 48],
}

impl Pressure {
    pub(super) fn new() -> Pressure {
        Pressure { menaces: Vec::new(), parts: std::array::from_fn(|_| Vec::new()) }
    }

    /// Follows the nearest of one side's `hunts`. `worth` is a victim's, in 16ths.
    pub(super) fn follow(
        &mut self,
        hunts: &mut [Hunt],
        worth: impl Fn(Piece) -> i32,
        terrain: &Terrain,
        w: &Tuning,
    ) {
        hunts.sort_by_key(|hunt| hunt.moves);
        let mut followed = [0; 48];
        for hunt in hunts.iter().take_while(|hunt| hunt.moves <= w.range) {
            let (victim, mut hunters) = (hunt.victim, terrain.approaches(hunt));
            followed[victim.index()] += 1;
            if followed[victim.index()] > w.ways {
                continue;
            }
            let hunters = [hunters.next(), hunters.next()];
            let shares = match hunters[1] {
                None => dwindling(w.strike_now, w.strike_soon, w.strike_decay),
                Some(_) => dwindling(w.ambush_now, w.ambush_soon, w.ambush_decay),
            };
            let (side, mut dangers) = (!victim.side(), [0; REMOTE + 1]);
            for (danger, share) in dangers[..REMOTE].iter_mut().zip(shares) {
                *danger = lead(side, (share * worth(victim) / 256).min(MOST_DANGER));
            }
            let cast: PieceSet = hunt.posts().map(|(piece, _)| piece).collect();
            for piece in cast | PieceSet::of(victim) {
                self.parts[piece.index()].push(self.menaces.len());
            }
            self.menaces.push(Menace { side, victim, hunters, cast, dangers });
        }
    }

    /// In 16ths, Even's lead.
    pub(super) fn score(&self, board: &Board) -> i32 {
        self.menaces.iter().map(|menace| menace.score(board, |piece| board.square(piece))).sum()
    }

    /// The share of the score in which `piece` has a part, were it on the square `at`.
    #[inline]
    pub(super) fn share(&self, board: &Board, piece: Piece, at: Square) -> i32 {
        let square = |p: Piece| if p.index() == piece.index() { at } else { board.square(p) };
        self.parts[piece.index()].iter().map(|&part| self.menaces[part].score(board, square)).sum()
    }
}
