//! The review of one line of a study, in words and on the board.

use crate::choice::Choice;
use crate::coach;
use crate::learn::{Lesson, Topic};
use crate::record::{BattleRecord, NodeId, Opponent, StudyRecord};
use crate::review::{Consequence, Review, Slip};
use crate::rithmomachia::{Position, Turn};
use crate::scene::BattleScene;
use crate::text::{Phrase, review, say};

/// A turn's number counts from 1, so it is also its place in `line`.
#[derive(Clone, PartialEq)]
pub struct Reviewer {
    pub line: Vec<NodeId>,
    pub record: BattleRecord,
    pub review: Review,
    /// Each with its turn's number.
    pub slips: Vec<(usize, Slip)>,
}

impl Reviewer {
    /// `None` if the line has no turn.
    pub(super) fn of(study: &StudyRecord, line: Vec<NodeId>) -> Option<Reviewer> {
        let record = study.battle_at(*line.get(1..)?.last()?);
        Some(Reviewer { line, review: Review::new(record.game.clone()), record, slips: Vec::new() })
    }

    /// Takes the engine's progress, and finds the slips in it that are not the reader's opponent's.
    pub(super) fn adopt(&mut self, review: Review) {
        let record = &self.record;
        let is_own = |&before: &usize| {
            record.opponent == Opponent::Human
                || record.is_watched()
                || record.game.positions()[before].to_play() == record.side
        };
        let own = (0..record.game.turns().len()).filter(is_own);
        self.slips = own.filter_map(|before| Some((before + 1, review.slip(before)?))).collect();
        self.review = review;
    }

    /// Marks what the enemy's answer to a blunder takes or threatens.
    pub(super) fn mark_consequence(&self, scene: &mut BattleScene, number: usize) {
        let Some(answer) = self.review.answer(number - 1) else { return };
        let (rules, victory) = (self.record.game.rules(), self.record.game.victory());
        let (position, enemy) = (scene.position.clone(), scene.position.to_play());
        let answered = position.after(rules, answer);
        scene.suggest(answer);
        (scene.reply, scene.endangered) = (scene.arrow.take(), std::mem::take(&mut scene.pointed));
        match self.review.consequence(number - 1) {
            Some(Consequence::Triumph(_)) => scene.row = position.triumph(rules, victory, enemy),
            Some(Consequence::TriumphThreat(_)) => {
                scene.row = answered.triumph(rules, victory, enemy)
            }
            Some(Consequence::Threats(pieces)) => {
                scene.endangered =
                    pieces.iter().map(|&piece| position.board.square(piece)).collect()
            }
            _ => {}
        }
    }

    /// What a slip allowed or passed over. It does not give the better turn away.
    pub(super) fn fault(&self, number: usize, slip: Slip) -> Phrase {
        let allows_triumph = matches!(
            self.review.consequence(number - 1),
            Some(Consequence::Triumph(_) | Consequence::TriumphThreat(_))
        );
        let allowed = review::allowed(&self.record, &self.review, number - 1);
        (allowed.filter(|_| slip == Slip::Blunder || allows_triumph))
            .unwrap_or_else(|| say!("review-missed", wins = slip == Slip::MissedWin))
    }

    /// The lesson on what a slip missed, or on what it allowed.
    pub(super) fn lesson(&self, number: usize, slip: Slip) -> Lesson {
        let (game, rules) = (&self.record.game, self.record.game.rules());
        let [before, after] = [number - 1, number].map(|turns| &game.positions()[turns]);
        let topic_of = |position: &Position, turn: Turn| match turn {
            Turn::Triumph => Some(Topic::Triumph),
            Turn::Pay | Turn::Yield => Some(Topic::Ransom),
            _ if turn.is_demand() => Some(Topic::Ransom),
            _ => Topic::from_id(position.captures_in(rules, turn).first()?.method.id()),
        };
        let missed = self.review.best(number - 1).and_then(|best| topic_of(before, best));
        let allowed = self.review.answer(number - 1).and_then(|answer| {
            let threats = || coach::threats(&after.after(rules, answer), rules, before.to_play());
            let threatened = || Topic::from_id(threats().first()?.capture.method.id());
            topic_of(after, answer).or_else(threatened)
        });
        let topic = if slip == Slip::Blunder { allowed.or(missed) } else { missed.or(allowed) };
        let topic = topic.or(game.victory().is_proper().then_some(Topic::Triumph));
        topic.and_then(|topic| Lesson::on(topic, rules)).unwrap_or(Lesson::Victories)
    }

    /// How far the engine has come, or what it found.
    pub fn summary(&self) -> Phrase {
        let count = self.record.game.turns().len();
        match self.review.wanted() {
            // A turn is weighed once the positions before and after it are.
            Some(_) => say!(
                "review-working",
                done = self.review.analysed().saturating_sub(1),
                count = count
            ),
            None => (review::final_triumph(&self.review).into_iter())
                .fold(say!("review-found", count = self.slips.len()), Phrase::then),
        }
    }

    /// The first slip after so many turns, or else the first of all, and the words that lead to it.
    pub(super) fn next_slip(&self, turns: usize) -> Option<(Phrase, NodeId)> {
        let (label, (number, _)) = match self.slips.iter().find(|(number, _)| *number > turns) {
            Some(next) => (say!("review-next"), next),
            None => (say!("review-first"), self.slips.first()?),
        };
        Some((label, self.line[*number]))
    }
}
