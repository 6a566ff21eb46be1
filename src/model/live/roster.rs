//! A room's dialog: the invitation, and who is there.

use super::connection::Connection;
use super::{LiveView, Roster, RosterLine, links};
use crate::live::{Member, Play, Room, RoomEvent};
use crate::model::{Action, Dialog, LiveAction, Question};
use crate::record::read_name;
use crate::text::{Phrase, battle, say};

pub(super) fn event_button(label: Phrase, event: RoomEvent) -> (Phrase, Action) {
    (label, LiveAction::Do(vec![event]).into())
}

pub(super) fn ask_button(label: Phrase, question: Option<Question>) -> (Phrase, Action) {
    (label, LiveAction::Ask(question).into())
}

pub(super) fn join(with_help: bool) -> (Phrase, Action) {
    let label = if with_help { say!("button-guide") } else { say!("live-join") };
    (label, LiveAction::Join { with_help }.into())
}

impl Connection {
    pub(super) fn name_of(&self, room: &Room, seat: usize) -> Phrase {
        match (&room.play, room.members[seat].name.as_str()) {
            (Play::Class { .. }, _) => say!("live-pupil", number = seat),
            (Play::Battle(game), "") => battle::side(game.side_of(seat)),
            (_, "") => say!("player-numbered", number = seat + 1),
            (_, name) => Phrase::verbatim(name),
        }
    }

    /// Why someone without a seat has none, unless they need only join.
    pub(super) fn unseated(&self, room: &Room) -> Option<Phrase> {
        let own = self.peer.key();
        match self.peer.asking().and_then(|key| room.seat_of(key)) {
            _ if room.seat_of(own).is_some() || self.peer.has_joined_class() => None,
            Some(seat) => Some(say!("live-asking", name = self.name_of(room, seat))),
            None if room.is_removed(own) => Some(say!("live-removed")),
            None if room.is_refused(own) => Some(say!("live-not-admitted")),
            None if self.peer.may_join() => None,
            None if room.has_begun() => Some(say!("live-watching")),
            None => Some(say!("live-full")),
        }
    }

    pub(super) fn is_invited(&self) -> bool {
        self.peer.may_join() && self.peer.asking().is_none()
    }

    /// The button for someone who may have lost a seat.
    fn claim(&self, room: &Room) -> Option<(Phrase, Action)> {
        let is_stranger = room.is_stranger(self.peer.key());
        (is_stranger && !room.is_class() && self.peer.asking().is_none()).then(|| {
            match &room.members[..] {
                [opener] => {
                    ask_button(say!("live-own-link"), Some(Question::Claim(Some(opener.key))))
                }
                _ => ask_button(say!("live-claim"), Some(Question::Claim(None))),
            }
        })
    }

    pub(super) fn roster(&self, room: &Room) -> Roster {
        let is_seated = self.peer.seat().is_some();
        let takes_name = !room.is_class() && (self.is_invited() || is_seated && !room.has_begun());
        let bad_name = match read_name(&self.name) {
            Err(error) => Some(Phrase::of_form(&error)),
            Ok(_) => self.namesake().map(|_| say!("live-name-taken")),
        };
        let members = room.members.iter().enumerate().skip(room.is_class().into());
        let lines =
            members.filter(|(_, own)| !own.is_removed).map(|(seat, _)| self.line(room, seat));
        let removed = room.removed().filter(|_| room.is_ruled_by(self.peer.key()));
        Roster {
            lead: self.unseated(room),
            link: is_seated.then(|| self.link(links::invitation(&self.peer))),
            name: takes_name.then(|| self.name.clone()),
            problem: bad_name.filter(|_| takes_name).or_else(|| self.trouble()),
            lines: lines.chain(removed.map(|member| self.removed_line(room, member))).collect(),
            choices: self.is_invited().then(|| join(false)).into_iter().collect(),
            tools: self.tools(room),
            question: self.prompt(room),
            banner: self.banner(),
        }
    }

    fn tools(&self, room: &Room) -> Vec<(Phrase, Action)> {
        if self.peer.seat().is_none() {
            return self.claim(room).into_iter().collect();
        }
        let is_on = room.has_begun() && !room.is_over();
        let is_battle = room.has_begun() && matches!(room.play, Play::Battle(_));
        let tools = [
            Some(ask_button(say!("live-move"), Some(Question::Move))),
            is_battle.then(|| ask_button(say!("live-send-link"), Some(Question::Send))),
            room.has_begun().then(|| (say!("share-record"), Dialog::Share.into())),
            is_on.then(|| ask_button(say!("live-leave"), Some(Question::Leave))),
        ];
        tools.into_iter().flatten().collect()
    }

    fn line(&self, room: &Room, seat: usize) -> RosterLine {
        let (member, presence) = (&room.members[seat], self.peer.is_present(seat));
        let is_own = member.has(self.peer.key());
        let state = match presence {
            _ if member.is_stood_in => Some(say!("live-stood-in")),
            _ if is_own => Some(say!("live-this-device")),
            _ => presence.map(|here| say!("live-presence", here = here)),
        };
        let is_on = matches!(&room.play, Play::Ludus(state) if state.to_throw().is_some());
        let choices = [
            (is_on && !member.is_stood_in && self.peer.seat().is_some())
                .then(|| event_button(say!("live-stand-in"), RoomEvent::StandIn(member.key))),
            (room.is_ruled_by(self.peer.key()) && !room.is_over())
                .then(|| ask_button(say!("live-remove"), Some(Question::Remove(member.key)))),
        ];
        let choices = choices.into_iter().flatten().filter(|_| !is_own).collect();
        RosterLine {
            name: self.name_of(room, seat),
            is_present: presence == Some(true),
            state,
            choices,
        }
    }

    fn removed_line(&self, room: &Room, member: &Member) -> RosterLine {
        let name = match room.place_of(member.key) {
            Some(place) => self.name_of(room, place),
            None if member.name.is_empty() => say!("live-nameless"),
            None => Phrase::verbatim(member.name.as_str()),
        };
        let restore = event_button(say!("live-restore"), RoomEvent::Restore(member.key));
        let choices = room.may_restore(member.key).then_some(restore).into_iter().collect();
        RosterLine { name, is_present: false, state: Some(say!("live-is-removed")), choices }
    }

    /// That what this player last did has not reached the relay.
    pub(super) fn sending(&self) -> Option<Phrase> {
        let is_turn = self.peer.unsent().any(|event| matches!(event, RoomEvent::Turn(_)));
        let id = if self.is_cut_off { "live-unsent" } else { "live-sending" };
        self.peer.is_sending().then(|| say!(id, turn = is_turn))
    }

    /// The view that both games share.
    pub(super) fn plain_view(&self, room: &Room, roster: Roster) -> LiveView {
        let seat =
            room.seat_of(self.peer.key()).filter(|_| room.has_begun()).map(|seat| seat as u8);
        let (instead, choice) = match room.has_begun() {
            false => (Some(say!("live-gathering")), Some((say!("live-show"), Dialog::Room.into()))),
            true if self.is_beaten => (None, Some((say!("new-game"), Dialog::NewGame.into()))),
            true => (None, self.claim(room).filter(|_| !room.is_over())),
        };
        let after = self.sending().into_iter().chain(self.trouble()).reduce(Phrase::then);
        let after = after.or_else(|| self.unseated(room));
        let choices = choice.into_iter().collect();
        LiveView { seat, instead, after, choices, roster: roster.into(), ..LiveView::default() }
    }
}
