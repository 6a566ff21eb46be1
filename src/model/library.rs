//! Saved games: finding, saving and importing them without ever overwriting another's work.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::Context;
use crate::record::{Kinship, Label, Opponent, Played, Record, RecordError};
use crate::text::{Arg, say};

const PREFIX: &str = "cloister:game:";

fn key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

fn id_from(bits: u64) -> String {
    format!("{:012x}", bits >> 16)
}

/// Where a game on the table is kept.
#[derive(Clone, Debug, PartialEq)]
pub struct Filing {
    pub id: String,
    slot: String,
    /// The text that this page last read or wrote under the id.
    seen: Option<String>,
}

impl Filing {
    pub(super) fn new(cx: &Context) -> Filing {
        Filing { id: id_from(cx.device.random()), slot: cx.settings.slot.clone(), seen: None }
    }

    /// The game as it would leave this browser.
    pub fn shared(&self, played: Played) -> Record {
        Record { label: Label { id: self.id.clone(), ..Label::default() }, played }
    }

    pub(super) fn save(&mut self, played: Played, cx: &mut Context) {
        if cx.attract {
            return;
        }
        if cx.storage.get(&key(&self.id)).is_some_and(|stored| Some(stored) != self.seen) {
            *self = Filing::new(cx);
            cx.notice(say!("notice-other-tab"));
        }
        let label = Label { id: self.id.clone(), saved: cx.device.now(), slot: self.slot.clone() };
        let text = Record { label, played }.to_string();
        cx.storage.set(&key(&self.id), &text);
        self.seen = Some(text);
        cx.pinned = Some(self.id.clone());
    }
}

/// One save, readable or not.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub id: String,
    pub text: String,
    pub record: Result<Record, RecordError>,
}

impl Context {
    fn saves(&self) -> impl Iterator<Item = (String, String)> {
        let keys = self.storage.keys().into_iter();
        keys.filter_map(|key| Some((key.strip_prefix(PREFIX)?.to_owned(), self.storage.get(&key)?)))
    }

    /// Every save, newest first.
    pub fn saved_games(&self) -> Vec<SavedGame> {
        let read = |(id, text): (String, String)| SavedGame { id, record: read_save(&text), text };
        let mut games: Vec<SavedGame> = self.saves().map(read).collect();
        games.sort_by_key(|game| {
            Reverse(game.record.as_ref().map_or(u64::MAX, |own| own.label.saved))
        });
        games
    }

    pub(super) fn delete(&mut self, id: &str) {
        self.storage.remove(&key(id));
    }

    /// The saved game with an id. One that is damaged or missing is reported.
    pub fn load(&mut self, id: &str) -> Option<(Played, Filing)> {
        let Some(text) = self.storage.get(&key(id)) else {
            self.notice(say!("notice-no-game", id = Arg::quote(id)));
            return None;
        };
        match read_save(&text) {
            Ok(Record { label, played }) => {
                Some((played, Filing { id: id.into(), slot: label.slot, seen: Some(text) }))
            }
            Err(error) => {
                self.report_unreadable(&error);
                None
            }
        }
    }

    pub(super) fn has_game(&self, id: &str) -> bool {
        self.storage.get(&key(id)).is_some()
    }

    fn report_unreadable(&mut self, error: &RecordError) {
        self.notice(say!("notice-unreadable").then(error.into()));
    }

    /// The game last played in this slot that has the same terms and is not over.
    pub(super) fn unfinished_like(&mut self, fresh: &Played) -> Option<(Played, Filing)> {
        let mut candidates: Vec<(u64, String)> = Vec::new();
        for (id, text) in self.saves().collect::<Vec<_>>() {
            match check_save(&text).and_then(Record::heading) {
                Ok((Record { label, played }, true))
                    if label.slot == self.settings.slot && played.has_terms_of(fresh) =>
                {
                    candidates.push((label.saved, id));
                }
                Ok(_) => {}
                Err(error) => self.report_unreadable(&error),
            }
        }
        candidates.sort();
        candidates
            .iter()
            .rev()
            .filter_map(|(_, id)| self.load(id))
            .find(|(played, _)| played.result() == "open")
    }

    /// Files a record from outside, and returns the id under which it can be opened.
    pub(super) fn import(&mut self, record: Record) -> String {
        let Record { label, mut played } = record;
        // Ids made from the text let the same record, opened twice, find its own copy.
        let mut hasher = DefaultHasher::new();
        Record { label: label.clone(), played: played.clone() }.to_string().hash(&mut hasher);
        let (own, spare) = (label.id, id_from(hasher.finish()));
        if let Played::Battle(battle) = &mut played {
            match battle.opponent {
                Opponent::Friend if battle.is_over() => battle.side = !battle.side,
                Opponent::Friend => battle.side = battle.game.position().to_play(),
                Opponent::Human if !battle.is_over() => {
                    battle.side = battle.game.position().to_play()
                }
                _ => {}
            }
        }
        let mut filing = Filing::new(self);
        for id in [own, spare].into_iter().filter(|id| !id.is_empty()) {
            if !self.has_game(&id) {
                filing.id = id;
                break;
            }
            match self.load(&id).map(|(stored, filing)| (played.kinship_to(&stored), filing)) {
                Some((Kinship::Continues, stored)) => {
                    filing = stored;
                    break;
                }
                Some((Kinship::Precedes, _)) => {
                    self.notice(say!("notice-record-older"));
                    return id;
                }
                _ => self.notice(say!("notice-record-departs")),
            }
        }
        filing.save(played, self);
        filing.id
    }
}

/// A typed record may leave out its tags, but a save that lacks them has been damaged.
fn check_save(text: &str) -> Result<&str, RecordError> {
    match text.contains("[Result ") {
        true => Ok(text),
        false => Record::heading(text).and(Err(RecordError::Incomplete)),
    }
}

fn read_save(text: &str) -> Result<Record, RecordError> {
    check_save(text)?.parse()
}
