//! What comes of a review: marks on the tree, practice, and a second try at each mistake.

use std::rc::Rc;

use super::{Mode, StudyState};
use crate::engine::{Reply, hint_reason};
use crate::learn::Exercise;
use crate::model::saved::practice;
use crate::model::{Context, Sound};
use crate::record::Glyph;
use crate::review::{Review, Slip};
use crate::rithmomachia::Turn;
use crate::text::{Phrase, say};

impl StudyState {
    pub(super) fn adopt(&mut self, review: Review, cx: &mut Context) {
        let Some(reviewer) = self.reviewer.as_mut().map(Rc::make_mut) else { return };
        reviewer.adopt(review);
        if reviewer.review.wanted().is_some() {
            return;
        }
        for &(number, slip) in &reviewer.slips {
            let id = reviewer.line[number];
            let glyph = if slip == Slip::MissedCapture { Glyph::Mistake } else { Glyph::Blunder };
            Rc::make_mut(&mut self.record).tree[id].annotation.glyph.get_or_insert(glyph);
            let best = reviewer.review.best(number - 1).filter(|_| slip != Slip::Blunder);
            let game = &reviewer.review.game;
            if self.own_game.starts_with(&game.turns()[..number])
                && game.was_plain(number - 1)
                && let Some(missed) = best.and_then(|best| Exercise::missed(game, number - 1, best))
            {
                practice::add_once(&mut cx.storage, &missed);
            }
        }
        cx.notices.announce(reviewer.summary());
        // A review alone is no work of the user's, and makes no new save.
        if self.save_file.saved_id().is_some() {
            self.save(cx);
        }
    }

    /// The number of the turn in view, if the review finds it a mistake.
    pub(super) fn slip_in_view(&self) -> Option<(usize, Slip)> {
        let (reviewer, number) = (self.reviewer.as_ref()?, self.game.turns().len());
        let slip = reviewer.slips.iter().find(|&&(own, _)| own == number);
        slip.copied().filter(|_| reviewer.line[number] == self.at)
    }

    pub(super) fn try_again(&mut self, cx: &mut Context) {
        if let Some(before) = self.slip_in_view().and(self.record.tree[self.at].parent()) {
            self.show(before);
            self.mode = Mode::Retrying { trial: None, revealed: None };
            cx.dialog = None;
        }
    }

    pub(super) fn reveal(&mut self, cx: &mut Context) {
        if let Mode::Retrying { .. } = self.mode {
            self.show(self.at);
            let turns = self.game.turns().len();
            let best = self.reviewer.as_ref().and_then(|reviewer| reviewer.review.best(turns));
            let revealed = best.map(|turn| (turn, hint_reason(&self.game, turn)));
            self.mode = Mode::Retrying { trial: None, revealed };
            cx.notices.announcement = self.verdict();
        }
    }

    /// The engine's own turn is right at once. Any other has to be weighed.
    pub(super) fn attempt(&mut self, turn: Turn, cx: &mut Context) {
        let Some(reviewer) = &self.reviewer else { return };
        let turns = self.game.turns().len();
        if reviewer.review.game.turns().get(turns) == Some(&turn) {
            self.remark = Some(say!("retry-same"));
        } else if self.revealed() == Some(turn) {
            self.play(turn, cx);
        } else if reviewer.review.best(turns) == Some(turn) {
            self.praise(turn, say!("retry-best"), cx);
        } else {
            self.judge(reviewer.review.trying(turns, turn), cx);
        }
    }

    pub(super) fn weigh(&mut self, reply: Reply, cx: &mut Context) {
        if let Mode::Retrying { trial: Some(trial), .. } = &self.mode {
            let mut trial = Review::clone(trial);
            trial.hear(reply);
            self.judge(trial, cx);
        }
    }

    fn judge(&mut self, tried: Review, cx: &mut Context) {
        let Mode::Retrying { trial, .. } = &mut self.mode else { return };
        let (turns, turn) = (self.game.turns().len(), tried.game.turns()[self.game.turns().len()]);
        *trial = None;
        if tried.wanted().is_some() {
            *trial = Some(tried.into());
        } else if tried.is_sound(turns) {
            self.praise(turn, say!("retry-good"), cx);
        } else {
            self.remark = Some(say!("retry-wrong", turn = turn));
        }
    }

    fn praise(&mut self, turn: Turn, praise: Phrase, cx: &mut Context) {
        self.play(turn, cx);
        self.remark.get_or_insert(praise);
        cx.effects.sound(Sound::Gain);
    }
}
