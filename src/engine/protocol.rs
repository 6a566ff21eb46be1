//! Requests to the engine, and its replies: JSON for the page's worker, or one line of text.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::root::think_aloud;
use super::written::Written;
use super::{Level, PRISONER, Reply, Settings};
use crate::rithmomachia::{Game, Position, Rules, Side, Turn, Victory};

/// The most nodes searched on a page's main thread.
const MAIN_THREAD_NODES: u64 = 30_000;

/// How many [`Task::Lines`] asks for.
const LINES: usize = 3;

/// What the engine is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    /// Choose a turn as an opponent would.
    Play {
        /// Its strength.
        level: Level,
        /// Varies its games.
        seed: u64,
    },
    /// Find the best turn at full strength, the same on every device.
    Analyse {
        /// How many positions to search.
        nodes: u64,
    },
    /// The same, with the three best lines.
    Lines {
        /// How many positions to search.
        nodes: u64,
    },
}

/// An answer that holds no turn, with its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("the engine gave no turn: {0}")]
pub struct NoReply(pub String);

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Reply { turn, score, depth, nodes, .. } = self;
        write!(f, "{turn} score {score} depth {depth} nodes {nodes}")
    }
}

impl FromStr for Reply {
    type Err = NoReply;

    fn from_str(text: &str) -> Result<Reply, NoReply> {
        let read = || {
            let mut words = text.split(' ');
            let turn = words.next()?.parse().ok()?;
            let mut figure = |name| words.next().filter(|&word| word == name).and(words.next());
            let score = figure("score")?.parse().ok()?;
            let depth = figure("depth")?.parse().ok()?;
            let nodes = figure("nodes")?.parse().ok()?;
            Some(Reply { turn, score, depth, nodes, lines: Vec::new() })
        };
        read().ok_or_else(|| NoReply(text.into()))
    }
}

/// A task, with as much of a game as the search needs.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    task: Task,
    rules: Written<Rules>,
    victory: Written<Victory>,
    position: Written<Position>,
    /// Those played since `position`.
    turns: Vec<Written<Turn>>,
}

impl Request {
    /// Asks for `task` in a game's present position.
    pub fn new(game: &Game, task: Task) -> Request {
        // Send only the reversible turns, which decide draws, and any triumph, which a position does not show.
        let needed =
            game.reversible_turns() + usize::from(game.turns().last() == Some(&Turn::Triumph));
        let first = game.turns().len() - needed;
        Request {
            task,
            rules: Written(game.rules()),
            victory: Written(game.victory()),
            position: Written(game.positions()[first].clone()),
            turns: game.turns()[first..].iter().copied().map(Written).collect(),
        }
    }

    /// Searches. `on_main_thread` keeps the search short enough for a page's main thread.
    pub fn answer(&self, on_main_thread: bool, now_ms: &dyn Fn() -> f64) -> Result<Reply, NoReply> {
        let game = self.game().ok_or_else(unreadable)?;
        let mut settings = match self.task {
            Task::Play { level, seed } => level.settings(seed),
            Task::Analyse { nodes } | Task::Lines { nodes } => Settings::analysing(nodes),
        };
        if on_main_thread {
            settings.nodes = settings.nodes.min(MAIN_THREAD_NODES);
        }
        let lines = if matches!(self.task, Task::Lines { .. }) { LINES } else { 0 };
        think_aloud(&game, &settings, lines, now_ms)
            .ok_or_else(|| NoReply("the game is over".into()))
    }

    fn game(&self) -> Option<Game> {
        let mut game = Game::new(self.rules.0, self.victory.0, self.position.0.clone()).ok()?;
        for turn in &self.turns {
            game.play(turn.0).ok()?;
        }
        Some(game)
    }

    fn from_line(line: &str) -> Option<Request> {
        fn read<T: FromStr>(word: Option<&str>) -> Option<T> {
            word?.parse().ok()
        }
        let mut words = line.split_whitespace();
        let task = match words.next()? {
            "play" => {
                Task::Play { level: Level::new(read(words.next())?)?, seed: read(words.next())? }
            }
            "analyse" => Task::Analyse { nodes: read(words.next())? },
            _ => return None,
        };
        Some(Request {
            task,
            rules: Written(read(words.next())?),
            victory: Written(read(words.next())?),
            position: Written(read(words.next())?),
            turns: words.map(|word| word.parse().ok().map(Written)).collect::<Option<_>>()?,
        })
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.task {
            Task::Play { level, seed } => write!(f, "play {} {seed}", level.number()),
            Task::Analyse { nodes } | Task::Lines { nodes } => write!(f, "analyse {nodes}"),
        }?;
        write!(f, " {} {} {}", self.rules.0, self.victory.0, self.position.0)?;
        self.turns.iter().try_for_each(|turn| write!(f, " {}", turn.0))
    }
}

fn unreadable() -> NoReply {
    NoReply("the request cannot be read".into())
}

/// The text that asks for `task` in a game's present position.
pub fn request(game: &Game, task: Task) -> String {
    Request::new(game, task).to_string()
}

/// Carries out a [`request`], and returns the text of a [`Reply`] or the reason for none.
///
/// `on_main_thread` keeps the search short enough for a page's main thread.
pub fn answer(request: &str, on_main_thread: bool, now_ms: &dyn Fn() -> f64) -> String {
    let request = Request::from_line(request).ok_or_else(unreadable);
    match request.and_then(|request| request.answer(on_main_thread, now_ms)) {
        Ok(reply) => reply.to_string(),
        Err(NoReply(reason)) => reason,
    }
}

/// Carries out the JSON of a [`Request`], and returns that of a `Result<Reply, NoReply>`.
#[doc(hidden)]
pub fn answer_json(request: &str, on_main_thread: bool, now_ms: &dyn Fn() -> f64) -> String {
    let request = serde_json::from_str::<Request>(request).map_err(|_| unreadable());
    let outcome = request.and_then(|request| request.answer(on_main_thread, now_ms));
    serde_json::to_string(&outcome).expect("texts and numbers are JSON")
}

/// Whether the computer takes a draw, given an analysis of the present position.
///
/// It does when it stands clearly worse, or when it is not ahead and the game has long been idle.
pub fn accepts_draw(game: &Game, computer: Side, reply: &Reply) -> bool {
    const IDLE_TURNS: usize = 50;
    let to_play = game.position().to_play() == computer;
    let score = if to_play { reply.score } else { reply.score.saturating_neg() };
    score <= -3 * PRISONER / 2 || game.quiet_turns() >= IDLE_TURNS && score < PRISONER / 2
}
