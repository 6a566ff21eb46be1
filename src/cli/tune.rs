//! The `tune` command: simultaneous perturbation (SPSA) of the evaluation's weights in self-play.

use std::io::Write;

use clap::{Args, value_parser};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64;

use super::matches::{Played, Programme};
use super::player::Player;
use super::{Outcome, progress};
use crate::engine::{Settings, Weights};

/// How far each weight is pushed either way in a trial, as a natural logarithm. A smaller push is
/// lost in the noise of a few thousand games.
const NUDGE: f64 = 0.6;

/// How far a pair of games won moves the weights, in nudges, at first. It falls to a fifth.
const RATE: f64 = 0.07;

#[derive(Args)]
pub(super) struct Tune {
    /// The engine to start from, such as nodes-2000 or nodes-2000,fork=40
    player: Player,
    /// The pairs of games to play
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pairs: u32,
    /// Have each trial play this opponent instead, and prefer the quicker win
    #[arg(long)]
    against: Option<Player>,
    /// Weights to leave alone
    #[arg(long, default_value = "contempt,close.contempt,far.contempt", value_delimiter = ',')]
    keep: Vec<String>,
    /// Tune these weights and no others
    #[arg(long, value_delimiter = ',', conflicts_with = "keep")]
    only: Vec<String>,
    /// Decides all chance
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    programme: Programme,
}

impl Tune {
    pub(super) fn run(&self, out: &mut dyn Write) -> Outcome {
        let Player::Engine(mut start) = self.player else {
            return Err("only an engine can be tuned".into());
        };
        let (games, mut dice) = (self.programme.games()?, Pcg64::seed_from_u64(self.seed));
        let names: Vec<_> = start.weights.named().into_iter().map(|(name, _)| name).collect();
        let mut listed = self.keep.iter().chain(&self.only);
        if let Some(name) = listed.find(|name| !names.contains(&name.as_str())) {
            return Err(format!("`{name}` is no weight").into());
        }
        let serves = |name: &str| games.iter().any(|(game, _)| Weights::serves(name, game.rules()));
        let is_free = |name: &str| match self.only.is_empty() {
            true => !self.keep.iter().any(|kept| kept == name),
            false => self.only.iter().any(|only| only == name),
        };
        let free: Vec<f64> = names.into_iter().map(|name| is_free(name).into()).collect();
        let mut logs = vec![0.0; free.len()];
        let bar = progress::bar(self.pairs.into(), "pairs");
        for (pair, (game, _)) in (1..=self.pairs).zip(games.iter().cycle()) {
            let sign = |free: &f64| if dice.next_u32() & 1 == 0 { *free } else { -free };
            let signs: Vec<f64> = free.iter().map(sign).collect();
            let [up, down] = [NUDGE, -NUDGE].map(|by| {
                let logs = logs.iter().zip(&signs).map(|(log, sign)| log + by * sign);
                Player::Engine(scaled(start, logs))
            });
            let number = dice.next_u64() & !1;
            let both_sides = |first, second| -> Result<_, String> {
                let play = |side| self.programme.play(game, first, second, number + side);
                Ok([play(0)?.0, play(1)?.0])
            };
            let lead = match self.against {
                None => {
                    let [even, odd] = both_sides(up, down)?;
                    f64::from(even.first + odd.first) / 2.0 - 1.0
                }
                Some(other) => {
                    let pace = |games: [Played; 2]| games[0].pace() + games[1].pace();
                    pace(both_sides(up, other)?) - pace(both_sides(down, other)?)
                }
            };
            let rate = RATE * (1.0 - 0.8 * f64::from(pair) / f64::from(self.pairs));
            for (log, sign) in logs.iter_mut().zip(signs) {
                *log += rate * NUDGE * sign * lead;
            }
            bar.inc(1);
            if pair % 250 == 0 || pair == self.pairs {
                let mut weights = scaled(start, logs.iter().copied()).weights;
                let used =
                    weights.named().into_iter().filter(|(name, at)| serves(name) && **at > 0);
                let named = used.map(|(name, at)| format!("{name}={at}"));
                bar.suspend(|| writeln!(out, "{pair} {}", named.collect::<Vec<_>>().join(",")))?;
            }
        }
        Ok(())
    }
}

fn scaled(mut settings: Settings, logs: impl Iterator<Item = f64>) -> Settings {
    for ((_, weight), log) in settings.weights.named().into_iter().zip(logs) {
        *weight = (f64::from(*weight) * log.exp()).round().min(1_000.0) as i32;
    }
    settings
}
