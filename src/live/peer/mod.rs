//! One device in a room. It is told what arrives and what time it is, and says what to send.

mod class;
mod connection;
mod delivery;
mod keeping;
mod seats;
mod sending;

use std::collections::{BTreeMap, BTreeSet};

pub use keeping::Kept;

use super::history::History;
use super::presence::{Here, News, Presence};
use super::topic::Topic;
use super::{
    Bytes, Entry, Id, Identity, Invitation, Key, LARGEST_PACKET, Ledger, Message, Packet, Post,
    Random, Room, RoomEvent, Secret, Terms,
};
use connection::Connection;

pub struct Peer {
    pub invitation: Invitation,
    pub identity: Identity,
    random: Random,
    history: History,
    /// The length of the history that the relay is known to have had.
    delivered: usize,
    /// The relay had lost some of that, and no other player has been heard of since.
    was_forgotten: bool,
    /// When another took the seat that this device had joined.
    beaten_at: Option<u64>,
    /// The seat came by its private link, which the history does not yet say.
    has_moved: bool,
    /// This device's last entries in a finished game, whose history it no longer has.
    ending: Vec<Entry>,
    /// The last id of each seated key's history, as last heard.
    heads: BTreeMap<Key, Option<Id>>,
    /// The seat that this device asks for, by the key that took it.
    asking: Option<Key>,
    /// What others ask for: a seat, and the key that wants it.
    requests: Vec<(Key, Key)>,
    ledger: Ledger,
    /// Under which this page's throws are kept.
    page: Option<u32>,
    /// The most throws that the teacher has said to have, by the start of a pupil's key.
    counted: BTreeMap<u32, usize>,
    /// The number for the next connection, which its will names.
    dialled: u32,
    connection: Option<Connection>,
    /// Milliseconds, which never run backwards as the device's time may.
    clock: u64,
    last_time: u64,
}

impl Peer {
    /// The opener of a new room, unless the terms are bad.
    pub fn open(terms: Terms, random: Random) -> Option<Peer> {
        let secret = Bytes::random(&random);
        let invitation = Invitation::new(Bytes::random(&random), Identity::new(secret).key());
        let mut peer = Peer::new(invitation, secret, random);
        peer.act(RoomEvent::Open(terms)).then_some(peer)
    }

    /// Someone who has followed the link for the first time.
    pub fn visit(invitation: Invitation, random: Random) -> Peer {
        Peer::new(invitation, Bytes::random(&random), random)
    }

    /// A device that has a seat's secret, and nothing else.
    pub fn new(invitation: Invitation, secret: Secret, random: Random) -> Peer {
        Peer {
            history: History::new(&invitation),
            invitation,
            identity: Identity::new(secret),
            random,
            delivered: 0,
            was_forgotten: false,
            beaten_at: None,
            has_moved: false,
            ending: Vec::new(),
            heads: BTreeMap::new(),
            asking: None,
            requests: Vec::new(),
            ledger: Ledger::default(),
            page: None,
            counted: BTreeMap::new(),
            dialled: 0,
            connection: None,
            clock: 0,
            last_time: 0,
        }
    }

    pub fn key(&self) -> Key {
        self.identity.key()
    }

    /// `None` until its opening has arrived.
    pub fn room(&self) -> Option<&Room> {
        self.history.room()
    }

    /// The id of the last entry.
    pub fn head(&self) -> Option<Id> {
        self.history.head()
    }

    pub fn has_entry(&self, id: Id) -> bool {
        self.history.length_to(Some(id)).is_some()
    }

    pub fn is_full(&self) -> bool {
        self.history.is_full()
    }

    pub fn seat(&self) -> Option<usize> {
        self.room()?.seat_of(self.key())
    }

    pub fn is_opener(&self) -> bool {
        self.key() == self.invitation.opener
    }

    pub fn is_caught_up(&self) -> bool {
        self.connection.as_ref().is_some_and(|own| own.is_caught_up)
    }

    /// Whether a seat has a device in the room. `None` while that cannot be known.
    pub fn is_present(&self, seat: usize) -> Option<bool> {
        let (connection, member) = (self.connection.as_ref()?, self.room()?.members.get(seat)?);
        let mut keys = connection.presence.here().map(|(key, _)| key).chain([self.key()]);
        Some(keys.any(|key| member.has(key))).filter(|&here| here || connection.is_caught_up)
    }

    /// Prepares a connection. Gives the topics to subscribe to, and what the relay should publish at its end.
    pub fn dial(&mut self) -> (Vec<String>, Post) {
        self.dialled = ((self.random)() >> 32) as u32;
        let own = self.is_opener().then(|| self.invitation.opener_topic(&'+'));
        let filters = [self.invitation.common_topic(&'+')].into_iter().chain(own).collect();
        (filters, self.post(Topic::Here, &Message::Gone(self.dialled)))
    }

    pub fn connect(&mut self) {
        let (answered_at, is_caught_up, held, agenda) = Default::default();
        let presence = Presence::new(self.dialled);
        self.connection = Some(Connection { presence, answered_at, is_caught_up, held, agenda });
    }

    pub fn disconnect(&mut self) {
        self.connection = None;
    }

    /// Adds an event to the history, if it is legal.
    pub fn act(&mut self, event: RoomEvent) -> bool {
        let entry = Entry::signed(self.head(), event, self.invitation.room, &self.identity);
        let is_legal = self.history.append(entry);
        self.was_forgotten &= !is_legal;
        self.follow_round();
        is_legal
    }

    /// Takes a packet from the relay. A bad one changes nothing.
    pub fn hear(&mut self, topic: &str, packet: &[u8], now: u64) {
        self.keep_time(now);
        let plain = (packet.len() <= LARGEST_PACKET).then(|| self.invitation.unseal(packet));
        let mut tip = None;
        match plain.flatten().and_then(|plain| Packet::read(&plain)) {
            Some(Packet::Entries(run)) if self.history.verifies(&run) => {
                tip = run.last().map(|entry| entry.id);
                self.add(run);
            }
            // Signatures are slow to check, and a pupil has no use for another's words.
            Some(Packet::Message(signed)) if !self.is_classmate(signed.author) => {
                let message = signed.open(self.invitation.room);
                message.into_iter().for_each(|message| self.answer(signed.author, message));
            }
            _ => {}
        }
        self.note_held(topic, !packet.is_empty(), tip);
    }

    fn keep_time(&mut self, now: u64) {
        self.clock += now.saturating_sub(std::mem::replace(&mut self.last_time, now));
    }

    /// Adds verified entries, then redoes any of this device's events that a fork has dropped.
    fn add(&mut self, run: Vec<Entry>) {
        let (own, before, head) = (self.key(), self.history.entries().len(), self.head());
        self.history.add(run, own);
        self.history.add(self.ending.clone(), own);
        let dropped = std::mem::take(&mut self.history.dropped);
        self.delivered = self.delivered.min(before.saturating_sub(dropped.len()));
        self.was_forgotten &= head == self.head();
        for Entry { author, moment, event, .. } in dropped {
            let has_joined = matches!(event, RoomEvent::Seat(key, _) if key == own);
            if author == own && self.room().is_some_and(|room| event.holds(moment, room.moment)) {
                self.act(event);
            }
            self.beaten_at = self.beaten_at.or(has_joined.then_some(self.clock));
        }
        self.beaten_at =
            self.beaten_at.filter(|_| self.room().is_some_and(|room| room.place_of(own).is_none()));
        self.welcome();
        self.tell_of_move();
        self.follow_round();
    }

    fn answer(&mut self, author: Key, message: Message) {
        let Some(connection) = &mut self.connection else { return };
        match message {
            Message::Here(here) => self.hear_heartbeat(author, &here),
            Message::Gone(number) => connection.presence.part_with(author, number),
            Message::Ask(seat) => self.take_request(seat, author),
            Message::Rolls(round, rolls) => self.take_rolls(author, round, &rolls),
            Message::Counted(round, counts) => self.take_counts(author, round, &counts),
        }
    }

    fn hear_heartbeat(&mut self, author: Key, here: &Here) {
        let (own, is_seated) =
            (self.key(), self.room().is_some_and(|own| own.place_of(author).is_some()));
        let Some(connection) = &mut self.connection else { return };
        if (author, here.connection) == (own, connection.presence.connection) {
            connection.answered_at.get_or_insert(self.clock);
            return;
        }
        let news = connection.presence.hear(author, here, self.clock);
        if news == News::Stranger {
            connection.agenda.greet();
        }
        if news != News::None && here.heard.contains(&connection.presence.connection) {
            self.heads.extend(is_seated.then_some((author, here.head)));
            self.was_forgotten &= !is_seated || author == own;
            self.compare(here);
        }
    }

    /// The places that are known to have all of the history.
    fn informed(&self) -> BTreeSet<usize> {
        let heard =
            self.heads.iter().filter(|(_, head)| **head == self.head()).map(|(&key, _)| key);
        let last = self.history.entries().last().map(|entry| entry.author);
        heard.chain(last).chain([self.key()]).filter_map(|key| self.room()?.place_of(key)).collect()
    }
}
