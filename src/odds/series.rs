//! Whole games played from a seed: how long they last, and which seat wins.

use super::{Cell, Table, wilson};
use crate::ludus::{Chance, Game, Rules, RulesError};

/// The bars of a histogram of lengths, at most.
const BINS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    start: Game,
    chance: Chance,
    pub games: u32,
    pub turns: u64,
    /// For each seat. A shared win is split.
    wins: Vec<f64>,
    /// How many games took each number of turns.
    lengths: Vec<u32>,
}

impl Series {
    pub fn new(rules: Rules, seed: u32) -> Result<Series, RulesError> {
        let (start, chance) = (Game::new(rules)?, Chance::new(seed.into()));
        let wins = vec![0.0; rules.players.into()];
        Ok(Series { start, chance, games: 0, turns: 0, wins, lengths: Vec::new() })
    }

    pub fn play_one(&mut self) {
        let mut game = self.start.clone();
        while game.awaited().is_some_and(|kind| game.play(self.chance.throw(kind)).is_ok()) {}
        let (winners, turns) = (game.winners(), game.turns() as usize);
        for &seat in &winners {
            self.wins[usize::from(seat)] += 1.0 / winners.len() as f64;
        }
        self.lengths.resize(self.lengths.len().max(turns + 1), 0);
        self.lengths[turns] += 1;
        self.games += 1;
        self.turns += turns as u64;
    }

    pub fn mean_turns(&self) -> f64 {
        self.turns as f64 / f64::from(self.games.max(1))
    }

    /// Each seat's share of the wins, with Wilson's 95% interval.
    pub fn seats_table(&self) -> Table {
        let games = f64::from(self.games.max(1));
        let row = |(seat, wins): (usize, &f64)| {
            let share = wins / games;
            let (low, high) = wilson(share, games);
            let percent = |share| Cell::Percent(share, 1);
            vec![Cell::count(seat + 1), percent(share), percent(low), percent(high)]
        };
        let rows = self.wins.iter().enumerate().map(row).collect();
        Table { header: "seat win_percent low high", rows }
    }

    /// How many games ended within each span of turns.
    pub fn lengths_table(&self) -> Table {
        let widths = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
        let width = widths.into_iter().find(|width| width * BINS >= self.lengths.len());
        let width = width.unwrap_or(2000);
        let row = |(bin, counts): (usize, &[u32])| {
            let games = counts.iter().sum::<u32>() as usize;
            [bin * width, (bin + 1) * width - 1, games].map(Cell::count).into()
        };
        let bins = self.lengths.chunks(width).enumerate();
        let rows = bins
            .skip_while(|(_, counts)| counts.iter().all(|&games| games == 0))
            .map(row)
            .collect();
        Table { header: "from_turns to_turns games", rows }
    }
}
