//! One device in a room. It is told what arrives and what time it is, and says what to send.

mod class;
mod keeping;
mod repair;

use std::collections::BTreeSet;

pub use keeping::Kept;

use super::log::Log;
use super::message::Unreadable;
use super::presence::Presence;
use super::{
    Bytes, Id, Identity, Invitation, Key, LARGEST_PACKET, Ledger, Message, Play, Random, Room,
    RoomEvent, Signed, Terms,
};

/// Something to publish.
#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub topic: String,
    pub packet: Vec<u8>,
    /// The relay should keep it for those who come later.
    pub retain: bool,
}

/// What holds only while the relay is in reach. Times are in milliseconds.
#[derive(Default)]
struct Connection {
    since: u64,
    presence: Presence,
    /// The entries received from the relay, which it therefore has.
    relayed: BTreeSet<Id>,
    last_heartbeat: u64,
    last_repair: u64,
    /// Someone has a better history.
    is_behind: bool,
}

pub struct Peer {
    pub invitation: Invitation,
    pub identity: Identity,
    /// A version of the protocol, other than ours, that someone in the room speaks.
    pub foreign_version: Option<u8>,
    random: Random,
    /// Tells this page from the device's other tabs.
    page: u32,
    log: Log,
    /// The name under which a seat has been asked for.
    asking: Option<String>,
    ledger: Ledger,
    /// What the teacher last said to have kept, by seat.
    counted: Vec<usize>,
    connection: Option<Connection>,
    posts: Vec<Post>,
}

impl Peer {
    /// The opener of a new room, unless the terms are bad.
    pub fn open(terms: Terms, random: Random) -> Option<Peer> {
        let identity = Identity::new(Bytes::random(&random));
        let invitation = Invitation::new(Bytes::random(&random), identity.key());
        let mut peer = Peer::new(invitation, identity, random);
        peer.act(RoomEvent::Open(terms)).then_some(peer)
    }

    /// Someone who has followed the link for the first time.
    pub fn visit(invitation: Invitation, random: Random) -> Peer {
        Peer::new(invitation, Identity::new(Bytes::random(&random)), random)
    }

    fn new(invitation: Invitation, identity: Identity, random: Random) -> Peer {
        Peer {
            log: Log::new(invitation.opener),
            invitation,
            identity,
            foreign_version: None,
            page: (random() >> 32) as u32,
            random,
            asking: None,
            ledger: Ledger::default(),
            counted: Vec::new(),
            connection: None,
            posts: Vec::new(),
        }
    }

    /// `None` until its opening has arrived.
    pub fn room(&self) -> Option<&Room> {
        self.log.room()
    }

    /// The id of the last entry.
    pub fn head(&self) -> Option<Id> {
        self.log.head()
    }

    pub fn seat(&self) -> Option<usize> {
        self.room()?.seat_of(self.identity.key())
    }

    pub fn is_opener(&self) -> bool {
        self.identity.key() == self.invitation.opener
    }

    pub fn is_present(&self, key: Key) -> bool {
        self.connection
            .as_ref()
            .is_some_and(|own| key == self.identity.key() || own.presence.has(key))
    }

    /// For how many milliseconds the relay has been in reach.
    pub fn connected_for(&self, now: u64) -> Option<u64> {
        self.connection.as_ref().map(|own| now.saturating_sub(own.since))
    }

    pub fn may_ask(&self) -> bool {
        let is_welcome = |room: &Room| room.has_free_seat() && !room.is_barred(self.identity.key());
        self.seat().is_none() && self.room().is_some_and(is_welcome)
    }

    /// Whether a seat has been asked for, and may yet be granted.
    pub fn is_asking(&self) -> bool {
        self.asking.is_some() && self.may_ask()
    }

    /// The topics to subscribe to.
    pub fn filters(&self) -> Vec<String> {
        let own = self.is_opener().then(|| self.invitation.opener_topic(&'+'));
        [self.invitation.common_topic(&'+')].into_iter().chain(own).collect()
    }

    /// What the relay should publish when this page has gone.
    pub fn will(&self) -> Post {
        let topic = self.invitation.common_topic(&"here");
        self.sealed(topic, &self.sign(&Message::Gone(self.page)), false)
    }

    pub fn take_posts(&mut self) -> Vec<Post> {
        std::mem::take(&mut self.posts)
    }

    pub fn connect(&mut self, now: u64) {
        let since = now;
        self.connection = Some(Connection { since, last_repair: now, ..Connection::default() });
        self.tell_presence(&Message::Hello(self.page));
        self.ask_again();
        self.post_latest();
    }

    pub fn disconnect(&mut self) {
        self.connection = None;
    }

    /// Adds an event to the history, if it is legal.
    pub fn act(&mut self, event: RoomEvent) -> bool {
        let signed = self.sign(&Message::Entry(self.log.head(), event));
        let is_legal = self.log.add(signed.clone());
        if is_legal {
            self.post_entry(&signed);
            self.follow_round();
        }
        is_legal
    }

    pub fn ask(&mut self, name: String) {
        self.asking = Some(name);
        self.ask_again();
    }

    fn ask_again(&mut self) {
        if let Some(name) = self.asking.clone().filter(|_| self.may_ask()) {
            let topic = self.invitation.opener_topic(&self.identity.key());
            self.post(topic, &self.sign(&Message::Ask(name)), true);
        }
    }

    /// Takes a packet from the relay. A bad one changes nothing.
    pub fn hear(&mut self, packet: &[u8], now: u64) {
        let plain = (packet.len() <= LARGEST_PACKET).then(|| self.invitation.unseal(packet));
        let signed = match Signed::read(&plain.flatten().unwrap_or_default()) {
            Ok(signed) => signed,
            Err(Unreadable::Version(version)) => return self.foreign_version = Some(version),
            Err(Unreadable::Damaged) => return,
        };
        let (id, author) = (signed.id(), signed.author);
        // A reconnection brings every entry again, and signatures are slow to check.
        if !self.log.has(id) && signed.is_genuine(self.invitation.room) {
            match signed.message() {
                Some(Message::Entry(..)) => self.add([signed]),
                Some(message) => self.answer(author, message, now),
                None => {}
            }
        }
        if let Some(connection) = self.connection.as_mut().filter(|_| self.log.has(id)) {
            connection.relayed.insert(id);
        }
    }

    /// Adds others' entries, then redoes any of this device's events that a fork has dropped.
    fn add(&mut self, entries: impl IntoIterator<Item = Signed>) {
        for signed in entries {
            self.log.add(signed);
        }
        for (author, then, event) in std::mem::take(&mut self.log.dropped) {
            let holds = self.room().is_some_and(|room| event.holds(then, room.moment));
            if holds && author == self.identity.key() {
                self.act(event);
            }
        }
        self.follow_round();
    }

    fn answer(&mut self, author: Key, message: Message, now: u64) {
        let own = (self.identity.key(), self.page);
        let Some(connection) = &mut self.connection else { return };
        match message {
            // The rules let only the opener do this.
            Message::Ask(name) => drop(self.act(RoomEvent::Seat(author, name))),
            Message::Hello(page) | Message::Here(page, _) if (author, page) == own => {}
            Message::Hello(page) => {
                connection.presence.hear(author, page, now);
                self.tell_presence(&Message::Here(self.page, self.log.outline()));
            }
            Message::Here(page, outline) => {
                connection.presence.hear(author, page, now);
                self.compare(author, &outline);
            }
            Message::Gone(page) => connection.presence.part_with(author, page),
            Message::Rolls(round, from, rolls) => self.take_rolls(author, round, from, &rolls),
            Message::Counted(round, counts) => self.take_counts(author, round, counts),
            Message::Entry(..) => {}
        }
    }

    fn is_class(&self) -> bool {
        self.room().is_some_and(|room| matches!(room.play, Play::Class { .. }))
    }

    /// Publishes a presence message. A pupil's goes only to the teacher.
    fn tell_presence(&mut self, message: &Message) {
        let topic = match self.is_class() && !self.is_opener() {
            true => self.invitation.opener_topic(&"here"),
            false => self.invitation.common_topic(&"here"),
        };
        self.post(topic, &self.sign(message), false);
    }

    fn post_entry(&mut self, signed: &Signed) {
        self.post(self.invitation.common_topic(&signed.id()), signed, true);
    }

    fn sign(&self, message: &Message) -> Signed {
        Signed::new(message, self.invitation.room, &self.identity)
    }

    fn sealed(&self, topic: String, signed: &Signed, retain: bool) -> Post {
        Post { topic, packet: self.invitation.seal(&signed.bytes(), &self.random), retain }
    }

    /// Nothing is queued for a relay that is out of reach: what matters is sent again unasked.
    fn post(&mut self, topic: String, signed: &Signed, retain: bool) {
        if self.connection.is_some() {
            self.posts.push(self.sealed(topic, signed, retain));
        }
    }
}
