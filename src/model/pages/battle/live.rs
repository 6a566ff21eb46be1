//! A battle whose record is a live room's.

use super::BattleState;
use crate::model::{Action, BattleAction, Context};
use crate::record::BattleRecord;
use crate::text::{Phrase, say};

/// The most new turns that are announced: a ransom's answer and a turn. More are applied silently.
const MOST_TOLD: usize = 2;

impl BattleState {
    /// Whether anyone at this screen plays, or only watches.
    pub fn has_player(&self) -> bool {
        self.live.as_ref().is_none_or(|live| live.seat.is_some())
    }

    /// Takes the room's record, and makes its latest turns known.
    pub(in crate::model) fn follow(&mut self, record: BattleRecord, cx: &mut Context) {
        let (old, new) = (self.record.game.turns(), record.game.turns());
        let has_moved = old != new || self.record.parting != record.parting;
        for &turn in new.strip_prefix(old).filter(|news| news.len() <= MOST_TOLD).unwrap_or(&[]) {
            self.enter(turn, cx);
        }
        self.record = record;
        if has_moved {
            self.viewed = self.viewed.filter(|&turns| turns < self.record.game.turns().len());
            self.changed(cx);
        }
    }

    /// The status line. The room's own status shows only while the player is not busy with the board.
    pub(in crate::model) fn status_in_room(&self) -> Phrase {
        let is_idle = self.selection.is_idle() && self.viewed.is_none() && self.remark.is_none();
        let live = self.live.as_ref().filter(|_| is_idle && self.study_told().is_none());
        live.into_iter().fold(self.status(), |own, live| live.status(own))
    }

    /// `None` where the board's own buttons serve.
    pub(super) fn choices_in_room(&self) -> Option<Vec<(Phrase, Action)>> {
        let live = self.live.as_ref().filter(|_| self.selection.is_idle())?;
        if self.viewed.is_some() {
            let latest = BattleAction::View(self.record.game.turns().len());
            return Some(vec![(say!("button-latest"), latest.into())]);
        }
        let is_awaited = self.is_local_turn() || self.is_offered_draw();
        (!is_awaited || !live.choices.is_empty()).then(|| live.choices.clone())
    }
}
