//! A gallery screen, which waits for a visitor to leave and for the next to come.

use super::Address;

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
    pub(super) fn next_show(&mut self, offers: impl Fn(&str) -> bool) -> Address {
        let boards =
            ["ludus", "rithmomachia?position=forward", "ludus?mode=pointer"].map(Address::parse);
        if boards.iter().any(|board| board.path() == self.start.path()) {
            let own = self.start.clone().with("game", "");
            // From the usual array, a passer-by would wait minutes for the first capture.
            let is_usual = own.path() == "rithmomachia" && own.get("position").is_none();
            return if is_usual { own.with("position", "forward") } else { own };
        }
        let offered: Vec<&Address> = boards.iter().filter(|board| offers(board.path())).collect();
        self.shows += 1;
        (*offered.get((self.shows - 1) % offered.len().max(1)).unwrap_or(&&boards[1])).clone()
    }
}
