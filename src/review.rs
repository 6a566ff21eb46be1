//! Judging a game from the engine's opinion of each of its positions.

use crate::coach;
use crate::engine::{PRISONER, Reply, Task};
use crate::rithmomachia::description::Generator;
use crate::rithmomachia::{Capture, Game, Piece, Position, Progression, Rules, Side, Turn};

/// What the engine is asked of each position. Where pyramids lose layers, a node takes over twice as long.
pub fn analysis(rules: Rules) -> Task {
    let nodes = match rules.generator() {
        Generator::Ransom => 40_000,
        Generator::Layers => 16_000,
    };
    Task::Analyse { nodes }
}

/// The lead of a won game. Short of a forced win, a lead is capped at one prisoner less.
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

/// What a turn allows the enemy, if the enemy answers as the engine would.
#[derive(Clone, Debug, PartialEq)]
pub enum Consequence {
    /// The turn itself ends the game.
    Ends,
    /// The answer is this triumph.
    Triumph(Progression),
    /// The answer is this attack.
    Attack(Capture),
    /// After the answer, this triumph is threatened.
    TriumphThreat(Progression),
    /// The enemy wins by force, further off.
    ForcedLoss,
    /// After the answer, these pieces can be attacked.
    Threats(Vec<Piece>),
    /// Nothing comes at once, and only the engine's score falls.
    Worse,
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

    /// The review of the game with another legal turn after so many, which have been analysed.
    pub fn trying(&self, turns: usize, turn: Turn) -> Review {
        let mut game = self.game.clone();
        game.truncate(turns);
        game.play(turn).ok();
        Review { next: game.clone(), game, replies: self.replies[..=turns].to_vec() }
    }

    /// Whether the turn played after so many is about as good as the engine's.
    pub fn is_sound(&self, turns: usize) -> bool {
        let mover = self.game.positions()[turns].to_play();
        let leads = self.lead(turns, mover).zip(self.lead(turns + 1, mover));
        self.slip(turns).is_none()
            && leads.is_some_and(|(before, after)| before - after < OVERSIGHT)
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

    /// The enemy's best answer to the turn played after so many. Whoever has answered a demand
    /// plays again, and then there is none.
    pub fn answer(&self, turns: usize) -> Option<Turn> {
        let [before, after, ..] = self.game.positions().get(turns..)? else { return None };
        self.best(turns + 1).filter(|_| before.to_play() != after.to_play())
    }

    /// What the turn played after so many allows.
    pub fn consequence(&self, turns: usize) -> Option<Consequence> {
        let (rules, victory) = (self.game.rules(), self.game.victory());
        let [before, after, ..] = self.game.positions().get(turns..)? else { return None };
        let (mover, answer) = (before.to_play(), self.answer(turns));
        let is_lost = self.lead(turns + 1, mover)? == -DECIDED;
        let triumph_in =
            |position: &Position| Some(position.triumph(rules, victory, !mover)?.progression);
        let answered = answer.map(|answer| after.after(rules, answer));
        let at_once = match answer {
            _ if self.best(turns + 1).is_none() => Some(Consequence::Ends),
            Some(Turn::Triumph) => triumph_in(after).map(Consequence::Triumph),
            Some(answer) => {
                after.captures_in(rules, answer).first().copied().map(Consequence::Attack)
            }
            None => None,
        };
        let threats = |position: &Position| {
            let threats = coach::threats(position, rules, mover).into_iter();
            let pieces = threats.filter_map(|threat| position.piece_at(threat.capture.victim));
            Some(pieces.collect::<Vec<_>>()).filter(|all| !all.is_empty())
        };
        let found = at_once
            .or_else(|| triumph_in(answered.as_ref()?).map(Consequence::TriumphThreat))
            .or_else(|| is_lost.then_some(Consequence::ForcedLoss))
            .or_else(|| threats(answered.as_ref()?).map(Consequence::Threats));
        Some(found.unwrap_or(Consequence::Worse))
    }

    /// The triumph that ended the game, and whose it was.
    pub fn final_triumph(&self) -> Option<(Side, Progression)> {
        let (before, _) = self.game.last_turn().filter(|&(_, turn)| turn == Turn::Triumph)?;
        let side = before.to_play();
        Some((side, before.triumph(self.game.rules(), self.game.victory(), side)?.progression))
    }

    /// What was wrong with the turn played after so many, if anything.
    pub fn slip(&self, turns: usize) -> Option<Slip> {
        let (reply, &played) = (self.replies.get(turns)?, self.game.turns().get(turns)?);
        let mover = self.game.positions()[turns].to_play();
        let (before, after) = (self.lead(turns, mover)?, self.lead(turns + 1, mover)?);
        let win = reply.forced().filter(|turns| (1..=IN_SIGHT).contains(turns));
        let ended = self.replies.len() == turns + 1;
        let position = &self.game.positions()[turns];
        let attacks = |turn| !coach::victims_of(position, self.game.rules(), turn).is_empty();
        match before - after {
            _ if played == reply.turn => None,
            _ if win.is_some() && after < DECIDED || win == Some(1) && !ended => {
                Some(Slip::MissedWin)
            }
            OVERSIGHT.. if attacks(reply.turn) && self.game.was_plain(turns) => {
                Some(Slip::MissedCapture)
            }
            // A win that is further off, or a defeat that is nearer, changes nothing.
            _ if after >= DECIDED - PRISONER || before <= PRISONER - DECIDED => None,
            BLUNDER.. => Some(Slip::Blunder),
            _ => None,
        }
    }
}
