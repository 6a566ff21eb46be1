//! The coach on the board: its marks and warnings, and the piece that is being studied.

use super::BattleState;
use super::coaching::Study;
use crate::coach;
use crate::model::Input;
use crate::rithmomachia::{Game, Position, Square, Step};
use crate::scene::{BattleScene, Gain, Touch};
use crate::text::{self, Phrase, say};

impl BattleState {
    fn shown_position(&self) -> &Position {
        &self.record.game.positions()[self.shown()]
    }

    /// After an input that made no turn: studies the piece that it touched.
    pub(super) fn study(&mut self, input: &Input) {
        let earlier = self.coaching.study.take();
        let &Input::Board(Touch::Tap(square) | Touch::Lift(square) | Touch::Drop(square)) = input
        else {
            return;
        };
        let (position, player, held) =
            (self.shown_position(), self.local_side(), self.selection.held());
        let is_enemy = position.piece_at(square).map(|piece| piece.side() != player);
        let was_let_go = is_enemy == Some(false) && self.is_local_turn() && held != Some(square);
        let is_busy = self.selection.is_attacking() || position.demand().is_some();
        if !self.coaching.is_on || is_enemy.is_none() || was_let_go || is_busy {
            return;
        }
        if earlier.as_ref().is_some_and(|study| study.square == square) {
            self.coaching.study = earlier;
            self.coaching.show_next_way();
        } else {
            let rules = self.record.game.rules();
            let mut ways = coach::study(position, rules, square, player);
            // Whoever holds a piece and touches an enemy asks about those two.
            let by_held = held.filter(|&held| held != square).and_then(|held| {
                coach::ways_to_take(position, rules, square, held).into_iter().next()
            });
            ways.retain(|way| Some(way) != by_held.as_ref());
            ways.splice(..0, by_held);
            self.coaching.study = Some(Study { square, ways, shown: 0 });
        }
        self.selection.refusal = None;
    }

    /// The open study, in words. `None` if it is of the selected piece and found no way.
    pub(super) fn study_told(&self) -> Option<Phrase> {
        let (study, position) = (self.coaching.study.as_ref()?, self.shown_position());
        match study.ways.get(study.shown) {
            Some(way) => {
                Some(text::coach::way(position, way, self.local_side(), self.is_coaching_turn()))
            }
            None if self.selection.held() == Some(study.square) => None,
            None => Some(say!("way-none", number = position.number_at(study.square))),
        }
    }

    /// The player's pieces that the other side could take.
    pub(super) fn endangered_in(&self, position: &Position) -> Vec<Square> {
        let threats = coach::threats(position, self.record.game.rules(), self.local_side());
        threats.into_iter().map(|threat| threat.capture.victim).collect()
    }

    fn is_coaching_turn(&self) -> bool {
        self.coaching.is_on && self.is_local_turn() && self.shown_position().demand().is_none()
    }

    /// Before a piece is touched: what is in danger, or else what can capture.
    pub(super) fn warning(&self) -> Option<Phrase> {
        let (game, position) = (&self.record.game, self.record.game.position());
        self.is_coaching_turn()
            .then(|| text::coach::dangers(position, &self.endangered_in(position)))?
            .or_else(|| text::coach::chances(position, &coach::captors(game)))
    }

    pub(super) fn add_marks(&self, scene: &mut BattleScene) {
        let game = &self.record.game;
        if self.is_coaching_turn() {
            scene.endangered = self.endangered_in(&scene.position);
            if self.selection.is_idle() {
                scene.captors = coach::captors(game);
            } else if let Some(held) = self.selection.held() {
                scene.endangered.extend(coach::exposed(game, held));
                scene.gains = gains(game, held);
            }
        }
        if let Some(study) = &self.coaching.study {
            // A study has the board to itself.
            scene.prove(None);
            (scene.last, scene.reply) = (None, None);
            scene.arrow.take_if(|hinted| hinted.from != study.square);
            study.ways.get(study.shown).into_iter().for_each(|way| scene.plan(way.clone()));
            scene.pointed.extend(Some(study.square).filter(|&at| Some(at) != scene.selected));
            scene.open_layers(study.square);
        }
    }
}

/// What each capturing move of a piece takes.
fn gains(game: &Game, from: Square) -> Vec<Gain> {
    let (position, gainful, mut gains) = (game.position(), coach::gains(game), Vec::new());
    for turn in game.legal_turns() {
        let is_wanted =
            |step: &Step| step.from == from && gainful.iter().any(|(own, _)| own == step);
        let Some(step) = turn.step().filter(is_wanted) else { continue };
        for capture in position.captures_in(game.rules(), turn) {
            let strikes = capture.method.attackers().contains(&step.to);
            let number =
                if capture.outright { position.number_at(capture.victim) } else { capture.number };
            let gain = Gain { post: step.to, victim: strikes.then_some(capture.victim), number };
            if gainful.contains(&(step, capture.victim)) && !gains.contains(&gain) {
                gains.push(gain);
            }
        }
    }
    gains
}
