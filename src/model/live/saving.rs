//! Keeping storage in step with a room, when another tab or a link may have changed it too.

use super::connection::{Connection, Exit};
use super::{LivePage, Prompt};
use crate::live::{Play, Room};
use crate::model::saved::rooms::Standing;
use crate::model::{Context, LiveAction};
use crate::record::Played;
use crate::text::say;

/// Ticks in which a game that another tab has finished reaches this one.
const TIME_TO_HEAR: u32 = 3;

impl Connection {
    /// A round's game as this device would save it. Only one who sat in it has one.
    fn played(&self, round: u32) -> Option<Played> {
        let room = self.peer.room()?.in_round(round)?;
        let place = room.place_of(self.peer.key())?;
        match &room.play {
            Play::Battle(battle) => Some(Played::Battle(self.battle_record(battle, Some(place)))),
            Play::Ludus(ludus) => Some(Played::Ludus(ludus.record.clone())),
            Play::Class { .. } => None,
        }
    }

    /// The rounds whose saves may be out of date.
    fn unfiled(&self) -> std::ops::RangeInclusive<u32> {
        let latest = self.peer.room().map_or(0, |room| room.moment.round);
        self.stored.round().unwrap_or(latest)..=latest
    }

    fn exit(&self, why: Option<&'static str>, cx: &Context) -> Result<(), Box<Exit>> {
        let exit = |route| Err(Exit { route, why: why.map(|id| say!(id)) }.into());
        self.stored.saved_game(&cx.storage).map_or(Ok(()), exit)
    }

    /// Gives the page to show instead of the room, or the way out of it, if there is either.
    pub(super) fn save(&mut self, cx: &mut Context) -> Result<Option<LivePage>, Box<Exit>> {
        self.stored.read(&mut self.peer, &cx.storage);
        let has_left = self.stored.standing() == Some(Standing::ByLinks);
        if has_left && !self.is_returning {
            self.exit(Some("live-went-by-links"), cx)?;
        }
        self.behind = if self.stored.is_ahead_of(&self.peer) { self.behind.max(1) } else { 0 };
        if self.behind > 0 {
            if self.behind > TIME_TO_HEAR && (self.peer.is_caught_up() || self.is_cut_off) {
                self.exit(None, cx)?;
            }
            return Ok(Some(LivePage::Waiting(None)));
        }
        if self.peer.take_defeat() {
            self.is_beaten = true;
            self.stored.erase(&mut cx.storage);
            cx.notices.show(say!("live-seat-taken"));
        }
        let is_overtaken = self.is_overtaken(cx);
        if !is_overtaken && std::mem::replace(&mut self.filed, self.peer.head()) != self.filed {
            for round in self.unfiled() {
                self.played(round)
                    .into_iter()
                    .for_each(|own| self.stored.save_game(round, own, cx.library()));
            }
        }
        self.is_returning &= is_overtaken;
        self.write((has_left && is_overtaken).then_some(Standing::ByLinks), cx);
        Ok(is_overtaken.then(|| LivePage::Asking(parting())))
    }

    /// Whether a link has taken the saved game further than the room.
    fn is_overtaken(&mut self, cx: &Context) -> bool {
        let round = *self.unfiled().start();
        let Some(saved) = self.stored.changed_save(round, &cx.storage) else { return false };
        let Some(played) = self.played(round) else { return false };
        let is_overtaken = self.stored.is_overtaken(round, &saved, &played);
        if !is_overtaken {
            self.stored.accept_save(round, &cx.storage);
        }
        is_overtaken
    }

    /// One who only watches has nothing to keep.
    fn write(&mut self, standing: Option<Standing>, cx: &mut Context) {
        let has_place = |room: &Room| room.place_of(self.peer.key()).is_some();
        let is_member = self.peer.room().is_some_and(has_place) || self.peer.has_joined_class();
        if is_member || self.peer.asking().is_some() || self.stored.standing().is_some() {
            let was_refused = self.stored.is_refused(&cx.storage);
            self.stored.write(&self.peer, standing, &mut cx.storage);
            if self.stored.is_refused(&cx.storage)
                && !was_refused
                && self.peer.seat().is_some()
                && !self.peer.has_joined_class()
            {
                cx.notices.show(say!("live-seat-unsaved"));
            }
        }
    }

    pub(super) fn go_on_by_links(&mut self, cx: &mut Context) {
        self.is_returning = false;
        self.stored.write(&self.peer, Some(Standing::ByLinks), &mut cx.storage);
    }

    pub(super) fn stay_live(&mut self, cx: &mut Context) {
        self.stored.set_aside(*self.unfiled().start(), cx.library());
        self.filed = None;
    }
}

/// The question for a game that a link has taken further than its room.
fn parting() -> Prompt {
    let choices = vec![
        (say!("live-by-links"), LiveAction::GoOnByLinks.into()),
        (say!("live-stay"), LiveAction::StayLive.into()),
    ];
    Prompt { words: say!("live-overtaken"), link: None, choices }
}
