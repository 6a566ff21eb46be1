//! The card on which a battle ends.

use super::BattleState;
use crate::rithmomachia::{Outcome, Piece, Side, Square, Turn};
use crate::text::{Phrase, battle, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub result: Phrase,
    /// The prisoners that won.
    pub spoils: Vec<Piece>,
    /// Why it ended so.
    pub cause: Option<Phrase>,
    pub best_capture: Option<Phrase>,
    /// Where the last turn happened, which the card keeps clear of.
    pub scene: Option<Square>,
}

impl BattleState {
    pub fn ending(&self) -> Option<Ending> {
        let (record, game) = (&self.record, &self.record.game);
        let is_due = self.viewed.is_none() && !self.is_ending_closed;
        let (result, cause) = is_due.then(|| battle::result(record))??;
        let spoils = match game.outcome() {
            Some(Outcome::Victory(winner)) if !game.victory().is_proper() => {
                game.position().spoils(winner).collect()
            }
            _ => Vec::new(),
        };
        let last = game.turns().last();
        let scene = self.takings_shown().first().map(|taking| taking.square);
        let scene = scene.or_else(|| last.copied().and_then(Turn::step).map(|step| step.to));
        Some(Ending { result, spoils, cause, best_capture: self.best_capture(), scene })
    }

    /// The highest number that the reader took or, if they took none, that anyone did.
    fn best_capture(&self) -> Option<Phrase> {
        let is_reader = |side: Side| battle::player(&self.record, side).you;
        let takings = (0..self.record.game.turns().len()).flat_map(|index| self.takings(index));
        let captures = takings.filter_map(|taking| {
            let number = taking.layer.unwrap_or(taking.victim).number();
            Some((is_reader(!taking.victim.side()), number, taking.capture?))
        });
        let (is_own, number, capture) =
            captures.max_by_key(|&(is_own, number, _)| (is_own, number))?;
        let (method, sum) = (battle::method(capture), battle::arithmetic(capture));
        Some(say!("end-best", own = is_own, number = number, method = method, sum = sum))
    }
}
