//! The checker. It judges each turn by exhaustive search, never against a stored answer.

use super::{Aim, Exercise};
use crate::engine::proof::{Challenge, Goal};
use crate::rithmomachia::clauses::Siege;
use crate::rithmomachia::{Game, Method, Miss, Position, Side, Square, Turn};

/// Why a legal turn does not do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The aim cannot be met in the turns that are left, whose number is given.
    TooSlow(u8),
    /// It ends the turn where it could have gone on to capture.
    StoppedShort,
    /// It is the last turn and only moves. Where it came near the victim, this is what it lacked.
    NothingTaken(Option<Miss>),
    /// It leaps to where only a march would have captured.
    Leapt,
    /// It takes a piece, but the prisoners do not win.
    TooLittle,
    /// The prisoners and the pieces in the enemy's half hold no progression that wins.
    NoProgression,
    /// They do, but cannot be laid out in a row.
    NoRow,
    /// The rules allow no triumph while the enemy's pyramid stands.
    Barred,
    /// It gives up a piece that completes the enemy's victory.
    Loses,
    /// The enemy has an answer, which is the last turn on the board.
    Refuted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub exercise: Exercise,
    /// The game in which the next turn is made.
    pub game: Game,
    /// The game up to its last turn. It differs from `game` after a mistake, and where the
    /// enemy stands still.
    pub shown: Game,
    played: Vec<Turn>,
}

impl Exercise {
    /// Proves an [`Attempt::solution`] again. Each turn of the solver's must hold against every
    /// answer, so nothing is gained by writing weak ones for the enemy.
    pub fn is_solved_by(&self, turns: &str) -> bool {
        let mut attempt = Attempt::new(self.clone());
        for (count, written) in turns.split(' ').enumerate() {
            let legal =
                written.parse().ok().filter(|&turn| attempt.game.clone().play(turn).is_ok());
            match legal.filter(|_| count < self.within.into()) {
                Some(turn) if attempt.awaits_answer() => attempt.answer_with(turn),
                Some(turn) if attempt.play(turn).is_ok() => {}
                _ => return false,
            }
        }
        attempt.is_solved()
    }
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Attempt {
        let game = exercise.game.clone();
        Attempt { exercise, shown: game.clone(), game, played: Vec::new() }
    }

    pub fn solver(&self) -> Side {
        self.exercise.game.position().to_play()
    }

    pub fn is_solved(&self) -> bool {
        match self.challenge() {
            Some(challenge) => challenge.is_solved(&self.game),
            None => self.is_met_in(self.game.position()),
        }
    }

    /// Whether it is the enemy's turn to [`answer`](Attempt::answer).
    pub fn awaits_answer(&self) -> bool {
        !self.is_solved() && self.game.position().to_play() != self.solver()
    }

    /// Plays a legal turn of the solver's. A mistake is only shown, and uses up no turn.
    pub fn play(&mut self, turn: Turn) -> Result<(), Mistake> {
        self.shown = self.game.clone();
        self.shown.play(turn).ok();
        if !self.accepts(turn) {
            return Err(self.explain(turn));
        }
        self.played.push(turn);
        self.game = self.shown.clone();
        if self.challenge().is_none() && !self.is_solved() {
            let again = self.game.position().with_side_to_play(self.solver());
            if let Ok(game) = Game::new(self.game.rules(), self.game.victory(), again) {
                self.game = game;
            }
        }
        Ok(())
    }

    /// Once it is solved, the turns of both sides, joined by spaces.
    pub fn solution(&self) -> Option<String> {
        let written = || self.played.iter().map(Turn::to_string).collect::<Vec<_>>().join(" ");
        self.is_solved().then(written)
    }

    /// Takes a mistake off the board.
    pub fn retry(&mut self) {
        self.shown = self.game.clone();
    }

    /// Plays the enemy's most stubborn turn.
    pub fn answer(&mut self) {
        self.best().into_iter().for_each(|turn| self.answer_with(turn));
    }

    fn answer_with(&mut self, turn: Turn) {
        self.played.push(turn);
        self.game.play(turn).ok();
        self.shown = self.game.clone();
    }

    /// A best turn for the side to play.
    pub fn best(&self) -> Option<Turn> {
        let rest = self.exercise.solution.strip_prefix(&self.played[..]).unwrap_or_default();
        let reply = || self.challenge()?.reply(&self.game);
        if self.awaits_answer() {
            return rest.first().copied().or_else(reply);
        }
        let search =
            || reply().into_iter().chain(self.game.legal_turns()).find(|&turn| self.accepts(turn));
        rest.first().copied().or_else(search)
    }

    /// How many more turns the solver may take.
    pub fn own_turns_left(&self) -> u8 {
        let left = self.turns_left() + 1;
        if self.challenge().is_some() { left.div_ceil(2) } else { left }
    }

    fn challenge(&self) -> Option<Challenge> {
        self.exercise.challenge()
    }

    /// The turns that would be left after one more.
    fn turns_left(&self) -> u8 {
        self.exercise.within.saturating_sub(self.played.len() as u8 + 1)
    }

    fn accepts(&self, turn: Turn) -> bool {
        match self.challenge() {
            Some(_) => self.exercise.is_proved_by(&self.game, turn),
            None => {
                let after = self.game.position().after(self.game.rules(), turn);
                self.can_be_met(&after, self.turns_left())
            }
        }
    }

    fn is_met_in(&self, position: &Position) -> bool {
        match self.exercise.aim {
            Aim::Reach(square) => position.piece_at(square).is_some(),
            Aim::Take => {
                let spoils = |position: &Position| position.board.spoils(self.solver());
                position.demand().is_some()
                    || spoils(position) != spoils(self.exercise.game.position())
            }
            Aim::Practise | Aim::Prove(_) => {
                position.winner(self.game.victory()) == Some(self.solver())
            }
        }
    }

    /// Whether the aim can be met within `turns`, against an enemy that stands still.
    fn can_be_met(&self, position: &Position, turns: u8) -> bool {
        self.is_met_in(position)
            || turns > 0 && {
                let (rules, position) =
                    (self.game.rules(), position.with_side_to_play(self.solver()));
                let mut options = position.turns(rules, self.game.victory()).into_iter();
                options.any(|turn| self.can_be_met(&position.after(rules, turn), turns - 1))
            }
    }

    /// Why a turn is a mistake. If the enemy's answer is the reason, this also puts it on the board.
    fn explain(&mut self, turn: Turn) -> Mistake {
        let (victory, solver, left) = (self.game.victory(), self.solver(), self.turns_left());
        let (rules, after) = (self.game.rules(), self.shown.position().clone());
        let goes_on = |other: Turn| other.step() == turn.step() && self.accepts(other);
        let is_plain =
            matches!(turn, Turn::Move(_)) && self.game.position().takings(rules, turn).is_empty();
        if is_plain && self.game.legal_turns().into_iter().any(goes_on) {
            return Mistake::StoppedShort;
        }
        if after.winner(victory) == Some(!solver) {
            return Mistake::Loses;
        }
        let challenge = self.challenge();
        let answer_matters = challenge.filter(|challenge| {
            after.to_play() != solver
                && (challenge.goal == Goal::Hold || left > 1 || after.demand().is_some())
        });
        if let Some(answer) = answer_matters.and_then(|challenge| challenge.reply(&self.shown)) {
            self.shown.play(answer).ok();
            return Mistake::Refuted;
        }
        match self.exercise.aim {
            Aim::Reach(_) => Mistake::TooSlow(left),
            Aim::Take => Mistake::NothingTaken(self.near_miss(turn, &after)),
            Aim::Practise if left > u8::from(victory.is_proper()) => Mistake::TooSlow(left),
            _ if victory.is_proper() && after.bar_to_triumph(rules, solver).is_some() => {
                Mistake::Barred
            }
            _ if victory.is_proper() && after.is_equipped(rules, victory, solver) => Mistake::NoRow,
            _ if victory.is_proper() => Mistake::NoProgression,
            _ if is_plain && self.leaps_to_attack(turn, &after) => Mistake::Leapt,
            _ if is_plain => Mistake::NothingTaken(self.near_miss(turn, &after)),
            _ => Mistake::TooLittle,
        }
    }

    /// Whether a piece has leapt into an attack that it may not make in the same turn.
    fn leaps_to_attack(&self, turn: Turn, after: &Position) -> bool {
        let Some(step) = turn.step().filter(|step| step.is_leap()) else { return false };
        let victims = after.army(!self.solver());
        let mut attacks =
            victims.flat_map(|(victim, _)| after.captures_of(self.game.rules(), victim));
        attacks
            .any(|attack| !attack.method.is_siege() && attack.method.attackers().contains(&step.to))
    }

    /// What a move lacks for the solution's method of capture. A puzzle says so only of the right
    /// piece, to give nothing away.
    fn near_miss(&self, turn: Turn, after: &Position) -> Option<Miss> {
        let (rules, step, best) = (self.game.rules(), turn.step()?, self.best()?);
        let capture = *self.game.position().captures_in(rules, best).first()?;
        let tells = self.exercise.aim == Aim::Practise || self.actor(best) == Some(step.from);
        // Another piece's capture may still stand, and then nothing is lacking but to make it.
        if !tells || !after.captures_of(rules, capture.victim).is_empty() {
            return None;
        }
        // Whether the solution's four squares are the only ones that make a siege.
        let has_one_ring = match rules.description().siege {
            Siege::Adjacent => true,
            Siege::Marches | Siege::AdjacentOrEdge => false,
        };
        match (capture.method, after.nearest_miss(rules, capture.victim, Some(step.to))) {
            (method, miss @ (Miss::OpenSiege(_) | Miss::OpenCorners(_))) if method.is_siege() => {
                Some(miss)
            }
            (Method::Siege { by }, _) if has_one_ring => {
                let is_own = |square| {
                    after.piece_at(square).is_some_and(|piece| piece.side() == self.solver())
                };
                Some(Miss::OpenSiege(by.into_iter().filter(|&side| is_own(side)).count() as u8))
            }
            (Method::Assault { .. }, miss @ (Miss::WrongGap(..) | Miss::WrongProduct(..)))
            | (Method::Assault { .. }, miss @ Miss::WrongSpan(..))
            | (Method::Assault { .. } | Method::Meeting { .. }, miss @ Miss::Obstructed(..))
            | (
                Method::Meeting { .. },
                miss @ (Miss::OutOfReach(..) | Miss::OutOfMarch(_) | Miss::OutOfLine(_)),
            )
            | (Method::Ambush { .. }, miss @ (Miss::WrongSum(..) | Miss::NoOperation(..)))
            | (Method::AmbushByReach { .. }, miss @ (Miss::NoOperation(..) | Miss::Alone(_))) => {
                Some(miss)
            }
            _ => None,
        }
    }

    /// The square of the piece that makes a turn.
    pub fn actor(&self, turn: Turn) -> Option<Square> {
        let captures = || self.game.position().captures_in(self.game.rules(), turn);
        (turn.step().map(|step| step.from))
            .or_else(|| captures().first()?.method.attackers().first().copied())
    }
}
