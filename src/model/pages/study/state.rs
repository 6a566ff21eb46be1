//! What is on the study board, and what a touch does there.

use std::rc::Rc;

use super::{Analysis, Editor, Reviewer};
use crate::engine::Reason;
use crate::model::pages::battle::Selection;
use crate::model::saved::SaveFile;
use crate::model::{Context, Dialog, EditorAction, Input, Sound, StudyAction};
use crate::record::{NodeId, StudyRecord};
use crate::review::Review;
use crate::rithmomachia::{Game, Side, Square, Step, Turn};
use crate::route::{BattleOptions, StudyOptions};
use crate::scene::Touch;
use crate::text::{Language, Phrase, say};

#[derive(Clone, PartialEq)]
pub enum Mode {
    Moving,
    /// With the square that an arrow has been begun on.
    Drawing(Option<Square>),
    SettingUp,
    /// Looking for a better turn than the mistake that was played from this position.
    Retrying {
        /// The turn that is being weighed, at the end of its game.
        trial: Option<Rc<Review>>,
        /// The better turn and its merit, once they have been asked for.
        revealed: Option<(Turn, Reason)>,
    },
}

/// A study as it was, and the turn that was in view.
pub(super) type Snapshot = (Rc<StudyRecord>, NodeId);

#[derive(Clone, PartialEq)]
pub struct StudyState {
    pub record: Rc<StudyRecord>,
    pub save_file: SaveFile,
    pub at: NodeId,
    /// The line as far as `at`.
    pub game: Game,
    pub facing: Side,
    pub mode: Mode,
    pub selection: Selection,
    pub typed: String,
    /// While a position is being set up, or made into a game or a puzzle.
    pub editor: Option<Editor>,
    /// While the engine is on.
    pub analysis: Option<Analysis>,
    pub reviewer: Option<Rc<Reviewer>>,
    /// The engine could not be loaded.
    pub(super) is_stalled: bool,
    /// An answer from the page, until the next input.
    pub(super) remark: Option<Phrase>,
    /// What it was opened from, which is its address until it is saved.
    pub(super) source: StudyOptions,
    /// The saved game that it is of.
    pub game_id: Option<String>,
    /// That game's turns, if someone played it here.
    pub(super) own_game: Vec<Turn>,
    /// The language of an example's comments.
    pub(super) worded_in: Option<Language>,
    pub(super) earlier: Vec<Snapshot>,
    pub(super) undone: Vec<Snapshot>,
    /// The last change was typed, so more typing is undone with it.
    pub(super) is_typing: bool,
}

impl StudyState {
    /// From the start to the end of the line in view.
    pub fn line(&self) -> Vec<NodeId> {
        self.record.tree.path(self.record.tree.end_of(self.at))
    }

    pub(super) fn update(&mut self, action: StudyAction, cx: &mut Context) {
        match action {
            StudyAction::Input(input) => self.input(input, cx),
            StudyAction::Type(text) => self.typed = text,
            StudyAction::PlayTyped if self.typed.trim().is_empty() => {}
            StudyAction::PlayTyped => self.input(Input::Typed(self.typed.clone()), cx),
            StudyAction::Show(id) if self.record.tree.has(id) => self.visit(id, cx),
            StudyAction::Show(_) => {}
            StudyAction::View(turns) => {
                self.line().get(turns).into_iter().for_each(|&id| self.visit(id, cx))
            }
            StudyAction::Flip => {
                (self.facing, cx.dialog) = (!self.facing, None);
                cx.notices.announce(say!("flipped"));
            }
            StudyAction::Edit(edit) => self.edit(edit, cx),
            StudyAction::UseDrawing(is_on) => {
                self.show(self.at);
                self.mode = if is_on { Mode::Drawing(None) } else { Mode::Moving };
                cx.dialog = None;
            }
            StudyAction::UseEngine(is_on) => {
                (self.analysis, self.is_stalled) = (is_on.then(Analysis::default), false)
            }
            StudyAction::RetryEngine => self.is_stalled = false,
            StudyAction::TryAgain => self.try_again(cx),
            StudyAction::Reveal => self.reveal(cx),
            StudyAction::UsePosition => {
                if self.mode != Mode::SettingUp {
                    self.editor = Some(Editor::new(self.position_options(), &cx.storage));
                }
                cx.dialog = Some(Dialog::Position);
            }
            StudyAction::EndSetup => self.end_setup(),
            // These two are the engine's, which `Study` attends to.
            StudyAction::Review | StudyAction::Answered(_) => {}
        }
    }

    /// Puts a node on the board. Only drawing goes on from one turn to the next.
    pub(super) fn show(&mut self, id: NodeId) {
        self.mode = match self.mode {
            Mode::Drawing(_) => Mode::Drawing(None),
            Mode::SettingUp => Mode::SettingUp,
            Mode::Moving | Mode::Retrying { .. } => Mode::Moving,
        };
        let game = self.record.game_at(id);
        if game != self.game {
            self.analysis = self.analysis.take().map(|_| Analysis::default());
        }
        (self.at, self.game, self.is_typing) = (id, game, false);
        (self.selection, self.remark) = (Selection::default(), None);
    }

    fn visit(&mut self, id: NodeId, cx: &mut Context) {
        self.show(id);
        cx.dialog.take_if(|dialog| *dialog == Dialog::Mistakes);
        cx.notices.announcement =
            self.verdict().into_iter().chain(self.comment()).reduce(Phrase::then);
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        self.remark = None;
        match (&self.mode, input) {
            (Mode::SettingUp, Input::Board(touch)) => self.set_up(EditorAction::Board(touch), cx),
            (Mode::SettingUp, _) if !self.is_playable() => {}
            (&Mode::Drawing(begun), Input::Board(touch)) => self.draw(begun, touch, cx),
            (Mode::Retrying { trial: Some(_), .. }, _) => {}
            (_, input) => match self.selection.input(&self.game, input) {
                Some(turn) if matches!(self.mode, Mode::Retrying { .. }) => self.attempt(turn, cx),
                Some(turn) => self.play(turn, cx),
                None if cx.dialog.is_none() => {
                    cx.notices.announcement = self.selection.announcement(&self.game)
                }
                None => {}
            },
        }
    }

    /// Goes to a legal turn, which joins the tree unless it is there.
    pub(super) fn play(&mut self, turn: Turn, cx: &mut Context) {
        self.end_setup();
        let (at, before) = (self.at, self.game.position().clone());
        let known = self.record.tree.child(at, turn);
        let added = || self.change(cx, |study| study.tree.add(at, before.to_play(), turn));
        let Some(id) = known.or_else(added) else { return };
        self.typed.clear();
        cx.dialog = None;
        let is_plain = before.takings(self.game.rules(), turn).is_empty();
        cx.effects.sound(if is_plain { Sound::Move } else { Sound::Capture });
        self.visit(id, cx);
    }

    fn draw(&mut self, begun: Option<Square>, touch: Touch, cx: &mut Context) {
        self.mode = match (begun, touch) {
            (None, Touch::Tap(square)) => Mode::Drawing(Some(square)),
            (Some(from), Touch::Tap(to)) => return self.toggle(Step { from, to }, cx),
            (None, Touch::Cancel) => Mode::Moving,
            (Some(_), Touch::Cancel) | (_, Touch::Lift(_) | Touch::Drop(_)) => Mode::Drawing(None),
        }
    }

    /// The options that set up, play or pose the position in view.
    pub fn position_options(&self) -> BattleOptions {
        let Some(editor) = self.editor.as_ref().filter(|_| self.mode == Mode::SettingUp) else {
            return BattleOptions::from_here(&self.game);
        };
        editor.options.clone()
    }

    /// Whether the position can be played from. One that is being set up may not be yet.
    pub fn is_playable(&self) -> bool {
        self.mode != Mode::SettingUp || self.position_options().of_editor().is_playable()
    }

    pub(super) fn set_up(&mut self, action: EditorAction, cx: &mut Context) {
        self.editor.iter_mut().for_each(|editor| editor.update(action.clone(), &mut cx.effects));
        self.follow_setup();
    }

    /// Makes the position that is being set up the start of the study.
    pub(super) fn follow_setup(&mut self) {
        if self.mode == Mode::SettingUp {
            let options = StudyOptions::of_terms(self.position_options().of_editor());
            self.record = StudyRecord::blank(options.start()).into();
            self.show(NodeId::ROOT);
        }
    }

    fn end_setup(&mut self) {
        if self.mode == Mode::SettingUp && self.is_playable() {
            self.source = StudyOptions::of_terms(self.position_options().of_editor());
            (self.mode, self.editor) = (Mode::Moving, None);
        }
    }
}
