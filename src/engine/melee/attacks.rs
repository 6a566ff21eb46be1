//! The turns that take something, found without playing every move.

use super::Melee;
use super::evaluation::Sighting;
use crate::engine::Settings;
use crate::rithmomachia::bitsets::SquareSet;
use crate::rithmomachia::board::Board;
use crate::rithmomachia::suspects::Suspects;
use crate::rithmomachia::{Capture, Side, Square, Step, Turn};

/// How many moves are offered where almost any move of a piece makes the same capture.
const ALIKE: usize = 2;

impl Melee {
    /// Whether the engine is aware of an attack by `side`.
    #[inline]
    pub(super) fn notices(&self, side: Side, capture: &Capture) -> bool {
        self.overlooked != Some(side) && self.settings.sees(capture)
    }

    fn sees_all(&self) -> bool {
        self.settings.sight >= Settings::FULL_SIGHT
    }

    /// Visits attacks of `side`: at least one on each piece that it can take.
    pub(super) fn scout(&self, board: &Board, side: Side, visit: &mut dyn FnMut(Turn)) -> Sighting {
        let mut seen = Sighting::default();
        if self.overlooked == Some(side) {
            return seen;
        }
        let mut note = |turn: Turn| {
            let piece =
                |square: Option<Square>| square.and_then(|at| board.at(at)).into_iter().collect();
            seen.victims |= piece(turn.victim());
            seen.movers |= piece(turn.step().map(|step| step.from));
            visit(turn);
        };
        let suspects = Suspects::new(board, self.rules, side);
        if self.rules.captures_unasked() {
            let unlisted = self.each_unasked(board, side, &suspects, note);
            seen.movers |= unlisted.filter_map(|at| board.at(at)).collect();
        } else {
            suspects.each_named_attack(&mut |turn| {
                let loss = |victim| {
                    board.loss(self.rules, turn, victim, |capture| self.settings.sees(capture))
                };
                if self.sees_all() || turn.victim().is_some_and(|victim| !loss(victim).is_empty()) {
                    note(turn);
                }
            });
        }
        seen
    }

    /// Visits moves that capture automatically. Returns the squares of pieces that may have more of them.
    #[inline]
    fn each_unasked(
        &self,
        board: &Board,
        side: Side,
        suspects: &Suspects,
        mut visit: impl FnMut(Turn),
    ) -> SquareSet {
        let noticed = |capture: &Capture| self.notices(side, capture);
        let attack = |step, victim| Turn::Attack { step: Some(step), victim, ransom: None };
        let takes = |step, victim| {
            !board.loss(self.rules, attack(step, victim), victim, noticed).is_empty()
        };
        let moves_from = |from: Square| {
            let squares = board.at(from).map(|piece| board.destinations(self.rules, piece));
            squares.unwrap_or_default().map(move |to| Step { from, to })
        };
        let mut unlisted = SquareSet::EMPTY;
        let mut offer = |movers: SquareSet, victim| {
            let steps = movers.flat_map(moves_from).filter(|&step| takes(step, victim));
            steps.take(ALIKE).for_each(|step| visit(attack(step, victim)));
            unlisted |= movers;
        };
        let (clear, screened) = suspects.standing();
        for victim in clear.filter(|&victim| !board.struck(self.rules, victim, noticed).is_empty())
        {
            offer(board.occupied_by(side), victim);
        }
        screened.for_each(|victim| offer(suspects.screens(victim), victim));
        suspects.each_opening(&mut |step, victim, is_certain| {
            if is_certain && self.sees_all() || takes(step, victim) {
                visit(attack(step, victim));
            }
        });
        unlisted
    }
}
