//! A skirmish is an ordinary game against the computer, known by its rules and first position.

use super::saved::{Storage, games, progress};
use crate::engine::Level;
use crate::learn::{Exercise, SKIRMISH};
use crate::record::{BattleRecord, Opponent, Played};
use crate::rithmomachia::{Position, Rules};
use crate::route::{BattleOptions, Param, Route};

pub fn skirmish_route(Exercise { game, grade, .. }: &Exercise) -> Route {
    Route::Battle(BattleOptions {
        rules: Param::unless(game.rules(), &Rules::default()),
        position: game.position().clone().into(),
        victory: game.victory().into(),
        opponent: Level::new(*grade).map(Opponent::Computer).into(),
        ..BattleOptions::default()
    })
}

/// Most games cannot be one, and so need not fetch the lessons to find out.
pub(super) fn may_be_skirmish(record: &BattleRecord) -> bool {
    matches!(record.opponent, Opponent::Computer(_))
        && ![Position::start(), Position::forward()].contains(&record.game.positions()[0])
}

#[derive(Clone, PartialEq)]
pub(super) struct Skirmish {
    id: String,
    /// The page that follows it.
    pub onward: Route,
}

impl Skirmish {
    pub fn find(record: &BattleRecord, lessons: &[Exercise]) -> Option<Skirmish> {
        let mut skirmishes = lessons
            .iter()
            .filter(|own| own.theme == SKIRMISH && own.game.rules() == record.game.rules());
        let own = skirmishes.find(|own| *own.game.position() == record.game.positions()[0])?;
        let onward = skirmishes.next().map_or(Route::Lessons, skirmish_route);
        Some(Skirmish { id: own.id.clone(), onward })
    }

    pub fn note_if_won(&self, record: &BattleRecord, storage: &mut Storage) {
        if record.winner() == Some(record.side) && !record.is_watched() {
            progress::add(storage, &self.id);
        }
    }
}

/// Records the skirmishes won in games that were restored, or ended before the lessons had loaded.
pub(super) fn note_saved_wins(lessons: &[Exercise], storage: &mut Storage) {
    let is_wanted = |played: &Played| matches!(played, Played::Battle(own) if may_be_skirmish(own));
    for id in games::finished(storage, is_wanted).collect::<Vec<_>>() {
        if let Some(Played::Battle(record)) = games::played(storage, &id)
            && let Some(skirmish) = Skirmish::find(&record, lessons)
        {
            skirmish.note_if_won(&record, storage);
        }
    }
}
