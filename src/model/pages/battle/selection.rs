//! Making one turn out of touches: a state machine with no DOM.

use crate::coach;
use crate::model::Input;
use crate::rithmomachia::{Game, IllegalTurn, Square, Step, Turn};
use crate::scene::Touch;
use crate::text::{Phrase, say};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Stage {
    #[default]
    Idle,
    Holding(Square),
    /// The move allows an attack: the player makes one, or ends the turn.
    Moved(Step),
    /// The pyramid on this square is struck, and there is a choice of what to ask.
    Naming(Option<Step>, Square),
    /// Either of two captors could move onto the victim on this square.
    Advancing(Square),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    pub(super) stage: Stage,
    /// The enemy piece last touched.
    pub(super) inspected: Option<Square>,
    /// Why the last input came to nothing.
    pub refusal: Option<Phrase>,
}

impl Selection {
    pub fn is_idle(&self) -> bool {
        self.stage == Stage::Idle
    }

    /// Whether a move waits for its attack, or a demand for its ransom.
    pub fn is_attacking(&self) -> bool {
        matches!(self.stage, Stage::Moved(_)) || self.is_choosing()
    }

    /// Whether an attack waits for the choice of its ransom, or of the captor that moves.
    pub(super) fn is_choosing(&self) -> bool {
        matches!(self.stage, Stage::Naming(..) | Stage::Advancing(_))
    }

    /// Returns a legal turn once the inputs have made one, and is then empty again.
    pub fn input(&mut self, game: &Game, input: Input) -> Option<Turn> {
        (self.refusal, self.inspected) = (None, None);
        let made = match input {
            Input::Board(Touch::Cancel) => {
                self.stage = Stage::Idle;
                Ok(None)
            }
            _ if game.outcome().is_some() => Err(IllegalTurn::GameOver.into()),
            // The piece that has moved is in hand already, so its capture stays open.
            Input::Board(Touch::Lift(square) | Touch::Tap(square))
                if self.step().is_some_and(|step| step.to == square) =>
            {
                Ok(None)
            }
            Input::Board(Touch::Lift(square)) => {
                self.stage = Stage::Idle;
                self.touch(game, square).map_err(Phrase::from)
            }
            Input::Board(Touch::Drop(square)) if self.is_put_back(game, square) => {
                self.stage = Stage::Idle;
                Ok(None)
            }
            Input::Board(Touch::Tap(square) | Touch::Drop(square)) => {
                self.touch(game, square).map_err(Phrase::from)
            }
            Input::Attack(victim) => self.attack(game, victim).map_err(Phrase::from),
            Input::Play(turn) => legal(game, turn).map_err(Phrase::from),
            Input::Typed(text) => (text.parse().map_err(|error| Phrase::from(&error)))
                .and_then(|turn| legal(game, turn).map_err(Phrase::from)),
        };
        let turn = made.unwrap_or_else(|refusal| {
            self.refusal = Some(refusal);
            None
        });
        turn.inspect(|_| *self = Selection::default())
    }

    /// What a hint marks answers to a touch: a victim plays the whole turn, and the arrow's end its move.
    pub fn guided(&mut self, game: &Game, input: Input, hint: Option<Turn>) -> Input {
        let (&Input::Board(Touch::Tap(square)), Some(turn)) = (&input, hint) else { return input };
        let victims = coach::victims_of(game.position(), game.rules(), turn);
        if victims.contains(&square) && !self.is_attacking() {
            return Input::Play(turn);
        }
        if let Some(step) = turn.step().filter(|step| step.to == square && self.is_idle()) {
            self.stage = Stage::Holding(step.from);
        }
        input
    }

    /// A piece that is dropped on one of its own side goes back to where the turn found it.
    fn is_put_back(&self, game: &Game, square: Square) -> bool {
        let position = game.position();
        position.piece_at(square).is_some_and(|piece| piece.side() == position.to_play())
    }

    fn touch(&mut self, game: &Game, square: Square) -> Result<Option<Turn>, IllegalTurn> {
        let position = game.position();
        if position.demand().is_some() {
            return Err(IllegalTurn::DemandOpen);
        }
        let owner = position.piece_at(square).map(|piece| piece.side() == position.to_play());
        self.stage = match (self.stage, owner) {
            (Stage::Naming(step, victim), Some(false)) => {
                return legal(
                    game,
                    Turn::Attack { step, victim, ransom: Some(square).filter(|&s| s != victim) },
                );
            }
            (_, Some(false)) => return self.attack(game, square),
            (Stage::Advancing(victim), Some(true)) if advancers(game, victim).contains(&square) => {
                self.stage = Stage::Holding(square);
                return self.attack(game, victim);
            }
            (Stage::Holding(held), _) if held == square => Stage::Idle,
            (_, Some(true)) => Stage::Holding(square),
            (Stage::Holding(from), None) => {
                let step = Step { from, to: square };
                let plain = legal(game, Turn::Move(step))?;
                if attacks(game, Some(step)).is_empty() {
                    return Ok(plain);
                }
                Stage::Moved(step)
            }
            (stage, None) => stage,
        };
        Ok(None)
    }

    fn attack(&mut self, game: &Game, victim: Square) -> Result<Option<Turn>, IllegalTurn> {
        let step = self.step();
        let mut turns = attacks(game, step);
        turns.retain(|turn| turn.victim() == Some(victim));
        let by_held =
            |turn: &&Turn| turn.advance().is_some_and(|own| Some(own.from) == self.held());
        if let Some(&turn) = turns.iter().find(by_held) {
            return Ok(Some(turn));
        }
        let (position, rules) = (game.position(), game.rules());
        let held = self.held().filter(|_| turns.is_empty());
        match held.map_or(Vec::new(), |held| approaches(game, held, victim))[..] {
            [] => {}
            [only] if rules.captures_unasked() => return Ok(Some(Turn::Move(only))),
            [only] => {
                self.stage = Stage::Moved(only);
                return self.attack(game, victim);
            }
            _ => {
                self.refusal = Some(say!("refused-several", number = position.number_at(victim)));
                return Ok(None);
            }
        }
        match (&turns[..], self.stage) {
            ([only], _) => Ok(Some(*only)),
            ([], _) if rules.captures_unasked() => {
                self.inspected = Some(victim);
                Err(match position.captures_of(rules, victim).is_empty() {
                    true => IllegalTurn::NoCapture(
                        victim,
                        position.nearest_miss(rules, victim, self.held()),
                    ),
                    false => IllegalTurn::CaptureUnasked,
                })
            }
            ([], Stage::Holding(held)) => {
                self.inspected = Some(victim);
                Err(IllegalTurn::NoCapture(
                    victim,
                    position.nearest_miss(rules, victim, Some(held)),
                ))
            }
            ([], _) => {
                self.inspected = Some(victim);
                legal(game, Turn::Attack { step, victim, ransom: None })
            }
            _ => {
                self.stage = match turns.iter().any(|turn| turn.is_demand()) {
                    true => Stage::Naming(step, victim),
                    false => Stage::Advancing(victim),
                };
                Ok(None)
            }
        }
    }

    /// The piece that has been chosen, and has not yet moved.
    pub(super) fn held(&self) -> Option<Square> {
        if let Stage::Holding(square) = self.stage { Some(square) } else { None }
    }

    /// The move that waits for an attack, or for the end of the turn.
    pub(super) fn step(&self) -> Option<Step> {
        match self.stage {
            Stage::Moved(step) => Some(step),
            Stage::Naming(step, _) => step,
            Stage::Idle | Stage::Holding(_) | Stage::Advancing(_) => None,
        }
    }
}

fn legal(game: &Game, turn: Turn) -> Result<Option<Turn>, IllegalTurn> {
    game.position().check(game.rules(), game.victory(), turn).map(|()| Some(turn))
}

/// The moves of one piece after which a victim can be taken.
fn approaches(game: &Game, from: Square, victim: Square) -> Vec<Step> {
    let gains = coach::gains(game).into_iter();
    let mut steps: Vec<Step> = gains
        .filter(|&(step, taken)| (step.from, taken) == (from, victim))
        .map(|(step, _)| step)
        .collect();
    steps.dedup();
    steps
}

/// The pieces that could take a victim by moving onto its square.
pub(super) fn advancers(game: &Game, victim: Square) -> Vec<Square> {
    let steps = game.legal_turns().into_iter().filter_map(Turn::advance);
    steps.filter(|step| step.to == victim).map(|step| step.from).collect()
}

/// The legal attacks after a move, or with none but that onto the victim's square.
pub(super) fn attacks(game: &Game, step: Option<Step>) -> Vec<Turn> {
    let mut turns = game.legal_turns();
    turns.retain(|turn| {
        turn.victim().is_some() && turn.step().filter(|_| turn.advance().is_none()) == step
    });
    turns
}
