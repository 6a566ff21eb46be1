//! How long a game lasts.

use super::{Chance, Ending, Rules, Virtue, probability};

const GAMES: u32 = 500;

/// Sums, turn by turn, the chance that some virtue is still free. Sampling is poor at this, since
/// the rarest virtue rules the wait. Taking the virtues as independent errs by about one turn.
fn wait_for_all(field: &[(Virtue, f64)]) -> f64 {
    let (mut free, mut turns) = (vec![1.0; field.len()], 0.0);
    loop {
        let unfinished = 1.0 - free.iter().map(|free| 1.0 - free).product::<f64>();
        if unfinished < 1e-4 {
            return turns;
        }
        turns += unfinished;
        free.iter_mut().zip(field).for_each(|(free, (_, odds))| *free *= 1.0 - odds);
    }
}

impl Rules {
    /// The mean number of turns in a game, all players' together, to within a few per cent.
    pub fn expected_turns(&self) -> f64 {
        let odds = |virtue| {
            let odds = probability(virtue, self.mode, self.karitas);
            (virtue, f64::from(*odds.numer()) / f64::from(*odds.denom()))
        };
        let field: Vec<(Virtue, f64)> = self.field.virtues().map(odds).collect();
        if self.ending == Ending::All {
            return wait_for_all(&field);
        }
        let mut chance = Chance::new(965);
        let total: f64 = (0..GAMES).map(|_| self.sample_length(field.clone(), &mut chance)).sum();
        total / f64::from(GAMES)
    }

    /// Jumps from one won virtue to the next, so a long game costs no more than a short one.
    fn sample_length(&self, mut free: Vec<(Virtue, f64)>, chance: &mut Chance) -> f64 {
        let (goal, noon) = (self.goal(), self.last_turn());
        let mut counts = vec![0; usize::from(self.players.max(1))];
        let (mut turns, mut mean) = (0, 0.0);
        let mut any: f64 = free.iter().map(|(_, odds)| odds).sum();
        while !free.is_empty() {
            turns += 1 + (chance.fraction().ln() / (1.0 - any).max(0.0).ln()) as u32;
            // Adding the mean wait, and not the one drawn, steadies the estimate.
            mean += 1.0 / any;
            if let Some(noon) = noon.filter(|&noon| turns >= noon) {
                return f64::from(noon);
            }
            let mut left = chance.fraction() * any;
            let drawn = free.iter().position(|(_, odds)| {
                left -= odds;
                left < 0.0
            });
            let (virtue, odds) = free.swap_remove(drawn.unwrap_or_default());
            any -= odds;
            let seat = (turns - 1) as usize % counts.len();
            counts[seat] += self.weight(virtue);
            if goal.is_some_and(|goal| counts[seat] >= goal) {
                break;
            }
        }
        if noon.is_some() { f64::from(turns) } else { mean }
    }
}
