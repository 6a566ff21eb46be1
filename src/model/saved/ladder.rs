//! Results against the computer's five levels, under each rule set. `docs/records.md` gives the format.

use std::collections::BTreeMap;

use super::{Storage, games};
use crate::choice::{Choice, choice};
use crate::engine::Level;
use crate::record::{BattleRecord, Opponent, Played};
use crate::rithmomachia::Rules;

/// The version is in the key. The text has a line for each game: its id, rules, level and result.
pub(super) const LADDER: &str = "cloister:ladder:1";

choice! {
    /// The best comes first.
    Verdict {
        Won = "won",
        Drawn = "drawn",
        Lost = "lost",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder(Vec<(Rules, Level, Verdict)>);

impl Ladder {
    fn read(text: &str) -> Ladder {
        let entry = |line: &str| {
            let [_, rules, level, verdict] = *line.split(' ').collect::<Vec<_>>() else {
                return None;
            };
            Some((
                Rules::from_id(rules)?,
                Level::new(level.parse().ok()?)?,
                Verdict::from_id(verdict)?,
            ))
        };
        Ladder(text.lines().filter_map(entry).collect())
    }

    pub fn count(&self, rules: Rules, level: Level, verdict: Verdict) -> usize {
        self.0.iter().filter(|&&entry| entry == (rules, level, verdict)).count()
    }

    /// The level above the highest that has been beaten, or the top one.
    pub fn next_level(&self, rules: Rules) -> Level {
        let beaten =
            Level::ALL.into_iter().rfind(|&level| self.count(rules, level, Verdict::Won) > 0);
        beaten.map_or(Level::ALL[0], |level| Level::new(level.number() + 1).unwrap_or(level))
    }

    /// The rules of the latest game.
    pub fn rules(&self) -> Rules {
        self.0.last().map_or(Rules::default(), |entry| entry.0)
    }

    pub fn stored(storage: &Storage) -> Ladder {
        Ladder::read(&storage.get(LADDER).unwrap_or_default())
    }

    /// Counts a game that has ended, if it was against the computer and began with whole armies.
    /// All its versions are one `family`, and count once.
    pub(in crate::model) fn note_result(
        storage: &mut Storage,
        family: &str,
        record: &BattleRecord,
    ) {
        let Opponent::Computer(level) = record.opponent else { return };
        let verdict = match record.winner() {
            None => Verdict::Drawn,
            Some(winner) if winner == record.side => Verdict::Won,
            Some(_) => Verdict::Lost,
        };
        if record.terms().is_forward().is_some() {
            Ladder::merge(
                storage,
                &format!("{family} {} {} {}", record.game.rules(), level.number(), verdict.id()),
            );
        }
    }

    /// Each game keeps one line, with its best result. It reads before it writes, so two tabs add to each other's.
    pub(super) fn merge(storage: &mut Storage, more: &str) {
        let stored = storage.get(LADDER).unwrap_or_default();
        let rank = |line: &str| {
            line.rsplit(' ').next().and_then(Verdict::from_id).map_or(usize::MAX, Choice::index)
        };
        let (mut lines, mut places) = (Vec::new(), BTreeMap::new());
        for line in stored.lines().chain(more.lines()) {
            let place = *places.entry(line.split(' ').next()).or_insert(lines.len());
            match lines.get_mut(place) {
                None => lines.push(line),
                Some(known) if rank(line) < rank(known) => *known = line,
                Some(_) => {}
            }
        }
        storage.set(LADDER, &lines.iter().flat_map(|line| [line, "\n"]).collect::<String>());
    }

    /// Whether no battle has yet been played to its end here.
    pub(in crate::model) fn is_newcomer(storage: &Storage) -> bool {
        let is_battle = |played: &Played| matches!(played, Played::Battle(own) if !own.is_received);
        storage.get(LADDER).is_none() && games::finished(storage, is_battle).next().is_none()
    }
}
