//! A room's history: the best line of entries that a device has met, and the room after it.

use std::collections::VecDeque;
use std::ops::Range;

use super::fork::Branch;
use super::{Block, Entry, Id, Invitation, Key, Room, RoomEvent};

pub(super) const MOST_BLOCKS: usize = 200;
/// In bytes, so that a full block fits in a packet.
const LARGEST_ENTRY: usize = 1_500;
const MOST_SPARE: usize = 250;

pub(super) struct History {
    id: Id,
    opener: Key,
    entries: Vec<Entry>,
    /// The entries of each block.
    blocks: Vec<Range<usize>>,
    room: Option<Room>,
    /// Runs that came before their parents or lost a fork, the latest last. Another may complete them.
    spare: VecDeque<Vec<Entry>>,
    /// What a better branch has put out of the history.
    pub dropped: Vec<Entry>,
}

impl History {
    pub fn new(invitation: &Invitation) -> History {
        let (entries, blocks, room, spare, dropped) = Default::default();
        let (id, opener) = (invitation.room, invitation.opener);
        History { id, opener, entries, blocks, room, spare, dropped }
    }

    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn head(&self) -> Option<Id> {
        self.entries.last().map(|entry| entry.id)
    }

    pub fn blocks(&self) -> &[Range<usize>] {
        &self.blocks
    }

    pub fn block(&self, number: usize) -> Option<Block> {
        Block::of(&self.entries[self.blocks.get(number)?.clone()])
    }

    /// The id of each block's last entry.
    pub fn tips(&self) -> impl Iterator<Item = Id> {
        self.blocks.iter().map(|block| self.entries[block.end - 1].id)
    }

    /// The length of the history up to this entry, if it has it.
    pub fn length_to(&self, id: Option<Id>) -> Option<usize> {
        let Some(id) = id else { return Some(0) };
        self.entries.iter().rposition(|entry| entry.id == id).map(|index| index + 1)
    }

    /// Whether it can take no more, but for the rest of its last block.
    pub fn is_full(&self) -> bool {
        self.blocks.len() == MOST_BLOCKS
    }

    /// Checks a run's signatures, but for those that the history has.
    pub fn verifies(&self, run: &[Entry]) -> bool {
        let Some(first) = run.first() else { return false };
        let known = self.length_to(first.parent).map_or(&[][..], |base| &self.entries[base..]);
        run.iter().enumerate().filter(|(_, new)| new.signature.is_some()).all(|(index, new)| {
            known.get(index).is_some_and(|old| (old.id, old.signature) == (new.id, new.signature))
                || new.is_genuine(self.id)
        })
    }

    /// Adds a verified run, with any spare ones that join it, on the device whose key is `own`.
    pub fn add(&mut self, run: Vec<Entry>, own: Key) {
        let Some(last) = run.last().map(|entry| entry.id) else { return };
        let mut chain = VecDeque::from([run.clone()]);
        let base = loop {
            let parent = chain[0][0].parent;
            match (self.length_to(parent), self.spare.iter().find(|own| tip(own) == parent)) {
                (None, Some(earlier)) => chain.push_front(earlier.clone()),
                (base, _) => break base,
            }
        };
        if let Some(base) = base {
            while let Some(later) = chain.back().and_then(|last| self.spare_after(tip(last))) {
                chain.push_back(later.to_vec());
            }
            self.weigh(base, chain.into(), own);
        }
        if self.length_to(Some(last)).is_none() && !self.spare.contains(&run) {
            self.spare.push_back(run);
        }
        self.spare.drain(..self.spare.len().saturating_sub(MOST_SPARE));
    }

    /// Adds the device's own entry, if it is legal.
    pub fn append(&mut self, entry: Entry) -> bool {
        let own = entry.author;
        self.weigh(self.entries.len(), vec![vec![entry]], own).is_some()
    }

    fn spare_after(&self, parent: Option<Id>) -> Option<&[Entry]> {
        let runs = self.spare.iter().filter(|run| run[0].parent == parent);
        runs.max_by_key(|run| run.len()).map(Vec::as_slice)
    }

    /// Takes the legal runs of a chain that follows so many entries, if that makes a better history.
    fn weigh(&mut self, mut fork: usize, mut chain: Vec<Vec<Entry>>, own: Key) -> Option<()> {
        for run in &mut chain {
            let pairs = self.entries[fork..].iter_mut().zip(&*run);
            let shared = pairs.take_while(|(old, new)| old.id == new.id);
            let count =
                shared.map(|(old, new)| old.signature = old.signature.or(new.signature)).count();
            fork += count;
            run.drain(..count);
            if !run.is_empty() {
                break;
            }
        }
        chain.retain(|run| !run.is_empty());
        let is_longer = fork == self.entries.len();
        chain.first().filter(|_| is_longer || fork > 0)?;
        let at_fork =
            if is_longer { None } else { self.replay(None, &mut self.entries[..fork].to_vec()) };
        let (mut new, mut room) = (Vec::new(), None);
        for mut run in chain {
            let before = room.as_ref().or(at_fork.as_ref()).or(self.room.as_ref());
            let Some(after) = self.replay(before.cloned(), &mut run) else { break };
            room = Some(after);
            new.append(&mut run);
        }
        let room = room?;
        if let Some((at_fork, held)) = at_fork.as_ref().zip(self.room.as_ref()) {
            let held = Branch { entries: &self.entries[fork..], room: held };
            Branch { entries: &new, room: &room }.replaces(&held, at_fork, own).then_some(())?;
        }
        self.blocks = self.cut(fork, &new)?;
        self.dropped.extend(self.entries.splice(fork.., new));
        self.room = Some(room);
        Some(())
    }

    /// The room after some entries, if all are legal. Each is given its moment.
    fn replay(&self, mut room: Option<Room>, entries: &mut [Entry]) -> Option<Room> {
        for entry in entries {
            match (&mut room, &entry.event) {
                _ if entry.size > LARGEST_ENTRY => return None,
                (Some(room), event) => {
                    entry.moment = room.moment;
                    room.apply(entry.author, event)?;
                }
                (None, RoomEvent::Open(terms)) if entry.author == self.opener => {
                    room = Some(Room::open(self.id, self.opener, terms)?)
                }
                (None, _) => return None,
            }
        }
        room
    }

    /// The blocks of a history that goes on otherwise after so many entries, if it can be passed on.
    fn cut(&self, fork: usize, new: &[Entry]) -> Option<Vec<Range<usize>>> {
        let mut blocks: Vec<_> = self.blocks.iter().filter(|own| own.end < fork).cloned().collect();
        let mut start = blocks.last().map_or(0, |last| last.end);
        let rest = [&self.entries[start..fork], new].concat();
        let mut rest = rest.as_slice();
        while !rest.is_empty() {
            let block = rest.split_off(..Block::length(rest))?;
            Block::of(block)?;
            blocks.push(start..start + block.len());
            start += block.len();
        }
        (blocks.len() <= MOST_BLOCKS).then_some(blocks)
    }
}

fn tip(run: &[Entry]) -> Option<Id> {
    run.last().map(|entry| entry.id)
}
