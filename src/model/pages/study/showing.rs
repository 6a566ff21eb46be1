//! What the study board shows: its scene, the line above it, and its buttons.

use super::{Analysis, Mode, StudyState};
use crate::learn::Lesson;
use crate::model::{Action, Input, StudyAction};
use crate::record::{NodeId, Opponent};
use crate::review::Slip;
use crate::rithmomachia::{Piece, Position, Turn};
use crate::scene::BattleScene;
use crate::text::{Phrase, battle, review, say, typeset};

impl StudyState {
    /// The position as a figure has it: the last turn, its arithmetic, and what has been drawn.
    pub fn still(&self) -> BattleScene {
        match (&self.mode, &self.editor) {
            (Mode::SettingUp, Some(editor)) => BattleScene::of(editor.position(), editor.rules()),
            _ => BattleScene {
                drawn: self.record.tree[self.at].annotation.drawn.clone(),
                ..BattleScene::after(&self.game, self.game.turns().len())
            },
        }
    }

    pub fn scene(&self) -> BattleScene {
        let is_idle = self.selection.is_idle();
        let mut scene = match (&self.mode, &self.editor) {
            (Mode::SettingUp, Some(editor)) => editor.scene(),
            (&Mode::Drawing(selected), _) => return BattleScene { selected, ..self.still() },
            (Mode::Retrying { trial: Some(trial), .. }, _) => {
                return BattleScene::after(&trial.game, trial.game.turns().len());
            }
            (Mode::Retrying { .. }, _) => self.selection.scene(&self.game, false),
            _ => BattleScene {
                drawn: self.record.tree[self.at].annotation.drawn.clone(),
                ..self.selection.scene(&self.game, true)
            },
        };
        let best = self.shown_analysis().and_then(|analysis| analysis.reply.as_ref());
        match (&self.mode, best, self.slip_in_view().zip(self.reviewer.as_ref())) {
            _ if !is_idle => {}
            (&Mode::Retrying { revealed: Some((better, reason)), .. }, ..) => {
                scene.explain(better, reason, self.game.victory())
            }
            (_, Some(best), _) => scene.suggest(best.turn),
            (.., Some(((number, Slip::Blunder), reviewer))) if self.mode == Mode::Moving => {
                reviewer.mark_consequence(&mut scene, number)
            }
            _ => {}
        }
        scene
    }

    /// The engine would spoil a second try, and has nothing to say of a game that is over.
    pub fn shown_analysis(&self) -> Option<&Analysis> {
        let is_open = self.game.outcome().is_none() && self.is_playable();
        self.analysis.as_ref().filter(|_| is_open && !matches!(self.mode, Mode::Retrying { .. }))
    }

    /// The better turn, once it has been asked for.
    pub(super) fn revealed(&self) -> Option<Turn> {
        let Mode::Retrying { revealed, .. } = self.mode else { return None };
        revealed.map(|(turn, _)| turn)
    }

    /// What came of the last input, which a dialog repeats since it hides the status line.
    pub fn objection(&self) -> Option<Phrase> {
        self.remark.clone().or(self.selection.refusal.clone())
    }

    /// Which position is in view.
    pub fn caption(&self) -> Phrase {
        match self.game.last_turn() {
            None => say!("study-start", side = battle::side(self.still().position.to_play())),
            Some((before, turn)) => {
                let (number, side) = (self.game.turns().len(), battle::side(before.to_play()));
                say!("study-after", number = number, side = side, turn = typeset(turn))
            }
        }
    }

    pub fn status(&self) -> Phrase {
        if let Some(told) = self.objection() {
            return told;
        }
        match (&self.mode, &self.editor) {
            _ if self.is_stalled => say!("remark-engine-failed"),
            (Mode::SettingUp, Some(editor)) => editor.status(),
            (Mode::Drawing(None), _) => say!("study-draw-from"),
            (&Mode::Drawing(Some(square)), _) => say!("study-draw-to", square = square),
            (Mode::Retrying { trial: Some(_), .. }, _) => say!("retry-weighing"),
            _ if !self.selection.is_idle() => {
                self.selection.prompt(&self.game, self.mode == Mode::Moving)
            }
            (Mode::Retrying { .. }, _) => {
                say!("retry-find", side = battle::side(self.game.position().to_play()))
            }
            _ => self.account(),
        }
    }

    /// The last turn, and then whose turn it is or how the game ended. It speaks to nobody as "you".
    fn account(&self) -> Phrase {
        let mut battle = self.record.start.clone();
        (battle.game, battle.parting) = (self.game.clone(), self.record.tree[self.at].parting);
        battle.opponent = Opponent::Human;
        let to_play = battle::player(&battle, self.game.position().to_play());
        let next = battle::ending(&battle).unwrap_or_else(|| say!("status-turn").by(&to_play));
        let Some((before, turn)) = self.game.last_turn() else { return next };
        let mover = battle::player(&battle, before.to_play());
        match self.slip_in_view() {
            Some((_, slip)) => {
                let verdict = say!(format!("slip-{}", slip.id()));
                say!("review-played", verdict = verdict, turn = turn).by(&mover)
            }
            None => (battle::turn_result(before, self.game.rules(), turn, &mover))
                .unwrap_or_else(|| battle::turn(before, self.game.rules(), turn, &mover))
                .then(next),
        }
    }

    /// What the review says of the turn in view, or of the better one.
    pub fn verdict(&self) -> Option<Phrase> {
        let reviewer = self.reviewer.as_ref()?;
        match self.mode {
            Mode::Retrying { .. } => {
                let played = reviewer.review.game.turns()[self.game.turns().len()];
                let better = self.revealed().map(|best| review::better(&self.game, played, best));
                Some(better.unwrap_or_else(|| say!("retry-played", turn = played)))
            }
            _ => self.slip_in_view().map(|(number, slip)| reviewer.fault(number, slip)),
        }
    }

    pub fn lesson(&self) -> Option<Lesson> {
        let reviewer = self.reviewer.as_ref()?;
        let (number, slip) = match self.mode {
            Mode::Retrying { .. } => {
                *reviewer.slips.iter().find(|(number, _)| *number > self.game.turns().len())?
            }
            _ => self.slip_in_view()?,
        };
        Some(reviewer.lesson(number, slip))
    }

    pub fn comment(&self) -> Option<Phrase> {
        let comment = self.record.tree[self.at].annotation.comment.trim();
        (!comment.is_empty()).then(|| Phrase::verbatim(comment))
    }

    /// The turns from here, where there is more than one.
    pub fn fork(&self) -> &[NodeId] {
        let next = self.record.tree[self.at].children();
        if next.len() > 1 && self.mode == Mode::Moving { next } else { &[] }
    }

    /// The primary one is first.
    pub fn choices(&self) -> Vec<(Phrase, Action)> {
        let input = |(label, input): (Phrase, Input)| (label, StudyAction::Input(input).into());
        let is_retrying = matches!(self.mode, Mode::Retrying { .. });
        let marks = !is_retrying && !self.selection.is_idle();
        let finishing = self.selection.choices(&self.game, marks).into_iter().map(input);
        // Buttons that came while a review was under way would move under the finger.
        let reviewed = self.reviewer.as_ref().filter(|reviewer| reviewer.review.wanted().is_none());
        let turns = self.game.turns().len() + usize::from(is_retrying);
        let next = reviewed.and_then(|reviewer| reviewer.next_slip(turns));
        let next = next.filter(|&(_, id)| id != self.at);
        let next = next.map(|(label, id)| (label, StudyAction::Show(id).into()));
        let own = match (&self.mode, self.revealed()) {
            _ if self.is_stalled => {
                return vec![(say!("button-retry"), StudyAction::RetryEngine.into())];
            }
            (Mode::Drawing(_), _) => {
                return vec![(say!("study-done"), StudyAction::UseDrawing(false).into())];
            }
            (Mode::SettingUp, _) => return Vec::new(),
            _ if !self.selection.is_idle() => return finishing.collect(),
            _ if self.game.position().demand().is_some() && self.slip_in_view().is_none() => {
                return answers(self.game.position()).into_iter().map(input).collect();
            }
            (_, Some(turn)) => Some(input((say!("retry-play"), Input::Play(turn)))),
            (Mode::Retrying { .. }, _) => Some((say!("show-me"), StudyAction::Reveal.into())),
            (Mode::Moving, _) => reviewed
                .and(self.slip_in_view())
                .map(|_| (say!("button-retry"), StudyAction::TryAgain.into())),
        };
        own.into_iter().chain(finishing).chain(next).take(2).collect()
    }
}

/// The two answers to a demand. As buttons they leave the board in view, which a card would not.
fn answers(position: &Position) -> Vec<(Phrase, Input)> {
    let pyramid = position.board.square(Piece::pyramid(position.to_play()));
    let answer = |label: &'static str, square, turn| {
        (say!(label, number = position.number_at(square)), Input::Play(turn))
    };
    let pay = position.demand().map(|named| answer("ransom-pay", named, Turn::Pay));
    pay.into_iter().chain([answer("ransom-yield", pyramid, Turn::Yield)]).collect()
}
