//! The storage of the room that a page is in. A turn writes the seat and the last block.

use super::{Class, ROOMS, Seat, Standing, game_id, is_part, name_of, progress};
use crate::live::{Block, Id, Invitation, Ledger, Peer, Secret};
use crate::model::device::IN_TAB;
use crate::model::saved::{Library, Storage, games};
use crate::record::{Kinship, Played};
use crate::route::Route;

/// The history of the tab's last finished game, so that a rematch outlasts a reload.
fn finished_key() -> String {
    format!("{IN_TAB}live:2:finished")
}

pub struct StoredRoom {
    invitation: String,
    name: String,
    /// The seat as this page last read or wrote it, and the text that storage then had.
    seat: Option<Seat>,
    seen: Option<String>,
    /// The page's history has had that seat's last entry.
    is_in_step: bool,
    /// Each stored block's last id, and its text.
    blocks: Vec<(Option<Id>, String)>,
    /// The keys of copies that have been joined, and can go once the whole is written.
    copies: Vec<String>,
    /// The round and the progress of the game that was last saved.
    game: Option<(u32, String)>,
    /// The text of that save, when this page last found it in step with the room.
    save: Option<String>,
}

impl StoredRoom {
    pub fn of(invitation: &Invitation) -> StoredRoom {
        let (seat, seen, is_in_step, blocks, copies, game, save) = Default::default();
        let (name, invitation) = (name_of(invitation.room), invitation.to_string());
        StoredRoom { invitation, name, seat, seen, is_in_step, blocks, copies, game, save }
    }

    fn key(&self) -> String {
        format!("{ROOMS}{}", self.name)
    }

    fn part(&self, part: impl std::fmt::Display) -> String {
        format!("{ROOMS}{}:{part}", self.name)
    }

    /// Where a secret outlasts a reload, if storage is full.
    fn key_in_tab(&self) -> String {
        format!("{IN_TAB}live:2:{}", self.name)
    }

    pub fn secret_in_tab(&self, storage: &Storage) -> Option<Secret> {
        storage.get(&self.key_in_tab())?.parse().ok()
    }

    /// Whether another room has this one's name.
    pub fn is_taken(&self, storage: &Storage) -> bool {
        Seat::read(storage, &self.name).is_some_and(|own| own.invitation != self.invitation)
    }

    pub fn is_refused(&self, storage: &Storage) -> bool {
        storage.is_refused(&self.key())
    }

    pub fn standing(&self) -> Option<Standing> {
        self.seat.as_ref().map(|seat| seat.standing)
    }

    /// The round of the game that was last saved.
    pub fn round(&self) -> Option<u32> {
        self.game.as_ref().map(|&(round, _)| round)
    }

    pub fn game_id(&self, round: u32) -> String {
        game_id(&self.name, round)
    }

    /// Gives the peer what is stored, if that is news to this page.
    pub fn read(&mut self, peer: &mut Peer, storage: &Storage) {
        let text = storage.get(&self.key());
        if std::mem::replace(&mut self.seen, text) == self.seen {
            return;
        }
        let Some(seat) = Seat::read(storage, &self.name) else { return self.blocks.clear() };
        let (mut runs, mut texts) = (Vec::new(), Vec::new());
        let stored = (0..).map_while(|number| storage.get(&self.part(number)));
        let read = |text: &str| text.parse::<Block>().map(|own| own.entries()).unwrap_or_default();
        let block = |(number, text): (usize, String)| match self.blocks.get(number) {
            Some(known) if known.1 == text => known.clone(),
            _ => {
                runs.push(read(&text));
                (runs[runs.len() - 1].last().map(|entry| entry.id), text)
            }
        };
        self.blocks = stored.enumerate().map(block).collect();
        if self.seat.is_none() {
            let prefix = self.part("");
            let copies = storage.under(&prefix).filter(|(key, _)| key.ends_with('+'));
            (self.copies, texts) = copies.unzip();
            let finished = storage.get(&finished_key()).unwrap_or_default();
            let finished = finished.strip_prefix(&self.name).unwrap_or_default().split_whitespace();
            runs.extend(finished.chain(texts.iter().map(String::as_str)).map(read));
        }
        peer.merge(&seat.kept, runs);
        texts.extend(storage.get(&self.part("throws")));
        let ledgers = texts.iter().filter_map(|text| serde_json::from_str::<Ledger>(text).ok());
        ledgers.for_each(|ledger| peer.merge_throws(&ledger));
        (self.game, self.seat, self.is_in_step) = (seat.game.clone(), Some(seat), false);
    }

    /// Whether storage has a finished game, whose history the peer does not have. No other may replace it.
    pub fn is_ahead_of(&mut self, peer: &Peer) -> bool {
        let Some(seat) = self.seat.as_ref().filter(|own| own.standing == Standing::Finished) else {
            return false;
        };
        self.is_in_step |= seat.head.is_some_and(|head| peer.has_entry(head));
        !self.is_in_step
    }

    /// Keeps the secret of a private link.
    pub fn take_seat(&mut self, peer: &Peer, storage: &mut Storage) {
        if !self.is_ahead_of(peer) {
            self.write(peer, None, storage);
        }
    }

    /// Writes what has changed. `standing` is given where the room does not decide it.
    pub fn write(&mut self, peer: &Peer, standing: Option<Standing>, storage: &mut Storage) {
        let standing = standing.unwrap_or(match peer.room() {
            Some(room) if !room.has_begun() => Standing::Gathering,
            _ if peer.is_sending() => Standing::Sending,
            Some(room) if room.is_finished() && self.game.is_some() => Standing::Finished,
            _ => Standing::Live,
        });
        let is_class = peer.room().is_some_and(|room| room.is_class());
        let class = Class { is_teacher: peer.is_opener(), throws: peer.ledger().total() };
        let mut seat = Seat {
            invitation: self.invitation.clone(),
            kept: peer.kept(),
            standing,
            game: self.game.clone(),
            head: peer.head(),
            class: is_class.then_some(class),
            saved: self.seat.as_ref().map_or(0, |seat| seat.saved),
        };
        if self.seat.as_ref() == Some(&seat) && self.copies.is_empty() {
            return;
        }
        seat.saved = storage.device.now();
        match standing {
            Standing::Finished => self.put_away(peer, storage),
            _ => self.write_blocks(peer, storage),
        }
        if is_class {
            storage.set(&self.part("throws"), &json(peer.ledger()));
        }
        storage.set(&self.key(), self.seen.insert(json(&seat)));
        if self.is_refused(storage) {
            storage.set(&self.key_in_tab(), &seat.kept.secret.to_string());
        }
        self.copies.drain(..).for_each(|key| storage.remove(&key));
        (self.seat, self.is_in_step) = (Some(seat), true);
    }

    fn write_blocks(&mut self, peer: &Peer, storage: &mut Storage) {
        let tips = peer.tips();
        (tips.len()..self.blocks.len()).for_each(|number| storage.remove(&self.part(number)));
        self.blocks.resize(tips.len(), Default::default());
        for (number, tip) in tips.into_iter().enumerate() {
            if self.blocks[number].0 != Some(tip)
                && let Some(block) = peer.block(number)
            {
                self.blocks[number] = (Some(tip), block.to_string());
                storage.set(&self.part(number), &self.blocks[number].1);
            }
        }
    }

    fn put_away(&mut self, peer: &Peer, storage: &mut Storage) {
        let blocks: String =
            (0..).map_while(|own| peer.block(own)).map(|own| format!(" {own}")).collect();
        storage.set(&finished_key(), &format!("{}{blocks}", self.name));
        let parts =
            storage.keys().into_iter().filter(|key| is_part(key) && key.starts_with(&self.key()));
        parts.for_each(|key| storage.remove(&key));
        self.blocks.clear();
    }

    /// Erases the room and its latest game.
    pub fn erase(&mut self, storage: &mut Storage) {
        self.game
            .take()
            .into_iter()
            .for_each(|(round, _)| games::delete(storage, &self.game_id(round)));
        super::keys(storage, &self.name).iter().for_each(|key| storage.remove(key));
        (self.seat, self.seen, self.blocks) = Default::default();
    }

    /// The board of the latest game, outside the room.
    pub fn saved_game(&self, storage: &Storage) -> Option<Route> {
        let id = Seat::read(storage, &self.name).and_then(|seat| seat.game_id(&self.name))?;
        Some(Route::saved(&games::played(storage, &id)?, &id, None))
    }

    /// A round's saved game, if something else has written it since it was in step with the room.
    pub fn changed_save(&self, round: u32, storage: &Storage) -> Option<Played> {
        let id = self.game_id(round);
        (storage.get(&games::key(&id)) != self.save).then(|| games::played(storage, &id))?
    }

    /// Whether a round's saved game has turns that the room's has not.
    pub fn is_overtaken(&self, round: u32, saved: &Played, played: &Played) -> bool {
        self.game != Some((round, progress(saved)))
            && played.kinship_to(saved) != Kinship::Continues
    }

    pub fn accept_save(&mut self, round: u32, storage: &Storage) {
        self.save = storage.get(&games::key(&self.game_id(round)));
    }

    /// Makes a round's save a game of its own, so that the room's can take its place.
    pub fn set_aside(&mut self, round: u32, mut library: Library) {
        if let Some((played, mut file)) = library.load(&self.game_id(round)) {
            games::delete(library.storage, &file.id);
            library.rewind(&mut file, true, false);
            library.save(&mut file, played);
        }
    }

    pub fn save_game(&mut self, round: u32, played: Played, mut library: Library) {
        let id = self.game_id(round);
        self.game = Some((round, progress(&played)));
        library.save(&mut library.file(&id), played);
        self.save = library.storage.get(&games::key(&id));
    }

    /// Takes over a game that version 1 saved.
    pub(super) fn adopt(&mut self, game: Option<(u32, String)>) {
        self.game = self.game.take().max(game);
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("texts and numbers are JSON")
}
