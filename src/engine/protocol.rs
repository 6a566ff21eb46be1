//! The one-line texts that pass between the page and the engine.

use std::fmt;
use std::str::FromStr;

use super::score::{FORCED, WIN};
use super::{Level, PRISONER, Settings, think};
use crate::rithmomachia::{Game, Side, Turn};

/// The most nodes searched on a page's main thread.
const CRAMPED_NODES: u64 = 30_000;

/// What the engine is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

/// The turn that a search chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The turn.
    pub turn: Turn,
    /// From the mover's side; see [`PRISONER`].
    pub score: i32,
    /// The deepest search completed.
    pub depth: u8,
    /// The positions searched.
    pub nodes: u64,
}

/// An answer that holds no turn, with its text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the engine gave no turn: {0}")]
pub struct NoReply(pub String);

impl Reply {
    /// The turns, both sides' together, to a forced win. Negative for a forced loss.
    pub fn forced(&self) -> Option<i32> {
        let size = self.score.saturating_abs();
        (size >= FORCED).then(|| self.score.signum() * (WIN - size))
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Reply { turn, score, depth, nodes } = self;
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
            Some(Reply { turn, score, depth, nodes: figure("nodes")?.parse().ok()? })
        };
        read().ok_or_else(|| NoReply(text.into()))
    }
}

/// The text that asks for `task` in a game's present position.
pub fn request(game: &Game, task: Task) -> String {
    // The draws depend only on the plain moves at the end. A position does not show a triumph.
    let needed = game.quiet_turns() + usize::from(game.turns().last() == Some(&Turn::Triumph));
    let first = game.turns().len() - needed;
    let task = match task {
        Task::Play { level, seed } => format!("play {} {seed}", level.number()),
        Task::Analyse { nodes } => format!("analyse {nodes}"),
    };
    let terms = format!("{task} {} {} {}", game.rules(), game.victory(), game.positions()[first]);
    game.turns()[first..].iter().fold(terms, |text, turn| format!("{text} {turn}"))
}

fn read_request(text: &str) -> Option<(Game, Settings)> {
    let mut words = text.split_whitespace();
    let settings = match words.next()? {
        "play" => Level::new(words.next()?.parse().ok()?)?.settings(words.next()?.parse().ok()?),
        "analyse" => Settings { nodes: words.next()?.parse().ok()?, ..Settings::default() },
        _ => return None,
    };
    let (rules, victory) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let mut game = Game::new(rules, victory, words.next()?.parse().ok()?).ok()?;
    for word in words {
        game.play(word.parse().ok()?).ok()?;
    }
    Some((game, settings))
}

/// Carries out a [`request`], and returns the text of a [`Reply`] or the reason for none.
///
/// `cramped` keeps the search short enough for a page's main thread.
pub fn answer(request: &str, cramped: bool, now_ms: &dyn Fn() -> f64) -> String {
    let Some((game, mut settings)) = read_request(request) else {
        return "the request cannot be read".into();
    };
    if cramped {
        settings.nodes = settings.nodes.min(CRAMPED_NODES);
    }
    think(&game, &settings, now_ms).map_or("the game is over".into(), |reply| reply.to_string())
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
