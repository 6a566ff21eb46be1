//! A gallery screen, which waits for a visitor to leave and for the next to come.

use super::Settings;
use crate::ludus::Mode;
use crate::rithmomachia::Position;
use crate::route::{Address, BattleOptions, LudusOptions, Param, Route};

const LONGEST_WARNING: u32 = 10;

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
    patience: u32,
    pub(super) idle: u32,
    /// How many games have played themselves, so that the boards take turns.
    shows: usize,
}

impl Kiosk {
    pub(super) fn new(start: Address, patience: u32) -> Kiosk {
        Kiosk { start, patience, idle: 0, shows: 0 }
    }

    pub(super) fn phase(&self) -> Phase {
        match (self.patience + self.patience.min(LONGEST_WARNING)).saturating_sub(self.idle) {
            0 => Phase::Attract,
            left if self.idle >= self.patience => Phase::Warning(left),
            _ => Phase::Visit,
        }
    }

    /// The board to show next: the one that the kiosk starts on, or else each on offer in turn.
    pub(super) fn next_show(&mut self, settings: &Settings) -> Route {
        // From the usual array, a passer-by would wait minutes for the first capture.
        let battle = |options: &BattleOptions| {
            let position = options.position.or(&Position::forward().into());
            Route::Battle(BattleOptions { position, game: Param::UNSET, ..options.clone() })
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
