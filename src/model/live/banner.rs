//! What a room asks of a player beside their turn. It stands above the board, away from its buttons.

use super::Prompt;
use super::connection::Connection;
use super::roster::{ask_button, event_button};
use crate::live::{Room, RoomEvent};
use crate::model::Question;
use crate::text::say;

impl Connection {
    pub(super) fn banner(&self) -> Option<Prompt> {
        let (room, own) = self.peer.room().zip(self.peer.seat())?;
        (self.newcomer_to_seat(room, own))
            .or_else(|| self.request(room, own))
            .or_else(|| self.end_of_room(room))
            .or_else(|| self.offer_to_stand_in())
    }

    /// Someone has let another device into this player's seat.
    fn newcomer_to_seat(&self, room: &Room, own: usize) -> Option<Prompt> {
        let member = &room.members[own];
        let key = member.later_than(self.peer.key()).iter().find(|own| !own.is_vouched)?.key;
        let choices = vec![
            event_button(say!("live-was-me"), RoomEvent::Admit(member.key, key)),
            event_button(say!("live-shut-out"), RoomEvent::Refuse(key)),
        ];
        Some(Prompt { words: say!("live-seat-shared"), link: None, choices })
    }

    /// A table's opener answers for the others, unless she is away or is the one who asks.
    fn request(&self, room: &Room, own: usize) -> Option<Prompt> {
        let is_for_me =
            |seat| own == 0 || seat == 0 || seat == own || self.peer.is_present(0) == Some(false);
        let mut requests =
            self.peer.requests().filter_map(|(first, key)| Some((room.seat_of(first)?, key)));
        let (seat, key) = requests.find(|&(seat, _)| is_for_me(seat))?;
        let choices = vec![
            event_button(say!("live-allow"), RoomEvent::Admit(room.members[seat].key, key)),
            event_button(say!("button-decline"), RoomEvent::Refuse(key)),
        ];
        let words = say!("live-seat-asked", name = self.name_of(room, seat), you = seat == own);
        Some(Prompt { words, link: None, choices })
    }

    fn end_of_room(&self, room: &Room) -> Option<Prompt> {
        let choices = vec![ask_button(say!("live-leave"), Some(Question::Leave))];
        let is_stuck = self.peer.is_full() && room.has_begun() && !room.is_over();
        is_stuck.then(|| Prompt { words: say!("live-too-long"), link: None, choices })
    }
}
