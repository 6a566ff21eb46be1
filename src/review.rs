//! Judging a game from the engine's opinion of each of its positions.

use crate::engine::{PRISONER, Reply, Task};
use crate::rithmomachia::{Game, Side, Turn};

/// What the engine is asked of each position.
pub const ANALYSIS: Task = Task::Analyse { nodes: 40_000 };

/// A won game. No lead short of a forced win counts for more than a prisoner less.
pub const DECIDED: i32 = 5 * PRISONER;

/// The least that a turn must lose to be a blunder, and to be a missed capture.
const BLUNDER: i32 = 3 * PRISONER / 4;
const OVERSIGHT: i32 = PRISONER / 2;

/// A forced win counts as missed only if it was this many turns away, or fewer.
const IN_SIGHT: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    MissedWin,
    MissedCapture,
    Blunder,
}

impl Slip {
    pub const fn id(self) -> &'static str {
        ["win", "capture", "blunder"][self as usize]
    }
}

#[derive(Clone, PartialEq)]
pub struct Review {
    pub game: Game,
    /// One for each position analysed so far, from the first.
    replies: Vec<Reply>,
    /// The game as far as the next position to analyse.
    next: Game,
}

impl Review {
    pub fn new(game: Game) -> Review {
        let mut next = game.clone();
        next.truncate(0);
        Review { game, replies: Vec::new(), next }
    }

    /// The game to put to the engine next, until every open position has been.
    pub fn wanted(&self) -> Option<&Game> {
        Some(&self.next)
            .filter(|next| next.outcome().is_none() && self.replies.len() == next.turns().len())
    }

    pub fn hear(&mut self, reply: Reply) {
        if let Some(&turn) = self.game.turns().get(self.replies.len()) {
            self.next.play(turn).ok();
        }
        self.replies.push(reply);
    }

    pub fn analysed(&self) -> usize {
        self.replies.len()
    }

    /// The engine's choice after so many turns.
    pub fn best(&self, turns: usize) -> Option<Turn> {
        self.replies.get(turns).map(|reply| reply.turn)
    }

    /// How far `side` is ahead after so many turns, from −[`DECIDED`] to [`DECIDED`].
    pub fn lead(&self, turns: usize, side: Side) -> Option<i32> {
        let (leader, lead) = match self.replies.get(turns) {
            Some(reply) => {
                let open = reply.score.clamp(PRISONER - DECIDED, DECIDED - PRISONER);
                let lead = reply.forced().map_or(open, |_| reply.score.signum() * DECIDED);
                (self.game.positions()[turns].to_play(), lead)
            }
            None => {
                let outcome = self.next.outcome().filter(|_| turns == self.replies.len())?;
                outcome.winner().map_or((side, 0), |winner| (winner, DECIDED))
            }
        };
        Some(if leader == side { lead } else { -lead })
    }

    /// What was wrong with the turn played after so many, if anything.
    pub fn slip(&self, turns: usize) -> Option<Slip> {
        let (reply, &played) = (self.replies.get(turns)?, self.game.turns().get(turns)?);
        let mover = self.game.positions()[turns].to_play();
        let (before, after) = (self.lead(turns, mover)?, self.lead(turns + 1, mover)?);
        let win = reply.forced().filter(|turns| (1..=IN_SIGHT).contains(turns));
        let ended = self.replies.len() == turns + 1;
        match before - after {
            _ if played == reply.turn => None,
            _ if win.is_some() && after < DECIDED || win == Some(1) && !ended => {
                Some(Slip::MissedWin)
            }
            OVERSIGHT.. if reply.turn.victim().is_some() && matches!(played, Turn::Move(_)) => {
                Some(Slip::MissedCapture)
            }
            // A win that is further off, or a defeat that is nearer, changes nothing.
            _ if after >= DECIDED - PRISONER || before <= PRISONER - DECIDED => None,
            BLUNDER.. => Some(Slip::Blunder),
            _ => None,
        }
    }
}
