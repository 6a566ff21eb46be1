//! Results against the computer's five levels, under each rule set. `docs/records.md` gives the format.

use std::collections::{BTreeMap, BTreeSet};

use super::{SaveFile, Storage, games};
use crate::choice::{Choice, choice};
use crate::engine::Level;
use crate::record::{BattleRecord, Opponent, Played};
use crate::rithmomachia::Rules;

/// The version is in the key. The text has a line for each game: its id, rules, level and result.
pub(super) const LADDER: &str = "cloister:ladder:1";
/// The ids of those games that were won without marks, hints or undo, one on each line.
pub(super) const UNAIDED: &str = "cloister:unaided:1";

choice! {
    /// The best comes first.
    Verdict {
        Won = "won",
        Drawn = "drawn",
        Lost = "lost",
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Entry {
    rules: Rules,
    level: Level,
    verdict: Verdict,
    is_unaided_win: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder(Vec<Entry>);

impl Ladder {
    pub fn stored(storage: &Storage) -> Ladder {
        let [results, unaided] = [LADDER, UNAIDED].map(|key| storage.get(key).unwrap_or_default());
        let unaided: BTreeSet<&str> = unaided.lines().collect();
        let entry = |line: &str| {
            let [id, rules, level, verdict] = *line.split(' ').collect::<Vec<_>>() else {
                return None;
            };
            Some(Entry {
                rules: Rules::from_id(rules)?,
                level: Level::new(level.parse().ok()?)?,
                verdict: Verdict::from_id(verdict)?,
                is_unaided_win: unaided.contains(id),
            })
        };
        Ladder(results.lines().filter_map(entry).collect())
    }

    fn rung(&self, rules: Rules, level: Level) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(move |entry| (entry.rules, entry.level) == (rules, level))
    }

    pub fn count(&self, rules: Rules, level: Level, verdict: Verdict) -> usize {
        self.rung(rules, level).filter(|entry| entry.verdict == verdict).count()
    }

    pub fn unaided_wins(&self, rules: Rules, level: Level) -> usize {
        self.rung(rules, level).filter(|entry| entry.is_unaided_win).count()
    }

    /// The level above the highest that has been beaten, or the top one.
    pub fn next_level(&self, rules: Rules) -> Level {
        let beaten =
            Level::ALL.into_iter().rfind(|&level| self.count(rules, level, Verdict::Won) > 0);
        beaten.map_or(Level::ALL[0], |level| Level::new(level.number() + 1).unwrap_or(level))
    }

    /// The rules of the latest game.
    pub fn rules(&self) -> Rules {
        self.0.last().map_or(Rules::default(), |entry| entry.rules)
    }

    /// Counts a game that has ended, if it was against the computer and began with whole armies.
    /// All its versions are one family, and count once.
    pub(in crate::model) fn note_result(
        storage: &mut Storage,
        file: &SaveFile,
        record: &BattleRecord,
    ) {
        let Opponent::Computer(level) = record.opponent else { return };
        let verdict = match record.winner() {
            None => Verdict::Drawn,
            Some(winner) if winner == record.side => Verdict::Won,
            Some(_) => Verdict::Lost,
        };
        if record.terms().is_forward().is_none() {
            return;
        }
        let (family, rules) = (file.family(), record.game.rules());
        Ladder::merge(storage, &format!("{family} {rules} {} {}", level.number(), verdict.id()));
        if verdict == Verdict::Won && file.is_unaided {
            Ladder::merge_unaided(storage, family);
        }
    }

    pub(super) fn merge_unaided(storage: &mut Storage, more: &str) {
        let stored = storage.get(UNAIDED).unwrap_or_default();
        let ids: BTreeSet<&str> = stored.lines().chain(more.lines()).collect();
        storage.set(UNAIDED, &ids.into_iter().flat_map(|id| [id, "\n"]).collect::<String>());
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
