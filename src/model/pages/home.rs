//! What the home page remembers of a visitor.

use crate::engine::Level;
use crate::learn::{Lesson, Streak};
use crate::model::saved::{Ladder, Storage, games, progress, rooms};
use crate::record::{Played, Record};
use crate::route::{BattleOptions, GameOptions, Route};
use crate::text::{Phrase, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Welcome {
    /// The game last played, if it is not over: a few words on it, and the way back to it.
    pub unfinished: Option<(Phrase, Route)>,
    /// The battle that one tap begins.
    pub battle: BattleOptions,
    /// The next level of the ladder. A newcomer is not on it yet.
    pub level: Option<Level>,
    /// The next lesson, if any is left.
    pub lesson: Option<Lesson>,
    pub has_learnt: bool,
    pub streak: Streak,
}

impl Welcome {
    pub(in crate::model) fn of(storage: &Storage, slot: &str, today: u32) -> Welcome {
        let (ladder, progress) = (Ladder::stored(storage), progress::read(storage));
        let level = (!Ladder::is_newcomer(storage)).then(|| ladder.next_level(ladder.rules()));
        Welcome {
            unfinished: latest_unfinished(storage, slot)
                .map(|(id, played)| (describe(&played), GameOptions::saved(&played, &id).into())),
            battle: level
                .map_or_else(BattleOptions::first, |own| BattleOptions::rung(ladder.rules(), own)),
            level,
            lesson: progress.next_lesson(),
            has_learnt: progress != Default::default(),
            streak: progress.streak(today),
        }
    }
}

/// The game last played in a slot, with its id, if it has begun and is not over.
fn latest_unfinished(storage: &Storage, slot: &str) -> Option<(String, Played)> {
    let (id, record) = games::records(storage).find(|(id, Record { label, played })| {
        label.slot == slot && (played.length() > 0 || rooms::of_game(storage, id, played).is_some())
    })?;
    (record.played.result() == "open").then_some((id, record.played))
}

fn describe(played: &Played) -> Phrase {
    say!("home-resume", game = say!(played.kind()), count = played.length())
}
