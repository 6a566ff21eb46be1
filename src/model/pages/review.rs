//! Going through a saved game while the engine weighs it, one position at a time.

use crate::engine::Reply;
use crate::model::{Action, Context};
use crate::record::{BattleRecord, Opponent, Played};
use crate::review::{ANALYSIS, Review, Slip};
use crate::rithmomachia::Turn;
use crate::route::ReviewOptions;
use crate::scene::{BattleScene, Proof};
use crate::text::{Phrase, battle, learn, say};

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewAction {
    /// Shows the game after so many turns.
    Show(usize),
    Analysed(Option<Reply>),
    /// Asks the engine again after a failure.
    Retry,
}

#[derive(Clone, PartialEq)]
pub struct Reviewer {
    /// The saved game's.
    pub id: String,
    pub record: BattleRecord,
    pub review: Review,
    /// The number of turns that the board shows.
    pub shown: usize,
    /// The engine could not be loaded.
    stalled: bool,
}

impl Reviewer {
    pub(in crate::model) fn open(options: &ReviewOptions, cx: &mut Context) -> Option<Reviewer> {
        let (Played::Battle(record), filing) = cx.load(&options.game.get()?)? else { return None };
        let (review, shown) = (Review::new(record.game.clone()), record.game.turns().len());
        let reviewer = Reviewer { id: filing.id, record, review, shown, stalled: false };
        (shown > 0).then(|| reviewer.ask(cx))?;
        Some(reviewer)
    }

    fn ask(&self, cx: &mut Context) {
        if let Some(game) = self.review.wanted() {
            cx.ask(game, ANALYSIS, |reply| ReviewAction::Analysed(reply).into());
        }
    }

    pub(in crate::model) fn update(&mut self, action: ReviewAction, cx: &mut Context) {
        match action {
            ReviewAction::Show(turns) => {
                self.shown = turns.min(self.record.game.turns().len());
                cx.announcement = self.advice();
            }
            ReviewAction::Analysed(Some(reply)) => {
                self.review.hear(reply);
                self.ask(cx);
            }
            ReviewAction::Analysed(None) => self.stalled = true,
            ReviewAction::Retry if std::mem::take(&mut self.stalled) => self.ask(cx),
            _ => {}
        }
    }

    /// The slip in the turn played after so many, if someone at this screen made it.
    pub fn slip(&self, turns: usize) -> Option<Slip> {
        let mover = self.record.game.positions()[turns].to_play();
        let is_own = self.record.opponent == Opponent::Human || mover == self.record.side;
        self.review.slip(turns).filter(|_| is_own)
    }

    pub fn slips(&self) -> Vec<(usize, Slip)> {
        let turns = 0..self.record.game.turns().len();
        turns.filter_map(|turns| Some((turns, self.slip(turns)?))).collect()
    }

    fn better(&self) -> Option<Turn> {
        self.slip(self.shown).and(self.review.best(self.shown))
    }

    /// Before a blunder, the enemy's best answer to it.
    fn punishment(&self) -> Option<Turn> {
        let (before, after) = match self.record.game.positions().get(self.shown..)? {
            [before, after, ..] => (before.to_play(), after.to_play()),
            _ => return None,
        };
        let is_blunder = self.slip(self.shown) == Some(Slip::Blunder);
        self.review.best(self.shown + 1).filter(|_| is_blunder && before != after)
    }

    /// Before a slip, the board shows the better turn and its arithmetic.
    pub fn scene(&self) -> BattleScene {
        let game = &self.record.game;
        let mut scene = BattleScene::after(game, self.shown);
        if let Some(turn) = self.better() {
            let before = &game.positions()[self.shown];
            (scene.last, scene.slide, scene.fallen) = (None, None, None);
            scene.proof = Proof::of_turn(before, game.rules(), turn);
            scene.victims.extend(turn.victim());
            scene.arrow = turn.step();
            let exposed = self.punishment().and_then(Turn::victim);
            scene.endangered.extend(exposed.filter(|&square| before.piece_at(square).is_some()));
            // The arithmetic holds on the board after the move.
            if scene.proof.is_some() {
                scene.position = before.after_step_of(turn);
                (scene.last, scene.slide, scene.arrow) = (turn.step(), turn.step(), None);
            }
        }
        scene
    }

    pub fn status(&self) -> Phrase {
        let (record, game) = (&self.record, &self.record.game);
        let mover = |turns: usize| battle::player(record, game.positions()[turns].to_play());
        match (self.slip(self.shown), self.shown.checked_sub(1)) {
            _ if self.stalled => say!("remark-engine-failed"),
            (Some(slip), _) => {
                let verdict = say!(format!("slip-{}", slip.id()));
                say!("review-played", verdict = verdict, turn = game.turns()[self.shown])
                    .by(&mover(self.shown))
            }
            (None, None) => say!("describe-no-turn"),
            (None, Some(last)) => (battle::ending(record)
                .filter(|_| last + 1 == game.turns().len()))
            .unwrap_or_else(|| {
                let (before, turn) = (&game.positions()[last], game.turns()[last]);
                battle::turn(before, game.rules(), turn, &mover(last))
            }),
        }
    }

    /// Before a slip: what it allowed, and what was better.
    pub fn advice(&self) -> Option<Phrase> {
        let (turn, mut game) = (self.better()?, self.record.game.clone());
        let after = game.positions()[self.shown + 1].clone();
        game.truncate(self.shown);
        let better = learn::advice(&game, turn);
        let allowed =
            self.punishment().and_then(|answer| learn::allowed(&after, game.rules(), answer));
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
            None => say!("review-found", count = self.slips().len()),
        }
    }

    pub fn choice(&self) -> Option<(Phrase, Action)> {
        if self.stalled {
            return Some((say!("button-retry"), ReviewAction::Retry.into()));
        }
        let slips = self.slips();
        let (label, next) = match slips.iter().find(|(turns, _)| *turns > self.shown) {
            Some(next) => (say!("review-next"), next),
            None => (say!("review-first"), slips.first()?),
        };
        Some((label, ReviewAction::Show(next.0).into()))
    }
}
