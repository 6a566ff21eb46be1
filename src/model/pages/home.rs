//! What the home page remembers of a visitor.

use crate::engine::Level;
use crate::learn::{Lesson, Streak};
use crate::model::saved::rooms::{self, OpenRoom};
use crate::model::saved::{Ladder, Storage, games, progress};
use crate::record::{Played, Record};
use crate::route::{BattleOptions, Route};
use crate::text::{Phrase, say};

/// The page stays calm. Saved games has the rest.
const MOST_LIVE_GAMES: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Welcome {
    /// The game last played if it is not over, and the latest live ones: a few words on each, and the way back.
    pub unfinished: Vec<(Phrase, Route)>,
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
            unfinished: latest_unfinished(storage, slot).into_iter().chain(live(storage)).collect(),
            battle: level
                .map_or_else(BattleOptions::first, |own| BattleOptions::rung(ladder.rules(), own)),
            level,
            lesson: progress.next_lesson(),
            has_learnt: progress != Default::default(),
            streak: progress.streak(today),
        }
    }
}

/// The game last played in a slot, if it has begun and is neither over nor live.
fn latest_unfinished(storage: &Storage, slot: &str) -> Option<(Phrase, Route)> {
    let (id, Record { played, .. }) =
        games::records(storage).find(|(id, Record { label, played })| {
            let is_live = rooms::of_game(storage, id).is_some_and(|seat| seat.is_live(played));
            let is_game = !matches!(played, Played::Study(_));
            label.slot == slot && is_game && played.length() > 0 && !is_live
        })?;
    let words = say!("home-resume", game = say!(played.kind()), count = played.length());
    (played.result() == "open").then(|| (words, Route::saved(&played, &id, None)))
}

/// The latest live games, and the latest class.
fn live(storage: &Storage) -> Vec<(Phrase, Route)> {
    let rooms = rooms::unfinished(storage);
    let game = |room: &OpenRoom| {
        let played =
            games::played(storage, room.game.as_ref()?).filter(|own| room.seat.is_live(own))?;
        let other = match &played {
            Played::Battle(record) => record.names[!record.side].as_str(),
            Played::Ludus(_) | Played::Study(_) => "",
        };
        let words =
            say!("home-live", game = say!(played.kind()), name = other, named = !other.is_empty());
        Some((words, room.seat.route()))
    };
    let class = rooms.iter().find(|room| room.seat.class.is_some());
    let class = class.map(|room| (say!("home-class"), room.seat.route()));
    let mut games: Vec<_> = rooms.iter().filter_map(game).take(MOST_LIVE_GAMES).collect();
    games.dedup_by(|later, latest| later.0 == latest.0);
    games.into_iter().chain(class).collect()
}
