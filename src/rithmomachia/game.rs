//! A game from its first position to its outcome.

use super::{IllegalTurn, Position, Rules, SetupError, Side, Turn, Victory};

/// Plain moves in a row, both sides' together, that draw the game.
pub(crate) const QUIET_LIMIT: usize = 100;

/// How a game ended on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This side won the agreed victory.
    Victory(Side),
    /// This side won because the other had no legal turn.
    Blockade(Side),
    /// Drawn: a position occurred for the third time.
    Repetition,
    /// Drawn: 100 turns in a row were plain moves.
    Standstill,
}

impl Outcome {
    /// The winner, unless it is a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Outcome::Victory(side) | Outcome::Blockade(side) => Some(side),
            Outcome::Repetition | Outcome::Standstill => None,
        }
    }
}

/// The agreed terms, and every turn and position so far.
#[derive(Clone, Debug, Eq)]
pub struct Game {
    rules: Rules,
    victory: Victory,
    turns: Vec<Turn>,
    /// One more than `turns`.
    positions: Vec<Position>,
    outcome: Option<Outcome>,
}

/// The later positions and the outcome follow from the rest, and are slow to compare.
impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        (self.rules, self.victory) == (other.rules, other.victory)
            && self.turns == other.turns
            && self.positions[0] == other.positions[0]
    }
}

impl Game {
    /// Starts a game, unless `start` does not fit the rules, or both sides have already won in it.
    pub fn new(rules: Rules, victory: Victory, start: Position) -> Result<Game, SetupError> {
        start.fits(rules).map_err(|misfit| SetupError::Unfit(rules, misfit))?;
        if Side::ALL.into_iter().all(|side| victory.is_met_by(start.board.spoils(side))) {
            return Err(SetupError::BothWon);
        }
        let mut game =
            Game { rules, victory, turns: vec![], positions: vec![start], outcome: None };
        game.outcome = game.judge();
        Ok(game)
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The agreed victory.
    pub fn victory(&self) -> Victory {
        self.victory
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.turns.len()]
    }

    /// The first position, and the one after each turn.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The turns played.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The legal turns, in no set order. A game that is over has none.
    pub fn legal_turns(&self) -> Vec<Turn> {
        match self.outcome {
            Some(_) => Vec::new(),
            None => self.position().turns(self.rules, self.victory),
        }
    }

    /// Plays a turn, or says why it is not legal and changes nothing.
    pub fn play(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        if self.outcome.is_some() {
            return Err(IllegalTurn::GameOver);
        }
        self.position().check(self.rules, self.victory, turn)?;
        self.positions.push(self.position().after(self.rules, turn));
        self.turns.push(turn);
        self.outcome = self.judge();
        Ok(())
    }

    /// Takes back the last turn, and returns it.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.turns.pop()?;
        self.positions.pop();
        self.outcome = None;
        Some(turn)
    }

    /// Takes back all but the first so many turns.
    pub(crate) fn truncate(&mut self, turns: usize) {
        while self.turns.len() > turns {
            self.undo();
        }
    }

    /// The last turn, and the position before it.
    pub(crate) fn last_turn(&self) -> Option<(&Position, Turn)> {
        self.positions.iter().zip(self.turns.iter().copied()).next_back()
    }

    /// Whether the turn of that number, counted from zero, was a move that took nothing.
    pub(crate) fn was_plain(&self, number: usize) -> bool {
        let spoils = |at: usize| Side::ALL.map(|side| self.positions[at].board.spoils(side));
        matches!(self.turns[number], Turn::Move(_)) && spoils(number) == spoils(number + 1)
    }

    /// The plain moves played since the last turn of another kind, up to the limit.
    pub(crate) fn quiet_turns(&self) -> usize {
        (0..self.turns.len()).rev().take_while(|&number| self.was_plain(number)).count()
    }

    /// The turns since the last one that can never be undone. No earlier position can recur.
    pub(crate) fn reversible_turns(&self) -> usize {
        if !self.rules.turns_prisoners() || self.turns.last() == Some(&Turn::Triumph) {
            return self.quiet_turns();
        }
        // A turned piece can be turned back, and only layers are lost for good.
        let layers = |at: &Position| Side::ALL.map(|side| at.board.prisoners(side));
        let now = layers(self.position());
        self.turns.len() - self.positions.partition_point(|earlier| layers(earlier) != now)
    }

    fn judge(&self) -> Option<Outcome> {
        let (now, quiet) = (self.position(), self.quiet_turns());
        let reversible = &self.positions[self.turns.len() - self.reversible_turns()..];
        if let Some(side) = now.winner(self.victory) {
            Some(Outcome::Victory(side))
        } else if now.is_blockaded(self.rules, self.victory) {
            Some(Outcome::Blockade(!now.to_play()))
        } else if reversible.iter().filter(|&position| position == now).count() >= 3 {
            Some(Outcome::Repetition)
        } else {
            (quiet >= QUIET_LIMIT).then_some(Outcome::Standstill)
        }
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Rules::default(), Victory::default(), Position::start())
            .expect("no one has won at the start")
    }
}
