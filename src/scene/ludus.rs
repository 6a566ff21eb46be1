//! What the square board and the round board draw.

use crate::ludus::{Field, Game, ScoreLine, Virtue};

/// Two virtues that one player holds and that score together, in Wibold's order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Union {
    pub seat: u8,
    pub first: Virtue,
    pub second: Virtue,
}

/// The default is an empty board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LudusScene {
    /// Virtues outside it are left pale.
    pub field: Field,
    /// The virtue in play.
    pub current: Option<Virtue>,
    /// Each virtue that is held, and by which seat.
    pub checkers: Vec<(Virtue, u8)>,
    pub unions: Vec<Union>,
}

impl LudusScene {
    pub fn of(game: &Game, current: Option<Virtue>) -> LudusScene {
        let checkers = Virtue::all().filter_map(|virtue| Some((virtue, game.holder(virtue)?)));
        let mut unions = Vec::new();
        for seat in 0..game.rules().players {
            for line in game.score(seat).lines() {
                if let ScoreLine::Union(a, b) = *line {
                    unions.push(Union { seat, first: a.min(b), second: a.max(b) });
                }
            }
        }
        LudusScene { field: game.rules().field, current, checkers: checkers.collect(), unions }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Still,
    /// The last throw is in the air. A needle may have been flicked backwards.
    Flying { backwards: bool },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Needle {
    /// Where it rests, or will.
    pub virtue: Option<Virtue>,
    pub motion: Motion,
    /// How often it has been spun. A new count starts its animation afresh.
    pub spins: usize,
}
