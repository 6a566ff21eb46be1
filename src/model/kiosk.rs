//! A gallery screen, which waits for a visitor to leave and for the next to come.

use super::Settings;
use crate::ludus::Mode;
use crate::rithmomachia::Position;
use crate::route::{Address, BattleOptions, LudusOptions, Param, Route};

const LONGEST_WARNING: u32 = 10;
/// A kiosk left alone shows another game after this many seconds.
const SHOW_SECONDS: u32 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Visit,
    /// The visitor will be forgotten in so many seconds.
    Warning(u32),
    /// A game plays itself.
    Attract,
}

#[derive(Clone, Debug)]
pub(super) struct Kiosk {
    /// Where each visitor begins.
    pub(super) start: Address,
    idle_limit: u32,
    idle: u32,
    /// A game is playing itself.
    pub(super) is_showing: bool,
    /// How many games have played themselves, so that the boards take turns.
    shows: usize,
}

impl Kiosk {
    pub(super) fn new(start: Address, idle_limit: u32) -> Kiosk {
        Kiosk { start, idle_limit, idle: 0, is_showing: false, shows: 0 }
    }

    pub(super) fn phase(&self) -> Phase {
        match (self.idle_limit + self.idle_limit.min(LONGEST_WARNING)).saturating_sub(self.idle) {
            0 => Phase::Attract,
            left if self.idle >= self.idle_limit => Phase::Warning(left),
            _ => Phase::Visit,
        }
    }

    pub(super) fn touch(&mut self) {
        self.idle = 0;
    }

    /// Begins a visit, and gives its first address.
    pub(super) fn welcome(&mut self) -> Address {
        (self.idle, self.is_showing) = (0, false);
        let mut start = self.start.clone();
        // Unless the host has chosen otherwise, a visitor is led through a first battle.
        if start.route == Route::Battle(BattleOptions::default()) {
            start.route = Route::Battle(BattleOptions::first());
        }
        start
    }

    /// Counts a second, and gives a board if one should now begin to play itself.
    pub(super) fn tick(&mut self, settings: &Settings) -> Option<Route> {
        self.idle = self.idle.saturating_add(1);
        let is_due = !self.is_showing || self.idle.is_multiple_of(SHOW_SECONDS);
        (self.phase() == Phase::Attract && is_due).then(|| {
            self.is_showing = true;
            self.next_show(settings)
        })
    }

    /// The board to show next: the one that the kiosk starts on, or else each on offer in turn.
    fn next_show(&mut self, settings: &Settings) -> Route {
        // From the usual array, a passer-by would wait minutes for the first capture.
        let battle = |options: &BattleOptions| {
            let shown =
                Some(options.clone()).filter(|own| !own.is_first()).unwrap_or_default().settled();
            let position = shown.position.or(&Position::forward().into());
            Route::Battle(BattleOptions { position, game: Param::UNSET, ..shown })
        };
        match &self.start.route {
            Route::Ludus(options) => {
                Route::Ludus(LudusOptions { game: Param::UNSET, ..options.clone() })
            }
            Route::Battle(options) => battle(options),
            _ => {
                let ludus = |mode: Mode| {
                    Route::Ludus(LudusOptions { mode: mode.into(), ..Default::default() })
                };
                let battle = battle(&BattleOptions::default());
                let boards = [ludus(Mode::Letters), battle.clone(), ludus(Mode::Pointer)];
                let offered = boards.into_iter().filter(|board| settings.offers(board));
                self.shows += 1;
                offered.cycle().nth(self.shows - 1).unwrap_or(battle)
            }
        }
    }
}
