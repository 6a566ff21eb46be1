//! A gallery screen's totals of visits, a day under each key. Nothing in them tells one visit from another.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Storage;
use crate::choice::{Choice, choice};
use crate::odds::DecimalMark;
use crate::route::{Day, Value};

/// The version is in the key, and the date follows it.
const COUNTS: &str = "cloister:counts:1:";

choice! {
    /// What a visitor may play.
    Attraction {
        Square = "square",
        Round = "round",
        Battle = "battle",
        Exercises = "exercises",
    }
}

choice! {
    /// How long a visit lasted.
    Stay {
        Glance = "under-1-minute",
        Short = "1-to-5-minutes",
        Long = "5-to-15-minutes",
        Longest = "over-15-minutes",
    }
}

impl Stay {
    fn of(seconds: u64) -> Stay {
        match seconds / 60 {
            0 => Stay::Glance,
            1..5 => Stay::Short,
            5..15 => Stay::Long,
            _ => Stay::Longest,
        }
    }
}

/// One visit so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    /// On which it began.
    pub day: u32,
    /// From its first touch to its last.
    pub seconds: u64,
    pub played: Vec<Attraction>,
    /// The code of the one last in use.
    pub language: &'static str,
}

impl Visit {
    /// Puts it in its day's totals, in place of itself as it was `before`. So a power cut loses nothing.
    pub fn count(&self, before: Option<&Visit>, storage: &mut Storage) {
        let key = format!("{COUNTS}{}", Day(self.day).write());
        let mut totals = storage.get(&key).and_then(|text| Totals::read(&text)).unwrap_or_default();
        before.into_iter().for_each(|before| totals.change(&before.totals(), u64::saturating_sub));
        totals.change(&self.totals(), u64::saturating_add);
        storage.set(&key, &serde_json::to_string(&totals).expect("numbers by name are JSON"));
    }

    fn totals(&self) -> Totals {
        let played = self.played.iter().map(|own| own.id().into());
        let ones = [
            VISITS.into(),
            Stay::of(self.seconds).id().into(),
            format!("{LANGUAGE}{}", self.language),
        ];
        let ones = ones.into_iter().chain(played).map(|name| (name, 1));
        Totals(ones.chain([(SECONDS.into(), self.seconds)]).collect())
    }
}

const VISITS: &str = "visits";
const SECONDS: &str = "seconds";
const LANGUAGE: &str = "language-";

/// Each figure by the name of its column.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals(BTreeMap<String, u64>);

impl Totals {
    fn read(text: &str) -> Option<Totals> {
        serde_json::from_str(text).ok()
    }

    fn change(&mut self, by: &Totals, sum: fn(u64, u64) -> u64) {
        for (name, &figure) in &by.0 {
            self.0.insert(name.clone(), sum(self.get(name), figure));
        }
        self.0.retain(|_, figure| *figure > 0);
    }

    pub fn get(&self, column: &str) -> u64 {
        self.0.get(column).copied().unwrap_or_default()
    }

    pub fn visits(&self) -> u64 {
        self.get(VISITS)
    }

    pub fn mean_minutes(&self) -> f64 {
        self.get(SECONDS) as f64 / 60.0 / self.visits().max(1) as f64
    }

    /// Each language's code, and its visits.
    pub fn languages(&self) -> impl Iterator<Item = (&str, u64)> {
        let codes = self
            .0
            .iter()
            .filter_map(|(name, &visits)| Some((name.strip_prefix(LANGUAGE)?, visits)));
        // A backup may hold anything, and the code becomes a spreadsheet's heading.
        codes.filter(|(code, _)| code.bytes().all(|own| own.is_ascii_alphanumeric() || own == b'-'))
    }
}

/// By day, as days since 1970.
#[derive(Clone, Debug, PartialEq)]
pub struct Counts(pub BTreeMap<u32, Totals>);

impl Counts {
    pub fn stored(storage: &Storage) -> Counts {
        let day = |(key, text): (String, String)| {
            Some((Day::read(&key[COUNTS.len()..]).ok()?.0, Totals::read(&text)?))
        };
        Counts(storage.under(COUNTS).filter_map(day).collect())
    }

    pub fn in_all(&self) -> Totals {
        let mut all = Totals::default();
        self.0.values().for_each(|day| all.change(day, u64::saturating_add));
        all
    }

    /// A row for each day. Its columns have the same names in every language.
    pub fn spreadsheet(&self, mark: DecimalMark) -> String {
        let fixed = [VISITS, SECONDS].into_iter().chain(Stay::all().map(Stay::id));
        let mut columns: Vec<String> =
            fixed.chain(Attraction::all().map(Attraction::id)).map(String::from).collect();
        columns.extend(self.in_all().languages().map(|(code, _)| format!("{LANGUAGE}{code}")));
        let row = |(&day, totals): (&u32, &Totals)| {
            let figures = columns.iter().map(|column| totals.get(column).to_string());
            [Day(day).write()].into_iter().chain(figures).collect()
        };
        let heading = ["day".into()].into_iter().chain(columns.clone()).collect();
        mark.spreadsheet([heading].into_iter().chain(self.0.iter().map(row)))
    }
}
