//! The coach on the board: its marks and warnings, and the piece that is being studied.

use super::BattleState;
use super::coaching::Study;
use crate::coach::{self, Threat};
use crate::model::{Context, Input};
use crate::rithmomachia::{Game, Position, Square, Step};
use crate::route::Coach;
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
        if !self.coaching.has_marks() || is_enemy.is_none() || was_let_go || is_busy {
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
            // If the one can never take the other, the refusal says why.
            if by_held.is_none() && self.selection.refusal.is_some() && held.is_some() {
                return;
            }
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

    fn may_move(&self) -> bool {
        self.is_local_turn() && self.shown_position().demand().is_none()
    }

    fn is_coaching_turn(&self) -> bool {
        self.coaching.has_marks() && self.may_move()
    }

    pub(super) fn choose_coach(&mut self, coach: Coach, cx: &mut Context) {
        self.coaching.choose(coach, cx);
        self.note_marks();
    }

    /// Marks are help from the player's second turn on. Until then they may still be put away.
    pub(super) fn note_marks(&mut self) {
        let is_midway = self.record.game.turns().len() > 1 && !self.record.is_over();
        self.save_file.is_unaided &= !(is_midway && self.coaching.has_marks());
    }

    /// That there is a capture or a danger, while the coach leaves it to be found.
    pub fn riddle(&self) -> Option<Phrase> {
        let is_due =
            self.coaching.coach == Coach::Find && !self.coaching.is_asked && self.may_move();
        let game = is_due.then_some(&self.record.game)?;
        let capture = (!coach::captors(game).is_empty()).then(|| say!("find-capture"));
        capture.into_iter().chain(self.danger(|_| Some(say!("find-danger")))).reduce(Phrase::then)
    }

    pub(super) fn ask_where(&mut self, cx: &mut Context) {
        if self.riddle().is_some() {
            self.coaching.is_asked = true;
            self.let_go();
            self.note_help(cx);
            self.remark = self.chances().into_iter().chain(self.dangers()).reduce(Phrase::then);
        }
    }

    /// Tells of the pieces in danger, if there are any, and whether losing one would lose the game.
    fn danger(&self, tell: impl Fn(&[Square]) -> Option<Phrase>) -> Option<Phrase> {
        let (game, side) = (&self.record.game, self.local_side());
        let threats = coach::threats(game.position(), game.rules(), side);
        let squares: Vec<_> = threats.iter().map(|threat| threat.capture.victim).collect();
        let told = (!squares.is_empty()).then(|| tell(&squares))??;
        let theirs = game.position().with_side_to_play(!side);
        let wins = |threat: &Threat| {
            theirs.after(game.rules(), threat.turn).winner(game.victory()) == Some(!side)
        };
        Some(if threats.iter().any(wins) { told.then(say!("coach-fatal")) } else { told })
    }

    fn dangers(&self) -> Option<Phrase> {
        self.danger(|squares| text::coach::dangers(self.record.game.position(), squares))
    }

    fn chances(&self) -> Option<Phrase> {
        text::coach::chances(self.record.game.position(), &coach::captors(&self.record.game))
    }

    /// Before a piece is touched: what is in danger, or else what can capture.
    pub(super) fn warning(&self) -> Option<Phrase> {
        self.is_coaching_turn().then(|| self.dangers().or_else(|| self.chances()))?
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
