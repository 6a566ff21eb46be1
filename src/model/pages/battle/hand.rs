//! Making one turn out of touches: a state machine with no DOM.

use crate::rithmomachia::{Game, IllegalTurn, Square, Step, Turn};
use crate::scene::{BattleScene, Proof, Target, Touch};
use crate::text::{Phrase, battle, say};

/// What a board, or a button beside it, reports.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Board(Touch),
    Play(Turn),
    /// Attacks this square, after the move that is waiting if there is one.
    Attack(Square),
    Typed(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Stage {
    #[default]
    Idle,
    Holding(Square),
    /// The move allows an attack: the player makes one, or ends the turn.
    Moved(Step),
    /// The pyramid on this square is struck, and there is a choice of what to ask.
    Naming(Option<Step>, Square),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hand {
    stage: Stage,
    /// The enemy piece last touched.
    inspected: Option<Square>,
    /// Why the last input came to nothing.
    pub refusal: Option<Phrase>,
}

impl Hand {
    pub fn is_idle(&self) -> bool {
        self.stage == Stage::Idle
    }

    /// Whether a move waits for its attack, or a demand for its ransom.
    pub fn is_attacking(&self) -> bool {
        matches!(self.stage, Stage::Moved(_) | Stage::Naming(..))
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
        turn.inspect(|_| *self = Hand::default())
    }

    /// A hint marks its victim, so touching that plays the hint, move and all.
    pub fn guided(&self, input: Input, hint: Option<Turn>) -> Input {
        match (&input, hint) {
            (Input::Board(Touch::Tap(square)), Some(turn))
                if turn.victim() == Some(*square) && !self.is_attacking() =>
            {
                Input::Play(turn)
            }
            _ => input,
        }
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
        match (&turns[..], self.stage) {
            ([only], _) => Ok(Some(*only)),
            ([], Stage::Holding(held)) => {
                self.inspected = Some(victim);
                Err(IllegalTurn::NoCapture(
                    victim,
                    game.position().nearest_miss(game.rules(), victim, Some(held)),
                ))
            }
            ([], _) => {
                self.inspected = Some(victim);
                legal(game, Turn::Attack { step, victim, ransom: None })
            }
            _ => {
                self.stage = Stage::Naming(step, victim);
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
            Stage::Idle | Stage::Holding(_) => None,
        }
    }

    /// The attack to put forward: by the piece in hand if there is one, outright, on the highest number.
    fn foremost(&self, game: &Game) -> Option<(Turn, Proof)> {
        let position = game.position();
        let mut turns = attacks(game, self.step());
        // Demands on one pyramid differ only in the piece named.
        turns.dedup_by_key(|turn| (turn.victim(), position.loss(*turn)));
        let proven = turns.into_iter().filter_map(|turn| {
            let capture =
                position.captures_in(game.rules(), turn).into_iter().find(|capture| match self
                    .stage
                {
                    Stage::Holding(held) => capture.method.attackers().contains(&held),
                    Stage::Naming(_, victim) => capture.victim == victim,
                    _ => true,
                })?;
            Some((turn, capture))
        });
        let (turn, capture) = proven
            .max_by_key(|(_, capture)| (capture.outright, position.number_at(capture.victim)))?;
        Some((turn, Proof::new(&position.after_step_of(turn), capture)))
    }

    /// The board as the side to play sees it.
    pub fn scene(&self, game: &Game) -> BattleScene {
        let mut scene = BattleScene::after(game, game.turns().len());
        let (position, turns) = (game.position(), game.legal_turns());
        if turns.is_empty() || position.demand().is_some() {
            return scene;
        }
        scene.grips = Some(position.to_play());
        scene.victims = attacks(game, self.step()).into_iter().filter_map(Turn::victim).collect();
        if let Some(step) = self.step() {
            scene.position = position.after_step_of(Turn::Move(step));
            (scene.selected, scene.last, scene.slide) = (Some(step.to), Some(step), Some(step));
        }
        match self.stage {
            Stage::Holding(held) => {
                scene.selected = Some(held);
                let moves = turns.iter().filter_map(|turn| match turn {
                    Turn::Move(step) if step.from == held => Some(*step),
                    _ => None,
                });
                let attacks = |step| {
                    turns.iter().any(|turn| turn.step() == Some(step) && turn.victim().is_some())
                };
                scene.targets =
                    moves.map(|step| Target { square: step.to, attacks: attacks(step) }).collect();
            }
            Stage::Naming(_, victim) => {
                let named = |turn: Turn| match turn {
                    Turn::Attack { victim: attacked, ransom, .. } if attacked == victim => {
                        Some(ransom.unwrap_or(victim))
                    }
                    _ => None,
                };
                scene.victims = attacks(game, self.step()).into_iter().filter_map(named).collect();
            }
            Stage::Idle | Stage::Moved(_) => {}
        }
        if !self.is_idle() {
            (scene.proof, scene.fallen) = (self.foremost(game).map(|(_, proof)| proof), None);
        }
        let has_layers = |square: &Square| {
            scene.position.piece_at(*square).is_some_and(|p| !p.layers().is_empty())
        };
        scene.layers =
            self.inspected.or(scene.selected.filter(|_| self.step().is_none())).filter(has_layers);
        scene
    }

    /// What to do next, in a sentence.
    pub fn prompt(&self, game: &Game) -> Phrase {
        let position = game.position();
        let attack =
            self.foremost(game).map(|(turn, proof)| (position.after_step_of(turn), proof.capture));
        let about = |id, (position, capture): &(_, _)| battle::attack(id, position, *capture);
        match (self.stage, &attack) {
            _ if position.demand().is_some() => say!("prompt-answer"),
            (Stage::Naming(..), _) => say!("prompt-name"),
            (Stage::Moved(_), Some(attack)) if attack.1.outright => {
                about("prompt-take-or-end", attack)
            }
            (Stage::Moved(_), _) => say!("prompt-demand-or-end"),
            (Stage::Idle, _) if position.triumph(game.victory(), position.to_play()).is_some() => {
                say!("prompt-triumph")
            }
            (_, Some(attack)) if attack.1.outright => about("prompt-take-or-move", attack),
            (_, Some(_)) => say!("prompt-demand-or-move"),
            (Stage::Holding(held), None) => {
                let moves = game
                    .legal_turns()
                    .iter()
                    .any(|turn| turn.step().is_some_and(|step| step.from == held));
                let distance =
                    position.piece_at(held).map_or(0, |piece| game.rules().distance(piece.shape()));
                say!(
                    if moves { "prompt-move" } else { "prompt-stuck" },
                    number = position.number_at(held),
                    distance = distance
                )
            }
            (Stage::Idle, None) => say!("prompt-choose"),
        }
    }

    /// After an input that made no turn: why it was refused, or what is now to be chosen from.
    pub fn announcement(&self, game: &Game) -> Option<Phrase> {
        let victims = || self.is_attacking().then(|| self.scene(game).describe_victims())?;
        self.refusal.clone().or_else(victims)
    }

    /// The buttons that finish the turn, the primary one first.
    pub fn choices(&self, game: &Game) -> Vec<(Phrase, Input)> {
        let position = game.position();
        let mut choices = Vec::new();
        if self.step().is_none() && game.legal_turns().contains(&Turn::Triumph) {
            choices.push((say!("button-triumph"), Input::Play(Turn::Triumph)));
        }
        match (self.foremost(game), self.stage) {
            (Some((turn, proof)), _) if proof.capture.outright => {
                choices.push((
                    say!("button-take", number = position.number_at(proof.capture.victim)),
                    Input::Play(turn),
                ));
            }
            (None, _) | (_, Stage::Naming(..)) => {}
            (Some((_, proof)), _) => {
                choices.push((say!("button-demand"), Input::Attack(proof.capture.victim)))
            }
        }
        match self.stage {
            Stage::Moved(step) => {
                choices.push((say!("button-end-turn"), Input::Play(Turn::Move(step))))
            }
            Stage::Naming(..) => choices.push((say!("button-cancel"), Input::Board(Touch::Cancel))),
            Stage::Idle | Stage::Holding(_) => {}
        }
        choices
    }
}

fn legal(game: &Game, turn: Turn) -> Result<Option<Turn>, IllegalTurn> {
    game.position().check(game.rules(), game.victory(), turn).map(|()| Some(turn))
}

/// The legal attacks after a move, or with none.
fn attacks(game: &Game, step: Option<Step>) -> Vec<Turn> {
    let mut turns = game.legal_turns();
    turns.retain(|turn| turn.victim().is_some() && turn.step() == step);
    turns
}
