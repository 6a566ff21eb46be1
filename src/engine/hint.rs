//! Why a turn is worth playing, found without the search.

use super::proof::Prover;
use crate::rithmomachia::geometry::{ALL_DIRECTIONS, destinations, squares};
use crate::rithmomachia::piece::pieces;
use crate::rithmomachia::{Capture, Game, Member, Piece, Position, Rules, Side, Step, Turn};

/// The lengths of the forced wins that a hint looks for, in turns of both sides.
const THREAT_LENGTHS: [usize; 2] = [1, 3];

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
    /// The enemy could win by force, beginning with this turn, and now cannot.
    Parries(Turn),
    /// After any other turn the enemy wins by force.
    OnlyDefence,
    /// It wins by force, whatever the enemy answers.
    ForcesWin,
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
    match visible_reason(game, turn) {
        reason @ (Reason::Threatens(_) | Reason::PreparesTriumph) => {
            parried(game, turn).unwrap_or(reason)
        }
        reason if reason.is_pressing() => reason,
        reason => parried(game, turn).or_else(|| forced(game, turn)).unwrap_or(reason),
    }
}

/// The enemy's forced win that a turn stops.
fn parried(game: &Game, turn: Turn) -> Option<Reason> {
    let (before, enemy) = (game.position(), Prover::new(game, !game.position().to_play()));
    let (passed, after) = (before.with_side_to_play(!before.to_play()), before.after(turn));
    THREAT_LENGTHS.into_iter().find_map(|length| {
        let mut threats = passed.turns(game.rules(), game.victory()).into_iter();
        let threat = threats.find(|&threat| enemy.wins(&passed.after(threat), length - 1))?;
        (!enemy.wins(&after, length)).then_some(Reason::Parries(threat))
    })
}

/// Whether a turn that parries nothing still decides the game.
fn forced(game: &Game, turn: Turn) -> Option<Reason> {
    let before = game.position();
    let [own, enemy] = [before.to_play(), !before.to_play()].map(|side| Prover::new(game, side));
    let is_only_defence = |length| {
        let loses = |other| enemy.wins(&before.after(other), length);
        let turns = game.legal_turns();
        turns.len() > 1 && turns.into_iter().all(|other| loses(other) == (other != turn))
    };
    if THREAT_LENGTHS.into_iter().any(|length| own.wins(&before.after(turn), length + 1)) {
        Some(Reason::ForcesWin)
    } else {
        THREAT_LENGTHS.into_iter().any(is_only_defence).then_some(Reason::OnlyDefence)
    }
}

/// The reason that shows in the positions before and after a turn.
pub(super) fn visible_reason(game: &Game, turn: Turn) -> Reason {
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
