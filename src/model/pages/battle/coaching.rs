//! The coach's switch, and the ways to a capture that it is showing.

use crate::coach::Way;
use crate::model::Context;
use crate::model::saved::Ladder;
use crate::record::Opponent;
use crate::rithmomachia::Square;

/// The version is in the key, and the text is `1` or `0`.
const SWITCH: &str = "cloister:coach:1";
/// The coach starts on against the computer's levels up to this.
const GENTLEST_LEVELS: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Study {
    pub square: Square,
    pub ways: Vec<Way>,
    pub shown: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coaching {
    pub is_on: bool,
    /// The coach is off by default against this level, not by choice, so the player may not know why.
    pub(super) is_outgrown: bool,
    pub(super) study: Option<Study>,
}

impl Coaching {
    /// The address decides, or else the switch as it was last left, or else who is playing.
    pub(super) fn new(asked: Option<bool>, opponent: Opponent, cx: &Context) -> Coaching {
        let is_gentle =
            matches!(opponent, Opponent::Computer(level) if level.number() <= GENTLEST_LEVELS);
        let chosen = asked.or_else(|| cx.storage.get(SWITCH).map(|text| text != "0"));
        let is_on = chosen.unwrap_or_else(|| is_gentle || Ladder::is_newcomer(&cx.storage));
        let is_outgrown = !is_on && chosen.is_none() && matches!(opponent, Opponent::Computer(_));
        Coaching { is_on: is_on && !cx.settings.is_attract, is_outgrown, study: None }
    }

    pub(super) fn switch(&mut self, is_on: bool, cx: &mut Context) {
        *self = Coaching { is_on, ..Coaching::default() };
        // A choice made in someone else's page is no preference for ours.
        if !cx.settings.embed {
            cx.storage.set(SWITCH, if is_on { "1" } else { "0" });
        }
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
