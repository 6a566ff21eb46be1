//! What a room's dialog asks before it acts, and the links that it hands over.

use super::connection::Connection;
use super::roster::{ask_button, event_button};
use super::{Prompt, links};
use crate::live::{Member, Room, RoomEvent};
use crate::model::{Context, Dialog, LiveAction, Question};
use crate::text::say;

impl Connection {
    /// Puts a question, or drops it. The dialog then goes back to how it was.
    pub(super) fn ask(&mut self, question: Option<Question>, cx: &mut Context) {
        match (std::mem::replace(&mut self.question, question), question) {
            (None, Some(_)) => self.dialog_before = cx.dialog.replace(Dialog::Room),
            (Some(_), None) => cx.dialog = self.dialog_before.take(),
            _ => {}
        }
        let prompt = self.room().and_then(|room| self.prompt(room));
        prompt.into_iter().for_each(|prompt| cx.notices.announce(prompt.words));
    }

    pub(super) fn prompt(&self, room: &Room) -> Option<Prompt> {
        let mut link = None;
        let mut back = say!("button-cancel");
        let (words, mut choices) = match self.question? {
            Question::Move => {
                link = Some((say!("live-private-link"), self.link(links::with_seat(&self.peer))));
                back = say!("live-done");
                (say!("live-move-told"), Vec::new())
            }
            Question::Send => {
                link = Some((say!("live-turns-link"), self.link(links::with_turns(&self.peer))));
                back = say!("live-done");
                (say!("live-send-told"), Vec::new())
            }
            Question::Leave => (
                say!("live-leave-sure"),
                vec![(say!("live-by-links"), LiveAction::GoOnByLinks.into())],
            ),
            Question::Claim(Some(key)) => {
                let seat = room.seat_of(key)?;
                back = say!("live-not-me");
                let words =
                    say!("live-claim-sure", name = self.name_of(room, seat), opener = seat == 0);
                (
                    words.then(say!("live-claim-told")),
                    vec![(say!("live-claim-yes"), LiveAction::AskFor(key).into())],
                )
            }
            Question::Claim(None) => {
                let seats = room.members.iter().enumerate().filter(|(_, own)| !own.is_removed);
                let choice = |(seat, member): (usize, &Member)| {
                    (self.name_of(room, seat), LiveAction::AskFor(member.key).into())
                };
                (
                    say!("live-claim-which").then(say!("live-claim-told")),
                    seats.map(choice).collect(),
                )
            }
            Question::Remove(key) => {
                let name = self.name_of(room, room.seat_of(key)?);
                let (remove, count) = (RoomEvent::Remove(key), self.peer.ledger().count(key));
                let both = LiveAction::Do(vec![remove.clone(), RoomEvent::Strike(key)]);
                let choices = match count {
                    0 => vec![event_button(say!("live-remove"), remove)],
                    _ => vec![
                        (say!("live-remove-throws", count = count), both.into()),
                        event_button(say!("live-remove-only"), remove),
                    ],
                };
                (say!("live-remove-sure", name = name), choices)
            }
            Question::Clear => (
                say!("live-clear-sure", count = self.rolls().count()),
                vec![event_button(say!("live-clear"), RoomEvent::Again)],
            ),
        };
        choices.push(ask_button(back, None));
        Some(Prompt { words, link, choices })
    }
}
