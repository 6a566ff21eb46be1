//! A simulation, run in slices so that the page stays alive and can be watched.

use crate::model::{Context, OddsAction, Timer};
use crate::odds::{Series, Simulation};
use crate::route::OddsOptions;
use crate::text::{Phrase, say};

/// The turns of one slice, at most.
const SLICE: u32 = 20_000;
/// Between slices of throws, which are there to be watched.
const PAUSE_MILLISECONDS: u32 = 50;

pub(super) const NEXT_SLICE: Timer = Timer::Page("slice");

#[derive(Clone, PartialEq)]
pub enum Trial {
    Throws(Box<Simulation>),
    Games(Box<Series>),
}

#[derive(Clone, PartialEq)]
pub struct Run {
    pub trial: Trial,
    pub running: bool,
    /// The throws or the games asked for.
    pub goal: u32,
    seed: u32,
}

impl Run {
    pub(super) fn start(options: &OddsOptions, whole_games: bool, cx: &mut Context) -> Option<Run> {
        // A short seed is easy to pass on to a class.
        let seed = options.seed.number().unwrap_or_else(|| (cx.device.random() % 1000) as u32);
        let rules = options.rules();
        let (trial, goal) = if whole_games {
            (Trial::Games(Series::new(rules, seed).ok()?.into()), options.game_count())
        } else {
            (
                Trial::Throws(Simulation::new(rules.mode, rules.karitas, seed).into()),
                options.throw_count(),
            )
        };
        cx.notices.announcement = None;
        cx.effects.after(NEXT_SLICE, 0, OddsAction::Step);
        Some(Run { trial, running: true, goal, seed })
    }

    pub fn done(&self) -> u32 {
        match &self.trial {
            Trial::Throws(simulation) => simulation.tally.turns,
            Trial::Games(series) => series.games,
        }
    }

    pub fn progress(&self) -> Phrase {
        let games = matches!(self.trial, Trial::Games(_));
        say!(
            "run-progress",
            done = self.done(),
            goal = self.goal,
            games = games,
            seed = self.seed.to_string()
        )
    }

    pub(super) fn step(&mut self, cx: &mut Context) {
        if !self.running {
            return;
        }
        let done = self.done();
        let pause = match &mut self.trial {
            Trial::Throws(simulation) => {
                // The first few throws change the picture most, so they come slowest.
                let slice =
                    if cx.device.reduced_motion() { SLICE } else { (done / 5).clamp(5, SLICE) };
                simulation.run(slice.min(self.goal - done));
                PAUSE_MILLISECONDS
            }
            Trial::Games(series) => {
                let until = series.turns + u64::from(SLICE);
                while series.games < self.goal && series.turns < until {
                    series.play_one();
                }
                0
            }
        };
        if self.done() < self.goal {
            cx.effects.after(NEXT_SLICE, pause, OddsAction::Step)
        } else {
            self.stop(cx)
        }
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        self.running = false;
        cx.effects.cancel(NEXT_SLICE);
        cx.notices.announce(self.progress());
    }
}
