//! The computer as a player: its turns, its hints and its answer to an offer of a draw.

use super::BattleState;
use super::state::{Computer, PAUSE};
use crate::engine::{self, Level, Reply, Task};
use crate::model::{Action, BattleAction, Context};
use crate::record::{Opponent, Parting};
use crate::scene::CAPTURE_TIME;
use crate::text::say;

/// The computer waits at least this long, in milliseconds, so that the last turn can be seen.
const AFTER_MOVE: u32 = 450;
/// The pace of a kiosk's game, and the pause before its next.
const SHOW_PACE: u32 = 900;
const AFTER_SHOW: u32 = 6000;

const ADVICE: Task = Task::Analyse { nodes: 150_000 };

impl BattleState {
    pub fn is_computer_silent(&self) -> bool {
        self.computer == Computer::Silent
    }

    pub(super) fn prompt_computer(&mut self, cx: &mut Context) {
        self.computer = Computer::Idle;
        let game = &self.record.game;
        let level = match self.record.opponent {
            _ if self.record.is_over() && cx.settings.is_attract => {
                return cx.effects.after(PAUSE, AFTER_SHOW, Action::PlayAgain);
            }
            _ if self.record.is_over() => return,
            _ if cx.settings.is_attract => Level::ALL[1],
            Opponent::Computer(level) if game.position().to_play() != self.record.side => level,
            _ => return,
        };
        let captures = game.last_turn().map_or(0, |(before, turn)| {
            before.takings(game.rules(), turn).len().max(turn.victim().is_some().into())
        });
        let pause = match captures {
            0 if cx.settings.is_attract => SHOW_PACE,
            0 => AFTER_MOVE,
            _ => CAPTURE_TIME * captures as u32,
        };
        let chosen = self.scripted_reply();
        self.computer = Computer::Thinking { chosen, rested: false };
        if chosen.is_none() {
            let task = Task::Play { level, seed: cx.device.random() };
            cx.effects.ask(game, task, |reply| BattleAction::Replied(reply).into());
        }
        cx.effects.after(PAUSE, pause, BattleAction::Rested);
    }

    /// Takes the engine's reply, or with `None` the end of the pause.
    pub(super) fn hear_computer(&mut self, reply: Option<Option<Reply>>, cx: &mut Context) {
        let Computer::Thinking { chosen, rested } = &mut self.computer else { return };
        match reply {
            None => *rested = true,
            Some(Some(reply)) => *chosen = Some(reply.turn),
            Some(None) => return self.computer = Computer::Silent,
        }
        if let (Some(turn), true) = (*chosen, *rested) {
            self.computer = Computer::Silent;
            self.play(turn, cx);
        }
    }

    pub(super) fn ask_hint(&mut self, cx: &mut Context) {
        cx.dialog = None;
        if self.is_local_turn() {
            cx.effects.stop_engine();
            self.note_help(cx);
            self.remark = Some(say!("remark-seeking-hint"));
            cx.effects.ask(&self.record.game, ADVICE, |reply| BattleAction::Hinted(reply).into());
        }
    }

    pub(super) fn hear_hint(&mut self, reply: Option<Reply>) {
        self.let_go();
        self.hint =
            reply.map(|Reply { turn, .. }| (turn, engine::hint_reason(&self.record.game, turn)));
        self.remark = self.hint.is_none().then(|| say!("remark-engine-failed"));
    }

    pub(super) fn ask_judgement(&mut self, cx: &mut Context) {
        if self.is_local_turn() {
            cx.effects.stop_engine();
            self.remark = Some(say!("remark-weighing-draw"));
            cx.effects.ask(&self.record.game, ADVICE, |reply| BattleAction::Judged(reply).into());
        }
    }

    pub(super) fn hear_judgement(&mut self, reply: Option<Reply>, cx: &mut Context) {
        match reply.map(|reply| engine::accepts_draw(&self.record.game, !self.record.side, &reply))
        {
            Some(true) => self.part(Parting::DrawAgreed, cx),
            Some(false) => self.remark = Some(say!("remark-draw-declined")),
            None => self.remark = Some(say!("remark-engine-failed")),
        }
    }
}
