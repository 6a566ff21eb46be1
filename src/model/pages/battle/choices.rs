//! The buttons beside the board that move a game on.

use super::BattleState;
use super::prompts::attack_label;
use crate::engine::Level;
use crate::model::{Action, BattleAction, Input};
use crate::record::Opponent;
use crate::rithmomachia::Turn;
use crate::route::{BattleOptions, GameOptions, Route};
use crate::text::{Phrase, battle, say};

impl BattleState {
    /// The primary one is first.
    pub fn choices(&self) -> Vec<(Phrase, Action)> {
        let game = &self.record.game;
        let has_to_send = self.record.opponent == Opponent::Friend && !self.record.is_received;
        if let Some(choices) = self.choices_in_room() {
            choices
        } else if self.viewed.is_some() {
            let latest = BattleAction::View(game.turns().len());
            vec![
                (say!("button-branch"), BattleAction::Branch.into()),
                (say!("button-latest"), latest.into()),
            ]
        } else if self.record.is_over() {
            self.after_game()
        } else if self.awaits_answer() {
            let answer = |accepts| BattleAction::AnswerDraw(accepts).into();
            vec![
                (say!("button-accept-draw"), answer(true)),
                (say!("button-decline"), answer(false)),
            ]
        } else if self.is_computer_silent() {
            vec![(say!("button-retry"), BattleAction::RetryComputer.into())]
        } else if !self.is_local_turn() {
            if has_to_send { vec![(self.share_prompt().1, Action::ShareLink)] } else { Vec::new() }
        } else {
            let choices = self.hinted_choice().map_or_else(
                || self.selection.choices(game, self.coaching.has_marks()),
                |hinted| vec![hinted],
            );
            choices
                .into_iter()
                .map(|(label, input)| (label, BattleAction::Input(input).into()))
                .collect()
        }
    }

    /// A button that restarts on the stronger side, while the player is being told that theirs is the weaker.
    pub fn better_side(&self) -> Option<(Phrase, Action)> {
        self.imbalance().filter(|_| matches!(self.record.opponent, Opponent::Computer(_)))?;
        let side = !self.record.side;
        let options = BattleOptions { side: side.into(), ..BattleOptions::of(&self.record) };
        let label = say!("button-take-side", side = battle::side(side));
        Some((label, Action::NewGame(GameOptions::Battle(options))))
    }

    /// The terms that New game begins with. Our own small positions are for one game only.
    pub fn next_terms(&self) -> BattleOptions {
        let own = BattleOptions::of(&self.record);
        match self.is_first_battle() || self.skirmish.is_some() {
            true => BattleOptions {
                opponent: own.opponent,
                ..BattleOptions::fair(self.record.game.rules())
            },
            false => own,
        }
    }

    /// What there is to send to a friend whose turn it is, and the words on the button.
    pub(super) fn share_prompt(&self) -> (Phrase, Phrase) {
        let record = &self.record;
        match (record.offer(), record.declined()) {
            (Some(_), _) => (say!("status-send-offer"), say!("button-send")),
            (_, Some(side)) if side == record.side => {
                (say!("status-send-refusal"), say!("button-send-answer"))
            }
            (_, Some(side)) => {
                let declined = say!("status-declined").by(&battle::player(record, side));
                (declined.then(say!("status-send")), say!("button-send"))
            }
            _ if record.game.turns().is_empty() => {
                (say!("status-send-game"), say!("button-send-game"))
            }
            _ => (say!("status-send"), say!("button-send")),
        }
    }

    /// The button that plays the hint. `None` for an answer to a demand, whose card has its own buttons.
    fn hinted_choice(&self) -> Option<(Phrase, Input)> {
        let ((turn, _), game) =
            (self.hint.filter(|_| self.selection.is_idle())?, &self.record.game);
        let label = match (turn, game.position().captures_in(game.rules(), turn).first()) {
            (Turn::Pay | Turn::Yield, _) => return None,
            (Turn::Triumph, _) => say!("button-triumph"),
            (_, Some(&capture)) => attack_label(game.position(), turn, capture),
            (_, None) => say!("button-play-hint", turn = turn),
        };
        Some((label, Input::Play(turn)))
    }

    /// A win leads onward, and any other end to another try.
    fn after_game(&self) -> Vec<(Phrase, Action)> {
        let again = (say!("button-play-again"), Action::PlayAgain);
        let has_won = self.record.winner() == Some(self.record.side);
        let skirmish = self.onward.clone().map(|next| match next {
            Route::Battle(_) => (say!("button-next-skirmish"), Action::Go(next)),
            _ => (say!("home-learn"), Action::Go(next)),
        });
        match (self.record.opponent, skirmish.or_else(|| self.next_level(has_won))) {
            (Opponent::Human, _) => vec![again],
            _ if self.record.is_watched() => Vec::new(),
            (Opponent::Friend, _) => vec![(say!("button-send-result"), Action::ShareLink), again],
            (_, onward) if has_won => onward.into_iter().chain([again]).collect(),
            (_, onward) => [again].into_iter().chain(onward).collect(),
        }
    }

    /// After the first battle, one with whole armies. After a win with those, the level above.
    fn next_level(&self, has_won: bool) -> Option<(Phrase, Action)> {
        let start = |options| Action::NewGame(GameOptions::Battle(options));
        if self.is_first_battle() {
            return Some((say!("button-whole-armies"), start(self.next_terms())));
        }
        let Opponent::Computer(beaten) = self.record.opponent else { return None };
        let level = Level::new(beaten.number() + 1).filter(|_| has_won)?;
        let opponent = Opponent::Computer(level).into();
        let options = BattleOptions { opponent, ..BattleOptions::of(&self.record) };
        Some((say!("button-next-level", level = level.number()), start(options)))
    }
}
