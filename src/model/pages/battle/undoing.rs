//! Taking turns back, playing them again, and playing on from an earlier one.

use super::BattleState;
use crate::model::Context;
use crate::record::Opponent;
use crate::text::{Phrase, say};

impl BattleState {
    /// How many turns an undo would leave. Against the computer it takes back the reply too.
    fn undo_point(&self) -> Option<usize> {
        let (game, own) = (&self.record.game, self.record.side);
        let mut movers =
            game.positions()[..game.turns().len()].iter().map(|before| before.to_play());
        match self.record.opponent {
            Opponent::Friend if self.record.parting.is_some() => None,
            _ if self.record.parting.is_some() => Some(game.turns().len()),
            Opponent::Human => game.turns().len().checked_sub(1),
            Opponent::Friend | Opponent::Live => {
                (movers.next_back() == Some(own)).then(|| game.turns().len() - 1)
            }
            Opponent::Computer(_) => movers.rposition(|mover| mover == own),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.is_mid_turn()
            || self.live.as_ref().map_or(self.undo_point().is_some(), |live| live.may_undo)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && !self.record.is_over()
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        self.viewed = None;
        if self.is_mid_turn() {
            self.let_go();
        } else if let Some(turns) = self.undo_point() {
            let undone = &self.record.game.turns()[turns..];
            let written = undone.iter().map(|&turn| Phrase::verbatim(turn)).collect();
            if !undone.is_empty() {
                cx.notices.announce(say!("did-undo", turns = Phrase::list(written)));
            }
            self.undone.extend(undone.iter().rev());
            self.rewind(turns, cx);
        }
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        if !self.can_redo() {
            return;
        }
        self.viewed = None;
        while let Some(turn) = self.undone.pop() {
            if !self.enter(turn, cx) || self.is_local_turn() {
                break;
            }
        }
        self.changed(cx);
    }

    pub(super) fn branch(&mut self, cx: &mut Context) {
        if let Some(turns) = self.viewed.take() {
            self.undone.clear();
            cx.dialog = None;
            self.rewind(turns, cx);
        }
    }

    fn rewind(&mut self, turns: usize, cx: &mut Context) {
        let is_one_undo = self.undo_point().is_some_and(|point| point <= turns);
        let forked = cx.library().rewind(&mut self.save_file, self.record.is_over(), is_one_undo);
        self.save_file.is_unaided = false;
        self.record.truncate(turns);
        self.changed(cx);
        self.remark = forked.then(|| say!("remark-branched"));
    }
}
