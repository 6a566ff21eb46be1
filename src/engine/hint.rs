//! Why a turn is worth playing, found without a search.

use crate::rithmomachia::geometry::{ALL_DIRECTIONS, destinations, squares};
use crate::rithmomachia::piece::pieces;
use crate::rithmomachia::{Capture, Game, Member, Piece, Position, Rules, Side, Step, Turn};

/// The chief merit of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins the game.
    Wins,
    /// It takes a piece. The squares are those after the turn's move.
    Captures(Capture),
    /// It demands a ransom.
    Demands(Capture),
    /// This own piece could be taken, and now cannot.
    Escapes(Piece),
    /// This enemy piece can now be taken, unless it is saved.
    Threatens(Piece),
    /// It brings a progression nearer to being displayed.
    PreparesTriumph,
    /// The enemy could triumph, and now cannot.
    StopsTriumph,
    /// Of the two answers to a demand, it costs less.
    CheaperLoss,
    /// The moved piece comes nearer a square from which it would take this one.
    Approaches(Piece),
    /// It gains ground.
    Advances,
    /// It keeps the army in order.
    Regroups,
}

impl Reason {
    /// Whether it bears on a capture or a triumph, and not only on where the pieces stand.
    pub(super) fn is_pressing(self) -> bool {
        !matches!(self, Reason::Approaches(_) | Reason::Advances | Reason::Regroups)
    }
}

/// The reason to give for suggesting a legal turn.
pub fn hint_reason(game: &Game, turn: Turn) -> Reason {
    let (rules, victory, before) = (game.rules(), game.victory(), game.position());
    let (side, after) = (before.to_play(), before.after(turn));
    if matches!(turn, Turn::Pay | Turn::Yield) {
        return Reason::CheaperLoss;
    }
    if after.turns(rules, victory).is_empty() {
        return Reason::Wins;
    }
    if let Some(&capture) = before.captures_in(rules, turn).first() {
        return if capture.outright { Reason::Captures(capture) } else { Reason::Demands(capture) };
    }
    let Some((step, mover)) = turn.step().and_then(|s| Some((s, before.piece_at(s.from)?))) else {
        return Reason::Regroups;
    };
    let highest = |mask: u64| pieces(mask).last();
    let saved = victims(before, rules, !side) & !victims(&after, rules, !side);
    let threatened = victims(&after, rules, side) & !victims(before, rules, side);
    let forward = (step.to.rank() - step.from.rank()) * if side == Side::Even { 1 } else { -1 };
    let in_prospect = || {
        let prospects = before.prospects(victory, side, 3);
        prospects.iter().flat_map(|prospect| &prospect.members).any(|member| match *member {
            Member::Home(piece, _) => piece == mover && forward > 0,
            Member::Arrived(piece, _) => piece == mover && step.to.ranks_short(side) == 0,
            _ => false,
        })
    };
    if before.triumph(victory, !side).is_some() && after.triumph(victory, !side).is_none() {
        Reason::StopsTriumph
    } else if after.triumph(victory, side).is_some() {
        Reason::PreparesTriumph
    } else if let Some(piece) = highest(saved) {
        Reason::Escapes(piece)
    } else if let Some(piece) = highest(threatened) {
        Reason::Threatens(piece)
    } else if in_prospect() {
        Reason::PreparesTriumph
    } else if let Some(piece) = approached(&after, rules, mover, step) {
        Reason::Approaches(piece)
    } else if forward > 0 {
        Reason::Advances
    } else {
        Reason::Regroups
    }
}

/// The mask of the pieces that `side` could attack if it were to play.
fn victims(position: &Position, rules: Rules, side: Side) -> u64 {
    let (board, mut victims) = (&position.board, 0);
    for piece in pieces(board.army(side)) {
        let from = board.square(piece);
        let reach = destinations(from, rules.distance(piece.shape()), board.occupied());
        for at in squares(reach | from.bit()) {
            let attacks = board.attacks(rules, piece, at);
            victims |= attacks.victims | (u64::from(attacks.layer) * Piece::pyramid(!side).bit());
        }
    }
    victims
}

/// The enemy that the mover is now fewest moves from striking, among those that it has neared.
fn approached(after: &Position, rules: Rules, mover: Piece, step: Step) -> Option<Piece> {
    const FAR: i8 = 6;
    let stride = rules.distance(mover.shape()) as i8;
    let mut nearest = None;
    for (square, victim) in after.army(!mover.side()) {
        let mut least = [FAR; 2];
        for direction in ALL_DIRECTIONS {
            let ray = (1..).map_while(|steps| square.shifted(direction, steps));
            for post in ray.take_while(|&post| after.piece_at(post).is_none_or(|p| p == mover)) {
                if after.board.attacks(rules, mover, post).victims & victim.bit() == 0 {
                    continue;
                }
                for (least, from) in least.iter_mut().zip([step.from, step.to]) {
                    let (files, ranks) = (post.file() - from.file(), post.rank() - from.rank());
                    if files % stride == 0 && ranks % stride == 0 {
                        *least = (*least).min((files.abs() + ranks.abs()) / stride);
                    }
                }
            }
        }
        if least[1] < least[0] && nearest.is_none_or(|(moves, _)| least[1] < moves) {
            nearest = Some((least[1], victim));
        }
    }
    nearest.map(|(_, victim)| victim)
}
