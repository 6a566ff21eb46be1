//! What a half-made turn looks like: on the board, in a sentence and as buttons.
//!
//! Without `marks` a capture is left to be found, until a move has been made that allows it.

use super::Selection;
use super::selection::{Stage, advancers, attacks};
use crate::coach;
use crate::model::Input;
use crate::rithmomachia::{Capture, Game, Position, Square, Turn};
use crate::scene::{BattleScene, Proof, Target, Touch};
use crate::text::{Phrase, battle, say};

/// The words on the button that makes an attack.
pub(super) fn attack_label(position: &Position, turn: Turn, capture: Capture) -> Phrase {
    match capture.outright {
        true => say!("button-take", number = position.number_at(capture.victim)),
        false if turn.is_demand() => say!("button-demand"),
        false => say!("button-take-layer", number = capture.number),
    }
}

impl Selection {
    /// The attack to put forward: by the piece in hand if there is one, outright, on the highest number.
    pub(super) fn foremost(&self, game: &Game) -> Option<(Turn, Capture)> {
        let position = game.position();
        let mut turns = attacks(game, self.step());
        // Demands on one pyramid differ only in the piece named.
        turns.dedup_by_key(|turn| (turn.step(), turn.victim(), turn.is_demand()));
        let concerns = |capture: &Capture| match self.stage {
            Stage::Holding(held) => capture.method.attackers().contains(&held),
            Stage::Naming(_, victim) | Stage::Advancing(victim) => capture.victim == victim,
            _ => true,
        };
        let proven = turns.into_iter().filter_map(|turn| {
            Some((turn, position.captures_in(game.rules(), turn).into_iter().find(concerns)?))
        });
        proven.max_by_key(|(_, capture)| (capture.outright, position.number_at(capture.victim)))
    }

    fn shown_attack(&self, game: &Game, marks: bool) -> Option<(Turn, Capture)> {
        (marks || self.is_attacking()).then(|| self.foremost(game))?
    }

    /// The pieces that a touch takes or names, or that will fall by themselves.
    pub(super) fn victims(&self, game: &Game, marks: bool) -> Vec<Square> {
        let (position, rules) = (game.position(), game.rules());
        if !marks && !self.is_attacking() {
            return Vec::new();
        } else if rules.captures_unasked() {
            let enemies = position.army(!position.to_play()).map(|(square, _)| square);
            return enemies.filter(|&at| !position.captures_of(rules, at).is_empty()).collect();
        }
        let touched = |turn: Turn| match (turn, self.stage) {
            (Turn::Attack { victim, ransom, .. }, Stage::Naming(_, struck)) => {
                (victim == struck).then_some(ransom.unwrap_or(victim))
            }
            _ => turn.victim(),
        };
        attacks(game, self.step()).into_iter().filter_map(touched).collect()
    }

    /// The board as the side to play sees it.
    pub fn scene(&self, game: &Game, marks: bool) -> BattleScene {
        let mut scene = BattleScene::after(game, game.turns().len());
        let position = game.position();
        if game.outcome().is_some() || position.demand().is_some() {
            return scene;
        }
        (scene.grips, scene.victims) = (Some(position.to_play()), self.victims(game, marks));
        if let Some(step) = self.step() {
            scene.position = position.after_step_of(Turn::Move(step));
            (scene.selected, scene.last, scene.slide) = (Some(step.to), Some(step), Some(step));
        }
        match self.stage {
            Stage::Holding(held) => {
                (scene.selected, scene.targets) = (Some(held), targets(game, held, marks))
            }
            Stage::Advancing(victim) => scene.pointed = advancers(game, victim),
            Stage::Idle | Stage::Moved(_) | Stage::Naming(..) => {}
        }
        if !self.is_idle() {
            scene.prove(self.shown_attack(game, marks).map(|(_, capture)| Proof::new(capture)));
        }
        self.inspected.or(self.held()).into_iter().for_each(|square| scene.open_layers(square));
        scene
    }

    /// What to do next, in a sentence.
    pub fn prompt(&self, game: &Game, marks: bool) -> Phrase {
        let (position, rules) = (game.position(), game.rules());
        let can_triumph = || position.triumph(rules, game.victory(), position.to_play()).is_some();
        match (self.stage, self.shown_attack(game, marks)) {
            _ if position.demand().is_some() => say!("prompt-answer"),
            (Stage::Naming(..), _) => say!("prompt-name"),
            (Stage::Advancing(victim), _) => say!("prompt-advance", square = victim),
            (Stage::Idle, _) if can_triumph() => say!("prompt-triumph"),
            (stage, Some((turn, capture))) => {
                let [take, layer, demand] = match stage {
                    Stage::Moved(_) => {
                        ["prompt-take-or-end", "prompt-layer-or-end", "prompt-demand-or-end"]
                    }
                    _ => ["prompt-take-or-move", "prompt-layer-or-move", "prompt-demand-or-move"],
                };
                match capture.outright {
                    true => battle::attack(take, position, capture),
                    false if turn.is_demand() => say!(demand),
                    false => battle::layer_attack(layer, capture),
                }
            }
            (Stage::Holding(held), None) => moving(game, held),
            _ => match self.victims(game, marks).first() {
                Some(&victim) => say!("prompt-falls", number = position.number_at(victim)),
                None => say!("prompt-choose"),
            },
        }
    }

    /// After an input that made no turn: why it was refused, or what is now to be chosen from.
    pub fn announcement(&self, game: &Game) -> Option<Phrase> {
        let victims = || self.is_attacking().then(|| self.scene(game, true).describe_victims())?;
        self.refusal.clone().or_else(victims)
    }

    /// The buttons that finish the turn, the primary one first.
    pub fn choices(&self, game: &Game, marks: bool) -> Vec<(Phrase, Input)> {
        let mut choices = Vec::new();
        if self.step().is_none() && game.legal_turns().contains(&Turn::Triumph) {
            choices.push((say!("button-triumph"), Input::Play(Turn::Triumph)));
        }
        let is_choosing = self.is_choosing();
        if let Some((turn, capture)) = self.shown_attack(game, marks) {
            let label = attack_label(game.position(), turn, capture);
            // The player must still choose the ransom, or which captor moves.
            match turn.is_demand() || turn.advance().is_some() {
                true if is_choosing => {}
                true => choices.push((label, Input::Attack(capture.victim))),
                false => choices.push((label, Input::Play(turn))),
            }
        }
        if let Stage::Moved(step) = self.stage {
            choices.push((say!("button-end-turn"), Input::Play(Turn::Move(step))));
        } else if is_choosing {
            choices.push((say!("button-cancel"), Input::Board(Touch::Cancel)));
        }
        choices
    }
}

fn targets(game: &Game, held: Square, marks: bool) -> Vec<Target> {
    let gains = if marks { coach::gains(game) } else { Vec::new() };
    let target = |turn| match turn {
        Turn::Move(step) if step.from == held => {
            let attacks = gains.iter().any(|&(gainful, _)| gainful == step);
            Some(Target { square: step.to, attacks, leaps: step.is_leap() })
        }
        _ => None,
    };
    game.legal_turns().into_iter().filter_map(target).collect()
}

/// How the piece in hand moves, or that it cannot.
fn moving(game: &Game, held: Square) -> Phrase {
    let (position, rules) = (game.position(), game.rules());
    let Some(piece) = position.piece_at(held) else { return say!("prompt-choose") };
    match rules.gait_of(piece).filter(|gait| gait.is_straight()) {
        _ if !position.board.destinations(rules, piece).is_empty() => battle::gait(rules, piece),
        Some(gait) => say!("prompt-stuck", number = piece.number(), distance = gait.distance),
        None => say!("prompt-no-move", number = piece.number()),
    }
}
