//! How much the coach tells, and the ways to a capture that it is showing.

use crate::coach::Way;
use crate::engine::Level;
use crate::model::Context;
use crate::model::saved::Ladder;
use crate::record::{BattleRecord, Opponent};
use crate::rithmomachia::Square;
use crate::route::{Coach, Value};

/// The player's own choice, written as the option `coach` is. Version 1 had no `find`.
const CHOICE: [&str; 2] = ["cloister:coach:2", "cloister:coach:1"];
/// The least that the player has been told the coach will do, written likewise.
const TOLD: &str = "cloister:coach-told:1";

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Study {
    pub square: Square,
    pub ways: Vec<Way>,
    pub shown: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Coaching {
    pub coach: Coach,
    /// The player has asked where, so this turn has marks.
    pub(super) is_asked: bool,
    /// The coach tells less than in the player's earlier games, and not by their choice.
    pub(super) has_stepped_back: bool,
    pub(super) study: Option<Study>,
}

/// The coach tells less as the ladder rises.
const fn suited_to(level: Level) -> Coach {
    match level.number() {
        1 => Coach::Marks,
        2 | 3 => Coach::Find,
        _ => Coach::Off,
    }
}

impl Coaching {
    fn of(coach: Coach) -> Coaching {
        Coaching { coach, is_asked: false, has_stepped_back: false, study: None }
    }

    /// The address decides, or else the player's last choice, or else how far they have come.
    pub(super) fn new(asked: Option<Coach>, record: &BattleRecord, cx: &Context) -> Coaching {
        let read = |key| Coach::read(&cx.storage.get(key)?).ok();
        match asked.or_else(|| CHOICE.into_iter().find_map(read)) {
            _ if cx.settings.is_attract => Coaching::of(Coach::Off),
            Some(chosen) => Coaching::of(chosen),
            None if Ladder::is_newcomer(&cx.storage) => Coaching::of(Coach::Marks),
            None => {
                let coach = suited_to(match record.opponent {
                    Opponent::Computer(level) => level,
                    _ => Ladder::stored(&cx.storage)
                        .next_level(record.game.rules())
                        .max(Level::ALL[1]),
                });
                let has_stepped_back = coach > read(TOLD).unwrap_or(Coach::Marks);
                Coaching { has_stepped_back, ..Coaching::of(coach) }
            }
        }
    }

    /// The player has moved, and so has seen that the coach tells less.
    pub(super) fn note_told(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.has_stepped_back) {
            cx.storage.set(TOLD, &self.coach.write());
        }
    }

    /// For this game only.
    pub(super) fn mark(&mut self) {
        *self = Coaching::of(Coach::Marks);
    }

    pub(super) fn choose(&mut self, coach: Coach, cx: &mut Context) {
        *self = Coaching::of(coach);
        // A choice made in someone else's page is no preference for ours.
        if !cx.settings.embed {
            cx.storage.set(CHOICE[0], &coach.write());
        }
    }

    /// Whether the board shows where the captures and the dangers are.
    pub fn has_marks(&self) -> bool {
        self.coach == Coach::Marks || self.is_asked
    }

    pub(super) fn end_study(&mut self) {
        self.study = None;
    }

    pub(super) fn show_next_way(&mut self) {
        if let Some(study) = &mut self.study {
            study.shown = (study.shown + 1) % study.ways.len().max(1);
        }
    }

    /// Which of a study's ways is shown, from 1, and how many there are, if there are several.
    pub fn ways(&self) -> Option<(usize, usize)> {
        let study = self.study.as_ref().filter(|study| study.ways.len() > 1)?;
        Some((study.shown + 1, study.ways.len()))
    }
}
