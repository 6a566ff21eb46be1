//! What the page shows: the board, and the line above it.

use super::BattleState;
use crate::coach::{self, Imbalance};
use crate::record::Opponent;
use crate::rithmomachia::{Prospect, Side, Taking};
use crate::scene::BattleScene;
use crate::text::{self, Phrase, battle, say};

const PROSPECTS_SHOWN: usize = 4;

impl BattleState {
    /// The easiest progressions for a side, under a proper victory.
    pub fn prospects(&self, side: Side) -> Vec<Prospect> {
        let game = &self.record.game;
        match game.victory().is_proper() {
            true => game.positions()[self.shown()].prospects(
                game.rules(),
                game.victory(),
                side,
                PROSPECTS_SHOWN,
            ),
            false => Vec::new(),
        }
    }

    pub fn scene(&self) -> BattleScene {
        let (game, is_open) = (&self.record.game, self.is_local_turn());
        let mut scene = match is_open {
            true => self.selection.scene(game, self.coaching.has_marks()),
            false => BattleScene::after(game, self.shown()),
        };
        if let Some(prospect) =
            self.pointed.and_then(|(side, index)| self.prospects(side).into_iter().nth(index))
        {
            scene.pointed.extend(prospect.members.iter().filter_map(|member| member.square()));
        }
        match self.hint.filter(|_| is_open) {
            Some((turn, reason)) if self.selection.is_idle() => {
                scene.explain(turn, reason, game.victory())
            }
            Some((turn, _)) if scene.position == *game.position() => scene.arrow = turn.step(),
            _ => {}
        }
        self.add_marks(&mut scene);
        scene
    }

    /// What the last turn on the board took.
    pub fn takings_shown(&self) -> Vec<Taking> {
        self.shown().checked_sub(1).map_or(Vec::new(), |last| self.takings(last))
    }

    /// What the turn with this index took.
    pub fn takings(&self, index: usize) -> Vec<Taking> {
        let game = &self.record.game;
        match game.was_plain(index) {
            true => Vec::new(),
            false => game.positions()[index].takings(game.rules(), game.turns()[index]),
        }
    }

    /// The line at one end of a screen that lies between the players.
    pub fn status_for(&self, side: Side) -> Phrase {
        match side == self.acting_side() || self.record.is_over() || self.awaits_answer() {
            true => self.status(),
            false => {
                let turn = say!("status-turn").by(&battle::player(&self.record, !side));
                self.last_result().into_iter().fold(turn, |turn, result| result.then(turn))
            }
        }
    }

    /// Whether an offer of a draw stands, and no piece has been taken up to play on instead.
    pub(super) fn awaits_answer(&self) -> bool {
        self.is_offered_draw() && self.selection.is_idle()
    }

    /// The side whose answer or turn is awaited.
    pub fn acting_side(&self) -> Side {
        let offered = self.record.offer().filter(|_| self.awaits_answer());
        offered.map_or(self.local_side(), |offering| !offering)
    }

    /// The player whom the words and cards on the board face, on a screen that lies between two.
    pub fn reader(&self) -> Side {
        self.record.winner().filter(|_| self.viewed.is_none()).unwrap_or(self.acting_side())
    }

    pub fn status(&self) -> Phrase {
        let (record, game) = (&self.record, &self.record.game);
        if let Some(told) = self.study_told().filter(|_| self.remark.is_none()) {
            return told;
        }
        if let Some(turns) = self.viewed {
            return say!("status-viewing", shown = turns, count = game.turns().len());
        }
        if let Some(told) = self.remark.as_ref().or(self.selection.refusal.as_ref()) {
            return told.clone();
        }
        let after_result = |next: Phrase| {
            self.last_result().into_iter().fold(next, |next, result| result.then(next))
        };
        if let Some(ending) = battle::ending(record) {
            return if record.parting.is_some() { ending } else { after_result(ending) };
        }
        if let Some(side) = record.offer().filter(|_| self.awaits_answer()) {
            return say!("status-draw-offered").by(&battle::player(record, side));
        }
        let turn = || say!("status-turn").by(&battle::player(record, game.position().to_play()));
        match (record.opponent, self.hint) {
            _ if self.live.is_some() && !self.is_local_turn() => after_result(turn()),
            (Opponent::Friend, _) if !self.is_local_turn() && record.is_received => {
                turn().then(say!("status-await-link"))
            }
            (Opponent::Friend, _) if !self.is_local_turn() => self.share_prompt().0,
            _ if self.is_computer_silent() => say!("remark-engine-failed"),
            _ if !self.is_local_turn() => after_result(say!("status-thinking")),
            (_, Some((hint, reason))) if self.selection.is_idle() => {
                battle::hint(game.position(), hint, reason)
            }
            _ => self.prompt(),
        }
    }

    /// Whose turn it is, with the news of the last turn or else with what to do.
    fn prompt(&self) -> Phrase {
        let (record, game) = (&self.record, &self.record.game);
        let mover = game.position().to_play();
        let turn = say!("status-turn").by(&battle::player(record, mover));
        if !self.selection.is_idle() {
            return turn.then(self.selection.prompt(game, self.coaching.has_marks()));
        }
        let declined =
            record.declined().filter(|&side| side != mover || record.opponent == Opponent::Human);
        let declined =
            declined.map(|side| say!("status-declined").by(&battle::player(record, side)));
        if let Some(imbalance) = self.imbalance().filter(|_| declined.is_none()) {
            let news = self.last_result().unwrap_or_else(|| {
                turn.then(self.selection.prompt(game, self.coaching.has_marks()))
            });
            return news.then(text::coach::imbalance(imbalance));
        }
        let advice =
            battle::shortfall(game.position(), game.victory(), mover).or_else(|| self.riddle());
        match (declined.into_iter().chain(self.last_result()).reduce(Phrase::then), advice) {
            (Some(news), advice) => news.then(advice.unwrap_or(turn)),
            (None, Some(advice)) => turn.then(advice),
            (None, None) => turn.then(self.plain_prompt()),
        }
    }

    /// A capture or a triumph that needs no move comes before the coach's warning.
    fn plain_prompt(&self) -> Phrase {
        let (game, marks) = (&self.record.game, self.coaching.has_marks());
        let is_pressing = !self.selection.choices(game, marks).is_empty()
            || !self.selection.victims(game, marks).is_empty();
        let warning = (!is_pressing).then(|| self.warning()).flatten();
        warning.unwrap_or_else(|| self.selection.prompt(game, marks))
    }

    /// Until the player at this screen has moved: that the terms are against them.
    pub(super) fn imbalance(&self) -> Option<Imbalance> {
        let record = &self.record;
        let is_first_turn = self.is_local_turn() && record.game.turns().len() < 2;
        let found = is_first_turn.then(|| coach::imbalance(&record.terms()))??;
        (found.loser() == self.local_side()).then_some(found)
    }

    /// What the last turn did, if it did more than move.
    fn last_result(&self) -> Option<Phrase> {
        let game = &self.record.game;
        let results = battle::last_turns(game, game.turns().len()).filter_map(|(before, turn)| {
            let mover = battle::player(&self.record, before.to_play());
            battle::turn_result(before, game.rules(), turn, &mover)
        });
        results.reduce(Phrase::then)
    }
}
