//! Why a turn is worth playing, found without the search.

use super::Settings;
use super::planning::Terrain;
use super::proof::Prover;
use crate::rithmomachia::bitsets::PieceSet;
use crate::rithmomachia::{
    Capture, Game, Member, Piece, Position, Rules, Side, Square, Step, Turn, Victory,
};

/// The lengths of the forced wins that a hint looks for, in turns of both sides.
const THREAT_LENGTHS: [usize; 2] = [1, 3];

/// The most positions in one proof, so that a hint never holds up a page.
const NODE_LIMIT: u64 = 400_000;

/// So many moves from a victim, a piece is not said to approach it.
const FAR: i32 = 6;

/// The chief merit of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins the game.
    Wins,
    /// It takes a piece or a layer. The squares are those after the turn's move.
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
    let (rules, before) = (game.rules(), game.position());
    let enemy = Prover::new(game, !before.to_play()).limited_to(NODE_LIMIT);
    let (passed, after) = (before.with_side_to_play(!before.to_play()), before.after(rules, turn));
    THREAT_LENGTHS.into_iter().find_map(|length| {
        let mut threats = passed.turns(rules, game.victory()).into_iter();
        let threat =
            threats.find(|&threat| enemy.wins(&passed.after(rules, threat), length - 1))?;
        (!enemy.wins(&after, length) && !enemy.gave_up()).then_some(Reason::Parries(threat))
    })
}

/// Whether a turn that parries nothing still decides the game.
fn forced(game: &Game, turn: Turn) -> Option<Reason> {
    let (side, after) =
        (game.position().to_play(), |turn| game.position().after(game.rules(), turn));
    let [own, enemy] = [side, !side].map(|side| Prover::new(game, side).limited_to(NODE_LIMIT));
    let is_only_defence = |length| {
        let loses = |other| enemy.wins(&after(other), length);
        let turns = game.legal_turns();
        turns.len() > 1
            && turns.into_iter().all(|other| loses(other) == (other != turn))
            && !enemy.gave_up()
    };
    if THREAT_LENGTHS.into_iter().any(|length| own.wins(&after(turn), length + 1)) {
        Some(Reason::ForcesWin)
    } else {
        THREAT_LENGTHS.into_iter().any(is_only_defence).then_some(Reason::OnlyDefence)
    }
}

/// The reason that shows in the positions before and after a turn.
pub(super) fn visible_reason(game: &Game, turn: Turn) -> Reason {
    let (rules, victory, before) = (game.rules(), game.victory(), game.position());
    let (side, after) = (before.to_play(), before.after(rules, turn));
    if matches!(turn, Turn::Pay | Turn::Yield) {
        return Reason::CheaperLoss;
    }
    if after.turns(rules, victory).is_empty() {
        return Reason::Wins;
    }
    if let Some(&capture) = before.captures_in(rules, turn).first() {
        let demands = turn.is_demand();
        return if demands { Reason::Demands(capture) } else { Reason::Captures(capture) };
    }
    let Some((step, mover)) = turn.step().and_then(|s| Some((s, before.piece_at(s.from)?))) else {
        return Reason::Regroups;
    };
    let highest = |set: PieceSet| {
        set.map(|piece| before.board.current(piece)).max_by_key(|piece| piece.number())
    };
    let saved = victims(before, rules, !side) - victims(&after, rules, !side);
    let threatened = victims(&after, rules, side) - victims(before, rules, side);
    let forward = (step.to.rank() - step.from.rank()) * if side == Side::Even { 1 } else { -1 };
    let in_prospect = || {
        let prospects = before.prospects(rules, victory, side, 3);
        prospects.iter().flat_map(|prospect| &prospect.members).any(|member| match *member {
            Member::Home(piece, _) => piece == mover && forward > 0,
            Member::Arrived(piece, _) => piece == mover && step.to.ranks_short(side) == 0,
            _ => false,
        })
    };
    if before.triumph(rules, victory, !side).is_some()
        && after.triumph(rules, victory, !side).is_none()
    {
        Reason::StopsTriumph
    } else if after.triumph(rules, victory, side).is_some() {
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

/// The pieces that `side` could attack if it were to play.
fn victims(position: &Position, rules: Rules, side: Side) -> PieceSet {
    let position = position.with_side_to_play(side);
    // No prisoners win this victory, so the turns go on.
    let turns = position.turns(rules, Victory::Praestantissima).into_iter();
    let captures = turns.flat_map(|turn| position.captures_in(rules, turn));
    captures.filter_map(|capture| position.piece_at(capture.victim)).collect()
}

/// The enemy that is now fewest moves from being taken, among those whose post the mover has neared.
fn approached(after: &Position, rules: Rules, mover: Piece, step: Step) -> Option<Piece> {
    let terrain = Terrain::new(&after.board, rules);
    let is_nearer = |(piece, post)| {
        let moves = |from: Square| terrain.direct(mover, post)[from.index()];
        piece == mover && moves(step.to) < moves(step.from)
    };
    let hunts = terrain.hunts(mover.side(), Settings::FULL_SIGHT).into_iter();
    let neared = hunts.filter(|hunt| hunt.moves < FAR && hunt.posts().any(is_nearer));
    neared.min_by_key(|hunt| hunt.moves).map(|hunt| hunt.victim)
}
