//! The players of a match, and one game between two of them.

use std::str::FromStr;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64;

use super::outside::Outside;
use super::think::{MOST_DEPTH, MOST_MILLIS, MOST_NODES, think_by_the_clock};
use crate::engine::baseline::plain_choice;
use crate::engine::{Level, Settings};
use crate::rithmomachia::{BySide, Game, Turn};

/// The largest weight that cannot overflow a score.
const MOST_WEIGHT: i32 = 1_000;

/// Where prisoners change sides they can be taken back and forth without end.
const USUAL_CAP: u32 = 600;

#[derive(Clone, Copy, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "it is copied once a game, and a box is not `Copy`")]
pub(super) enum Player {
    Random,
    Plain,
    Engine(Settings),
    Outside(&'static Outside),
}

impl Player {
    /// A level as it plays on a device that is fast enough, whatever the load on this one.
    pub(super) fn level(level: Level) -> Settings {
        Settings { millis: None, ..level.settings(0) }
    }

    fn choose(&self, game: &Game, dice: &mut Pcg64) -> Result<Option<Turn>, String> {
        let shuffled = |dice: &mut Pcg64| {
            let mut turns = game.legal_turns();
            shuffle(&mut turns, dice);
            turns
        };
        Ok(match *self {
            Player::Random => shuffled(dice).pop(),
            Player::Plain => plain_choice(game, &shuffled(dice)),
            Player::Engine(settings) => {
                let settings = Settings { seed: dice.next_u64(), ..settings };
                think_by_the_clock(game, &settings).map(|reply| reply.turn)
            }
            Player::Outside(_) if game.outcome().is_some() => None,
            Player::Outside(program) => Some(program.choose(game)?),
        })
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Player, String> {
        if let Some(command) = text.strip_prefix("outside:") {
            // It lasts as long as the command line that names it.
            return Ok(Player::Outside(Box::leak(Box::new(Outside::new(command)))));
        }
        let mut parts = text.split(',').map(str::trim);
        let name = parts.next().unwrap_or_default();
        let (kind, figure) = name.split_once('-').unwrap_or((name, ""));
        let up_to = |most: u64| figure.parse().ok().filter(|figure| (1..=most).contains(figure));
        let full = Settings::default();
        let settings = match kind {
            _ if text == "random" => return Ok(Player::Random),
            _ if text == "plain" => return Ok(Player::Plain),
            "level" => figure.parse().ok().and_then(Level::new).map(Player::level),
            "depth" => up_to(MOST_DEPTH as u64).map(|n| Settings { depth: n as u8, ..full }),
            "nodes" => up_to(MOST_NODES).map(|nodes| Settings { nodes, ..full }),
            "ms" => up_to(MOST_MILLIS as u64).map(|n| Settings { millis: Some(n as u32), ..full }),
            _ => None,
        };
        let mut settings = settings
            .ok_or("use random, plain, level-L, depth-D, nodes-N or ms-T, within think's limits")?;
        for part in parts {
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            adjust(&mut settings, name, value)?;
        }
        Ok(Player::Engine(settings))
    }
}

/// Sets one of the handicaps that make a level, or a weight of the evaluation.
fn adjust(settings: &mut Settings, name: &str, value: &str) -> Result<(), String> {
    let up_to = |most: i32| {
        let figure = value.parse().ok().filter(|figure| (0..=most).contains(figure));
        figure.ok_or(format!("`{name}` needs a value from 0 to {most}"))
    };
    match name {
        "sight" => settings.sight = up_to(Settings::FULL_SIGHT.into())? as u8,
        "lapses" => settings.lapses = up_to(100)? as u8,
        "whim" => settings.noise = up_to(MOST_WEIGHT)?,
        _ => {
            let weight = settings.weights.named().into_iter().find(|&(known, _)| known == name);
            let (_, weight) = weight.ok_or(format!("`{name}` is no weight"))?;
            *weight = up_to(MOST_WEIGHT)?;
        }
    }
    Ok(())
}

pub(super) fn below(bound: usize, dice: &mut Pcg64) -> usize {
    (dice.next_u64() % bound as u64) as usize
}

pub(super) fn shuffle<T>(items: &mut [T], dice: &mut Pcg64) {
    (1..items.len()).for_each(|place| items.swap(place, below(place + 1, dice)));
}

/// Plays a game out, with its first `opening` turns at random. The seed decides all chance.
/// Only an outside player can fail.
pub(super) fn play_out(
    start: &Game,
    players: BySide<Player>,
    opening: usize,
    cap: Option<u32>,
    seed: u64,
) -> Result<Game, String> {
    let (mut game, mut dice) = (start.clone(), Pcg64::seed_from_u64(seed));
    let cap = cap.or(start.rules().turns_prisoners().then_some(USUAL_CAP));
    while cap.is_none_or(|cap| game.turns().len() < cap as usize) {
        let opened = game.turns().len() >= opening;
        let player = if opened { players[game.position().to_play()] } else { Player::Random };
        let Some(turn) = player.choose(&game, &mut dice)? else { break };
        game.play(turn).expect("players choose among the legal turns");
    }
    Ok(game)
}
