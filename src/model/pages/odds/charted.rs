//! A saved game's throws, counted for its chart.

use crate::model::Context;
use crate::model::saved::games;
use crate::odds::Tally;
use crate::record::{Dice, Played};
use crate::text::{Phrase, say};

#[derive(Clone, PartialEq)]
pub struct ChartedGame {
    pub id: String,
    /// Counts only the real dice, if any were thrown: simulated throws would hide what those did.
    pub tally: Tally,
    dice: Dice,
    all_turns: u32,
}

impl ChartedGame {
    /// The game with an id, or else the game of Ludus Regularis that was played last.
    pub(super) fn find(id: Option<String>, cx: &mut Context) -> Option<ChartedGame> {
        let Some(id) = id else {
            let mut saves = games::records(&cx.storage);
            return saves.find_map(|(id, record)| ChartedGame::of(id, &record.played));
        };
        let (played, _) = cx.library().load(&id)?;
        let charted = ChartedGame::of(id, &played);
        if charted.is_none() {
            cx.notices.show(say!("chart-no-dice"));
        }
        charted
    }

    fn of(id: String, played: &Played) -> Option<ChartedGame> {
        let Played::Ludus(record) = played else { return None };
        let all = Tally::of(&record.game);
        let real = Tally::of_some(&record.game, |index| record.dice_of(index) == Dice::Real);
        let all_turns = all.turns;
        let (dice, tally) =
            if real.turns > 0 { (Dice::Real, real) } else { (Dice::Simulated, all) };
        Some(ChartedGame { id, tally, dice, all_turns })
    }

    /// Which turns the chart holds.
    pub fn scope(&self) -> Phrase {
        match self.dice {
            Dice::Real => say!("game-real-only", turns = self.tally.turns, all = self.all_turns),
            Dice::Simulated => say!("game-lead", turns = self.all_turns),
        }
    }
}
