//! A player's name, and taking a seat under it.

use super::connection::Connection;
use crate::live::{Key, RoomEvent};
use crate::model::{Context, Question};
use crate::record::read_name;
use crate::rithmomachia::Side;
use crate::route::Route;

/// The name that was last given in a room.
const NAME: &str = "cloister:name:1";

impl Connection {
    /// A new game takes the name in its address, or else the last one given. A seat keeps its own.
    pub(super) fn recall_name(&mut self, route: &Route, cx: &Context) {
        self.is_renaming = route.game().is_some();
        let seated = self.peer.room().zip(self.peer.seat()).filter(|_| !self.is_renaming);
        let own = seated.map(|(room, seat)| room.members[seat].name.clone());
        self.name = named_in(route).or(own).or_else(|| cx.storage.get(NAME)).unwrap_or_default();
    }

    pub(super) fn type_name(&mut self, name: String, cx: &mut Context) {
        (self.name, self.is_renaming) = (name, true);
        self.given_name(cx);
    }

    /// Another's seat that has the typed name.
    pub(super) fn namesake(&self) -> Option<Key> {
        let (name, mut members) = (read_name(&self.name).ok()?, self.peer.room()?.members.iter());
        members.find(|own| own.is_named(&name) && !own.has(self.peer.key())).map(|own| own.key)
    }

    pub(super) fn join(&mut self, with_help: bool, cx: &mut Context) {
        self.wants_help = with_help;
        match self.namesake() {
            _ if self.class_play().is_some() => self.peer.join(String::new()),
            Some(seat) => self.ask(Some(Question::Claim(Some(seat))), cx),
            None => self.given_name(cx).into_iter().for_each(|name| self.peer.join(name)),
        }
        self.is_renaming = false;
    }

    /// The typed name, unless it is too long. It is remembered through a reload, and for the next room.
    fn given_name(&self, cx: &mut Context) -> Option<String> {
        let name = read_name(&self.name).ok()?;
        cx.storage.set(NAME, &name);
        Some(name)
    }

    pub(super) fn rename(&mut self, cx: &mut Context) {
        if self.peer.seat().is_some()
            && std::mem::take(&mut self.is_renaming)
            && let Some(name) = self.given_name(cx).filter(|_| self.namesake().is_none())
        {
            self.peer.act(RoomEvent::Name(name));
        }
    }
}

/// The opener's name, where the address of a new battle gives it.
fn named_in(route: &Route) -> Option<String> {
    let Route::Battle(options) = route else { return None };
    if options.side.get() == Some(Side::Odd) { &options.odd } else { &options.even }.get()
}
