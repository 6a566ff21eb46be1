//! A room's history. Two who act at once make a fork, and every device takes the same branch.

use std::collections::BTreeMap;

use super::outline::{Outline, Rank};
use super::{Id, Key, Message, Moment, Room, RoomEvent, Signed};

/// More than the longest game of 30 players needs.
const MOST_ENTRIES: usize = 20_000;

struct Entry {
    signed: Signed,
    parent: Option<Id>,
    event: RoomEvent,
}

/// An entry that is legal after its parent.
struct Node {
    entry: Entry,
    handovers: u32,
    /// The room's moment after the event.
    moment: Moment,
    depth: usize,
}

pub(super) struct Log {
    opener: Key,
    nodes: BTreeMap<Id, Node>,
    /// The ids of the best branch, which is the history.
    line: Vec<Id>,
    /// The room after the last entry of `line`.
    room: Option<Room>,
    /// Entries that came before their parents, by the parent's id and their own.
    strays: BTreeMap<(Id, Id), Entry>,
    /// Events that a better branch has put out of the history, each with its author and its moment.
    pub dropped: Vec<(Key, Moment, RoomEvent)>,
}

impl Log {
    pub fn new(opener: Key) -> Log {
        let (nodes, strays) = (BTreeMap::new(), BTreeMap::new());
        Log { opener, nodes, line: Vec::new(), room: None, strays, dropped: Vec::new() }
    }

    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    pub fn head(&self) -> Option<Id> {
        self.line.last().copied()
    }

    pub fn has(&self, id: Id) -> bool {
        self.nodes.contains_key(&id)
    }

    pub fn has_strays(&self) -> bool {
        !self.strays.is_empty()
    }

    pub fn forget_strays(&mut self) {
        self.strays.clear();
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (Id, &Signed)> {
        self.line.iter().map(|id| (*id, &self.nodes[id].entry.signed))
    }

    pub fn rank(&self) -> Option<Rank> {
        self.head().map(|head| self.rank_of(head))
    }

    fn rank_of(&self, id: Id) -> Rank {
        let node = &self.nodes[&id];
        Rank(node.handovers, node.moment, node.depth, id)
    }

    pub fn outline(&self) -> Outline {
        let back = std::iter::successors(Some(1_usize), |back| Some(back * 2));
        let marks = back.map_while(|back| Some(self.line[self.line.len().checked_sub(back)?]));
        Outline { rank: self.rank(), marks: marks.collect() }
    }

    /// The entries that another history may lack, in order.
    pub fn beyond(&self, other: &Outline) -> impl Iterator<Item = (Id, &Signed)> {
        let shared = other.marks.iter().find(|&&id| self.is_in_line(id));
        self.entries().skip(shared.map_or(0, |id| self.nodes[id].depth + 1))
    }

    fn is_in_line(&self, id: Id) -> bool {
        self.nodes.get(&id).is_some_and(|node| self.line.get(node.depth) == Some(&id))
    }

    /// Adds a verified entry, and any that waited for it. Returns whether the log holds it.
    pub fn add(&mut self, signed: Signed) -> bool {
        let Some(Message::Entry(parent, event)) = signed.message() else { return false };
        let (first, entry) = (signed.id(), Entry { signed, parent, event });
        if let Some(parent) = parent.filter(|&parent| !self.has(parent)) {
            if self.strays.len() < MOST_ENTRIES {
                self.strays.insert((parent, first), entry);
            }
            return false;
        }
        let mut due = vec![(first, entry)];
        while let Some((id, entry)) = due.pop() {
            if !self.has(id) && self.attach(id, entry).is_some() {
                let waiting = self.strays.range((id, Id::LEAST)..).map(|(&ids, _)| ids);
                for ids in waiting.take_while(|ids| ids.0 == id).collect::<Vec<_>>() {
                    due.extend(self.strays.remove(&ids).map(|entry| (ids.1, entry)));
                }
            }
        }
        self.has(first)
    }

    fn attach(&mut self, id: Id, entry: Entry) -> Option<()> {
        if self.nodes.len() >= MOST_ENTRIES {
            return None;
        }
        let author = entry.signed.author;
        // A fork needs the room replayed up to its parent, which is done only for an author who has had a seat.
        let mut forked = match (entry.parent, &entry.event, &self.room) {
            (None, RoomEvent::Open(terms), None) if author == self.opener => {
                Some(Room::open(author, terms)?)
            }
            (Some(parent), event, _) if self.head() == Some(parent) => {
                self.room.as_mut()?.apply(author, event)?;
                None
            }
            (Some(parent), event, Some(_)) if self.has_seated(author) => {
                let mut room = self.replay(parent)?;
                room.apply(author, event)?;
                Some(room)
            }
            _ => return None,
        };
        let moment = forked.as_ref().or(self.room.as_ref())?.moment;
        let (handovers, depth) = entry.parent.map_or((0, 0), |parent| {
            let parent = &self.nodes[&parent];
            (parent.handovers + u32::from(parent.entry.signed.author != author), parent.depth + 1)
        });
        self.nodes.insert(id, Node { entry, handovers, moment, depth });
        if forked.is_none() {
            self.line.push(id);
        } else if Some(self.rank_of(id)) > self.rank() {
            self.switch_to(id);
            self.room = forked.take();
        }
        Some(())
    }

    fn has_seated(&self, key: Key) -> bool {
        let seats = |node: &Node| matches!(node.entry.event, RoomEvent::Seat(own, _) if own == key);
        key == self.opener || self.nodes.values().any(seats)
    }

    fn line_to(&self, last: Id) -> Vec<Id> {
        let ancestors = std::iter::successors(Some(last), |id| self.nodes[id].entry.parent);
        let mut line: Vec<Id> = ancestors.collect();
        line.reverse();
        line
    }

    fn replay(&self, last: Id) -> Option<Room> {
        let mut entries = self.line_to(last).into_iter().map(|id| &self.nodes[&id].entry);
        let RoomEvent::Open(terms) = &entries.next()?.event else { return None };
        let mut room = Room::open(self.opener, terms)?;
        entries.try_for_each(|entry| room.apply(entry.signed.author, &entry.event))?;
        Some(room)
    }

    fn switch_to(&mut self, head: Id) {
        let line = self.line_to(head);
        let shared = self.line.iter().zip(&line).take_while(|(old, new)| old == new).count();
        for pair in self.line[shared.saturating_sub(1)..].windows(2) {
            let (before, Node { entry, .. }) = (self.nodes[&pair[0]].moment, &self.nodes[&pair[1]]);
            self.dropped.push((entry.signed.author, before, entry.event.clone()));
        }
        self.line = line;
    }
}
