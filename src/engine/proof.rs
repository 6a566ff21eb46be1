//! An exhaustive solver for short puzzles. It shares nothing with the search, and ignores draws.

use std::cell::Cell;

use crate::rithmomachia::{Game, Position, Rules, Side, Turn, Victory};

/// What a puzzle asks of the side that plays first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win by force.
    Win,
    /// Find a first turn after which the enemy cannot win by force.
    Hold,
}

impl Goal {
    /// `win` or `hold`.
    pub const fn id(self) -> &'static str {
        ["win", "hold"][self as usize]
    }

    /// The goal with that id.
    pub fn from_id(id: &str) -> Option<Goal> {
        [Goal::Win, Goal::Hold].into_iter().find(|goal| goal.id() == id)
    }
}

/// A goal and its deadline. Each method takes a game that began at the puzzle's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// What is asked.
    pub goal: Goal,
    /// The turns, both sides' together, within which a win counts. The work grows fast past 5.
    pub within: u8,
}

impl Challenge {
    /// Whether a turn of the solver's is legal and keeps the goal in reach.
    pub fn accepts(self, game: &Game, turn: Turn) -> bool {
        let Some(left) = self.turns_left(game).checked_sub(1) else { return false };
        game.legal_turns().contains(&turn)
            && self.prover(game).wins(&game.position().after(game.rules(), turn), left)
                == (self.goal == Goal::Win)
    }

    /// Every turn that it [`accepts`](Challenge::accepts).
    pub fn solutions(self, game: &Game) -> impl Iterator<Item = Turn> {
        game.legal_turns().into_iter().filter(move |&turn| self.accepts(game, turn))
    }

    /// The best turn for the side to play: the quickest win, or the most stubborn defence.
    ///
    /// After a wrong try, this is the refutation. Of equal turns it prefers an attack.
    pub fn reply(self, game: &Game) -> Option<Turn> {
        let (prover, position) = (self.prover(game), game.position());
        let left = self.turns_left(game).saturating_sub(1);
        let mut turns = game.legal_turns();
        if position.to_play() == prover.winner {
            let wins_in = |limit| {
                turns
                    .iter()
                    .copied()
                    .find(|&turn| prover.wins(&position.after(game.rules(), turn), limit))
            };
            return (0..=left).find_map(wins_in).or(turns.first().copied());
        }
        let stubbornness = |&turn: &Turn| {
            let after = position.after(game.rules(), turn);
            let lasts = (0..=left).take_while(|&limit| !prover.wins(&after, limit)).count();
            // A defence that parries something looks more like one than a turn that ignores it.
            let answers = after.turns(prover.rules, prover.victory).into_iter();
            let attacks = answers.filter(|&answer| !prover.is_plain(&after, answer)).count();
            let strikes = !position.captures_in(prover.rules, turn).is_empty();
            (lasts, strikes, usize::MAX - attacks)
        };
        turns.reverse();
        turns.into_iter().max_by_key(stubbornness)
    }

    /// Whether the puzzle is done, given that every turn of the solver's was accepted.
    pub fn is_solved(self, game: &Game) -> bool {
        match self.goal {
            Goal::Win => game.outcome().and_then(|end| end.winner()) == Some(solver(game)),
            Goal::Hold => !game.turns().is_empty(),
        }
    }

    fn turns_left(self, game: &Game) -> usize {
        usize::from(self.within).saturating_sub(game.turns().len())
    }

    fn prover(self, game: &Game) -> Prover {
        let winner = if self.goal == Goal::Win { solver(game) } else { !solver(game) };
        Prover::new(game, winner)
    }
}

fn solver(game: &Game) -> Side {
    game.positions()[0].to_play()
}

pub(super) struct Prover {
    rules: Rules,
    victory: Victory,
    /// The side whose win is in question.
    winner: Side,
    /// The positions that it may still look at.
    nodes_left: Cell<u64>,
}

impl Prover {
    pub(super) fn new(game: &Game, winner: Side) -> Prover {
        Prover {
            rules: game.rules(),
            victory: game.victory(),
            winner,
            nodes_left: Cell::new(u64::MAX),
        }
    }

    /// Makes the prover give up after this many positions.
    pub(super) fn limited_to(self, positions: u64) -> Prover {
        Prover { nodes_left: Cell::new(positions), ..self }
    }

    /// Whether it ran out of positions, in which case its answers mean nothing.
    pub(super) fn gave_up(&self) -> bool {
        self.nodes_left.get() == 0
    }

    fn is_plain(&self, position: &Position, turn: Turn) -> bool {
        let spoils = |at: &Position| at.board.spoils(position.to_play());
        matches!(turn, Turn::Move(_))
            && (!self.rules.captures_unasked()
                || spoils(&position.after(self.rules, turn)) == spoils(position))
    }

    /// Whether the win can be forced in at most `left` turns.
    pub(super) fn wins(&self, position: &Position, left: usize) -> bool {
        self.nodes_left.set(self.nodes_left.get().saturating_sub(1));
        if self.gave_up() {
            return false;
        }
        if let Some(side) = position.winner(self.victory) {
            return side == self.winner;
        }
        let own_turn = position.to_play() == self.winner;
        if left == 0 {
            return !own_turn && position.is_blockaded(self.rules, self.victory);
        }
        let mut turns = position.turns(self.rules, self.victory);
        // An attack settles the matter soonest, either way.
        if left > 1 {
            turns.sort_by_cached_key(|&turn| self.is_plain(position, turn));
        }
        let wins = |turn| self.wins(&position.after(self.rules, turn), left - 1);
        if own_turn { turns.into_iter().any(wins) } else { turns.into_iter().all(wins) }
    }
}
