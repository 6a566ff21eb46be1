//! A room's dialog: the invitation, and who is there.

use super::connection::Connection;
use super::{LiveView, Roster, RosterLine};
use crate::live::{Member, Play, Room, RoomEvent};
use crate::model::{Action, Dialog, LiveAction};
use crate::record::read_name;
use crate::text::{Phrase, say};

pub(super) fn event_button(label: Phrase, event: RoomEvent) -> (Phrase, Action) {
    (label, LiveAction::Do(event).into())
}

pub(super) fn join(with_help: bool) -> (Phrase, Action) {
    let label = if with_help { say!("button-guide") } else { say!("live-join") };
    (label, LiveAction::Join { with_help }.into())
}

impl Connection {
    /// Why someone without a seat has none, unless they need only ask.
    pub(super) fn unseated(&self, room: &Room) -> Option<Phrase> {
        match self.peer.seat() {
            Some(_) => None,
            None if self.peer.is_asking() => Some(say!("live-asking")),
            None if self.peer.may_ask() => None,
            None if room.is_barred(self.peer.identity.key()) => Some(say!("live-removed")),
            None if room.has_begun() => Some(say!("live-watching")),
            None => Some(say!("live-full")),
        }
    }

    pub(super) fn is_invited(&self) -> bool {
        self.peer.may_ask() && !self.peer.is_asking()
    }

    /// `name_of` gives the name for a seat.
    pub(super) fn roster(&self, room: &Room, name_of: &dyn Fn(usize) -> Phrase) -> Roster {
        let (is_seated, is_class) = (self.peer.seat().is_some(), self.class_play().is_some());
        let takes_name = !is_class && (self.is_invited() || is_seated && !room.has_begun());
        let bad_name = read_name(&self.name).err().filter(|_| takes_name);
        let members = room.members.iter().enumerate().skip(is_class.into());
        let line = |(seat, member)| self.line(room, member, name_of(seat));
        Roster {
            lead: self.unseated(room),
            link: is_seated.then(|| self.link.clone()),
            name: takes_name.then(|| self.name.clone()),
            problem: bad_name.map(|error| Phrase::of_form(&error)).or_else(|| self.trouble()),
            lines: members.filter(|(_, member)| !member.is_removed).map(line).collect(),
            choices: self.is_invited().then(|| join(false)).into_iter().collect(),
        }
    }

    fn line(&self, room: &Room, member: &Member, name: Phrase) -> RosterLine {
        let (is_own, is_present) =
            (member.key == self.peer.identity.key(), self.peer.is_present(member.key));
        let state = match () {
            () if member.is_stood_in => say!("live-stood-in"),
            () if is_own => say!("live-this-device"),
            () => say!("live-presence", here = is_present),
        };
        let rules_over = self.peer.is_opener() && !is_own && !matches!(room.play, Play::Battle(_));
        let is_on = matches!(&room.play, Play::Ludus(state) if state.to_throw().is_some());
        let stand_in = (is_on && !member.is_stood_in)
            .then(|| event_button(say!("live-stand-in"), RoomEvent::StandIn(member.key)));
        let choices = stand_in
            .into_iter()
            .chain([event_button(say!("live-remove"), RoomEvent::Remove(member.key))]);
        RosterLine { name, is_present, state, choices: choices.filter(|_| rules_over).collect() }
    }

    /// The view that both games share: a button for the room's dialog before play, and for links when offline.
    pub(super) fn plain_view(&self, room: &Room, roster: Roster) -> LiveView {
        let seat = self.peer.seat().filter(|_| room.has_begun()).map(|seat| seat as u8);
        let (instead, choice) = match room.has_begun() {
            false => (Some(say!("live-gathering")), Some((say!("live-show"), Dialog::Room.into()))),
            true => {
                let by_links = (say!("live-by-links"), LiveAction::GoOnByLinks.into());
                (None, (self.is_cut_off && seat.is_some()).then_some(by_links))
            }
        };
        let after = self.trouble().or_else(|| self.unseated(room));
        let choices = choice.into_iter().collect();
        LiveView { seat, instead, after, choices, roster: roster.into(), ..LiveView::default() }
    }
}
