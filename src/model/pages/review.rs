//! Going through a saved game while the engine weighs it, one position at a time.

use std::rc::Rc;

use crate::coach;
use crate::engine::hint_reason;
use crate::model::{Action, Context, Effects, ReviewAction};
use crate::record::{BattleRecord, Opponent, Played};
use crate::review::{ANALYSIS, Consequence, Review, Slip};
use crate::rithmomachia::{Position, Turn};
use crate::scene::{BattleScene, Proof};
use crate::text::{Phrase, battle, review, say};

/// The page is drawn anew this often at most while the engine works, however long the game.
const MOST_DRAWINGS: usize = 50;

/// The engine's progress is kept apart from what is drawn, which it would otherwise copy at each reply.
pub struct Reviewing {
    progress: Review,
    pub reviewer: Rc<Reviewer>,
}

impl Reviewing {
    pub(in crate::model) fn open(
        id: String,
        played: Played,
        effects: &mut Effects,
    ) -> Option<Reviewing> {
        let Played::Battle(record) = played else { return None };
        let (progress, shown) = (Review::new(record.game.clone()), record.game.turns().len());
        let (record, review) = (record.into(), progress.clone().into());
        let reviewer = Reviewer { id, record, review, slips: Vec::new(), shown, stalled: false };
        let reviewing = Reviewing { progress, reviewer: reviewer.into() };
        (shown > 0).then(|| reviewing.ask(effects))?;
        Some(reviewing)
    }

    fn ask(&self, effects: &mut Effects) {
        if let Some(game) = self.progress.wanted() {
            effects.ask(game, ANALYSIS, |reply| ReviewAction::Analysed(reply).into());
        }
    }

    pub(in crate::model) fn update(&mut self, action: ReviewAction, cx: &mut Context) {
        let count = self.progress.game.turns().len();
        match action {
            ReviewAction::Show(turns) => {
                Rc::make_mut(&mut self.reviewer).shown = turns.min(count);
                (cx.dialog, cx.notices.announcement) = (None, self.reviewer.advice());
            }
            ReviewAction::Analysed(Some(reply)) => {
                self.progress.hear(reply);
                let is_due = self.progress.analysed().is_multiple_of(count.div_ceil(MOST_DRAWINGS));
                if is_due || self.progress.wanted().is_none() {
                    Rc::make_mut(&mut self.reviewer).adopt(self.progress.clone());
                }
                self.ask(&mut cx.effects);
            }
            ReviewAction::Analysed(None) => Rc::make_mut(&mut self.reviewer).stalled = true,
            ReviewAction::Retry if self.reviewer.stalled => {
                Rc::make_mut(&mut self.reviewer).stalled = false;
                self.ask(&mut cx.effects);
            }
            ReviewAction::Retry => {}
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Reviewer {
    /// The saved game's id.
    pub id: String,
    pub record: Rc<BattleRecord>,
    pub review: Rc<Review>,
    /// Each with its turn's number, which is also the value of `shown` that shows it.
    pub slips: Vec<(usize, Slip)>,
    /// The number of turns that the board shows.
    pub shown: usize,
    /// The engine could not be loaded.
    stalled: bool,
}

impl Reviewer {
    fn adopt(&mut self, review: Review) {
        self.review = review.into();
        let numbers = 1..=self.record.game.turns().len();
        self.slips = numbers.filter_map(|number| Some((number, self.slip(number)?))).collect();
    }

    /// The slip in the turn with this number, from 1, unless the reader's opponent made it.
    fn slip(&self, number: usize) -> Option<Slip> {
        let before = number.checked_sub(1)?;
        let mover = self.record.game.positions()[before].to_play();
        let is_own = self.record.opponent == Opponent::Human
            || self.record.is_watched()
            || mover == self.record.side;
        self.review.slip(before).filter(|_| is_own)
    }

    /// A blunder is shown with the enemy's answer, and any other slip gives way to the better turn.
    pub fn scene(&self) -> BattleScene {
        let game = &self.record.game;
        let mut scene = BattleScene::after(game, self.shown);
        let Some(slip) = self.slip(self.shown) else { return scene };
        let before = self.shown - 1;
        match (slip, self.review.answer(before), self.review.best(before)) {
            (Slip::Blunder, Some(answer), _) => {
                self.stage(&mut scene, &game.positions()[self.shown], answer);
                self.mark_consequence(&mut scene, before, answer);
            }
            (Slip::MissedWin | Slip::MissedCapture, _, Some(best)) => {
                self.stage(&mut scene, &game.positions()[before], best);
                (scene.last, scene.pointed) = (scene.slide, Vec::new());
                scene.victims = coach::victims_of(&game.positions()[before], game.rules(), best);
            }
            _ => {}
        }
        scene
    }

    /// Marks what the enemy's answer takes or threatens, and the turn that would have been better.
    fn mark_consequence(&self, scene: &mut BattleScene, before: usize, answer: Turn) {
        let (game, rules) = (&self.record.game, self.record.game.rules());
        let (mover, position) = (game.positions()[before].to_play(), &game.positions()[before + 1]);
        let answered = position.after(rules, answer);
        match self.review.consequence(before) {
            Some(Consequence::Threats(_)) => {
                (scene.position, scene.slide, scene.arrow) =
                    (answered.clone(), answer.step(), None);
                scene.warn(&answered, mover, None);
            }
            Some(Consequence::TriumphThreat(_)) => {
                scene.row = answered.triumph(rules, game.victory(), !mover)
            }
            _ => scene.endangered = coach::victims_of(position, rules, answer),
        }
        scene.reply = scene.arrow.take();
        let Some(better) = self.review.best(before) else { return };
        let mut then = game.clone();
        then.truncate(before);
        let mut advice = BattleScene::of(then.position().clone(), rules);
        advice.explain(better, hint_reason(&then, better), game.victory());
        (scene.arrow, scene.pointed) = (advice.arrow, [advice.pointed, advice.endangered].concat());
    }

    /// Draws a turn that was open in a position: its move, and its arithmetic or its triumph.
    fn stage(&self, scene: &mut BattleScene, position: &Position, turn: Turn) {
        let game = &self.record.game;
        scene.prove(Proof::of_turn(position, game.rules(), turn));
        // The arithmetic holds on the board after the move, where an arrow would hide the number.
        (scene.position, scene.slide, scene.arrow) = match scene.proof {
            Some(_) => (position.after_step_of(turn), turn.step(), None),
            None => (position.clone(), None, turn.step()),
        };
        scene.triumph = position
            .triumph(game.rules(), game.victory(), position.to_play())
            .filter(|_| turn == Turn::Triumph);
    }

    pub fn status(&self) -> Phrase {
        if self.stalled {
            return say!("remark-engine-failed");
        }
        let (record, game) = (&self.record, &self.record.game);
        let Some(last) = self.shown.checked_sub(1) else { return say!("describe-no-turn") };
        let (before, turn) = (&game.positions()[last], game.turns()[last]);
        let mover = battle::player(record, before.to_play());
        match (self.slip(self.shown), battle::ending(record)) {
            (Some(slip), _) => {
                let verdict = say!(format!("slip-{}", slip.id()));
                say!("review-played", verdict = verdict, turn = turn).by(&mover)
            }
            (None, Some(ending)) if self.shown == game.turns().len() => ending,
            (None, _) => battle::turn(before, game.rules(), turn, &mover),
        }
    }

    /// For the slip in view: what it allowed, and what was better.
    pub fn advice(&self) -> Option<Phrase> {
        let (slip, before) = (self.slip(self.shown)?, self.shown - 1);
        let mut game = self.record.game.clone();
        let played = game.turns()[before];
        game.truncate(before);
        let better = review::better(&game, played, self.review.best(before)?);
        let allows_triumph = matches!(
            self.review.consequence(before),
            Some(Consequence::Triumph(_) | Consequence::TriumphThreat(_))
        );
        let allowed = review::allowed(&self.record, &self.review, before)
            .filter(|_| slip == Slip::Blunder || allows_triumph);
        Some(allowed.into_iter().fold(better, |better, allowed| allowed.then(better)))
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

    pub fn choice(&self) -> Option<(Phrase, Action)> {
        if self.stalled {
            return Some((say!("button-retry"), ReviewAction::Retry.into()));
        }
        let (label, next) = match self.slips.iter().find(|(number, _)| *number > self.shown) {
            Some(next) => (say!("review-next"), next),
            None => (say!("review-first"), self.slips.first()?),
        };
        Some((label, ReviewAction::Show(next.0).into()))
    }
}
