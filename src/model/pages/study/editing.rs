//! Changes to a study. Each is saved at once, and can be undone.

use std::rc::Rc;

use super::state::Snapshot;
use super::{Mode, StudyState};
use crate::model::{Context, EditorAction, StudyEdit};
use crate::record::{LONGEST_TITLE, NodeId, Played, StudyRecord};
use crate::rithmomachia::Step;
use crate::text::{self, say};

const MOST_UNDOS: usize = 100;

impl StudyState {
    pub(super) fn edit(&mut self, edit: StudyEdit, cx: &mut Context) {
        let at = self.at;
        match edit {
            StudyEdit::Undo if self.mode == Mode::SettingUp => self.set_up(EditorAction::Undo, cx),
            _ if self.mode == Mode::SettingUp => {}
            StudyEdit::Comment(text) => {
                self.type_in(cx, |study| study.tree[at].annotation.comment = text)
            }
            StudyEdit::Title(text) => {
                self.type_in(cx, |study| study.title = text.chars().take(LONGEST_TITLE).collect())
            }
            StudyEdit::Glyph(glyph) => {
                self.change(cx, |study| study.tree[at].annotation.glyph = glyph);
            }
            StudyEdit::Draw(shape) => self.toggle(shape, cx),
            StudyEdit::Promote => {
                if self.change(cx, |study| study.tree.promote(at)).is_some() {
                    cx.notices.announce(say!("study-promoted"));
                }
            }
            StudyEdit::Delete => {
                let Some(parent) = self.record.tree[at].parent() else { return };
                self.change(cx, |study| study.tree.delete(at));
                self.settle(parent);
                self.remark = Some(say!("study-deleted"));
            }
            StudyEdit::Undo => {
                if let Some(snapshot) = self.earlier.pop() {
                    let now = self.restore(snapshot, cx);
                    self.undone.push(now);
                }
            }
            StudyEdit::Redo => {
                if let Some(snapshot) = self.undone.pop() {
                    let now = self.restore(snapshot, cx);
                    self.earlier.push(now);
                }
            }
        }
    }

    pub fn can_undo(&self) -> bool {
        match (&self.mode, &self.editor) {
            (Mode::SettingUp, Some(editor)) => editor.can_undo(),
            _ => !self.earlier.is_empty(),
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Draws an arrow or a ring, or rubs it out.
    pub(super) fn toggle(&mut self, shape: Step, cx: &mut Context) {
        let at = self.at;
        self.change(cx, |study| study.tree[at].annotation.toggle(shape));
        if let Mode::Drawing(begun) = &mut self.mode {
            *begun = None;
        }
        let is_drawn = self.record.tree[at].annotation.drawn.contains(&shape);
        let told = if is_drawn { text::study::shape(shape) } else { say!("study-rubbed") };
        cx.notices.announce(told);
    }

    /// `None` if the study would then be past a limit, and so stays as it is.
    pub(super) fn change<T>(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut StudyRecord) -> T,
    ) -> Option<T> {
        let mut study = StudyRecord::clone(&self.record);
        let made = change(&mut study);
        if let Err(error) = study.check() {
            self.remark = Some(say!("study-full").then((&error).into()));
            return None;
        }
        if study != *self.record {
            let before = std::mem::replace(&mut self.record, study.into());
            if self.earlier.len() == MOST_UNDOS {
                self.earlier.remove(0);
            }
            self.earlier.push((before, self.at));
            (self.undone, self.is_typing) = (Vec::new(), false);
            self.save(cx);
        }
        Some(made)
    }

    fn type_in(&mut self, cx: &mut Context, change: impl FnOnce(&mut StudyRecord)) {
        let (was_typing, before) = (self.is_typing, self.record.clone());
        self.change(cx, change);
        if !Rc::ptr_eq(&before, &self.record) {
            self.earlier.pop_if(|_| was_typing);
            self.is_typing = true;
        }
    }

    /// Returns what it replaces.
    fn restore(&mut self, (record, at): Snapshot, cx: &mut Context) -> Snapshot {
        let now = (std::mem::replace(&mut self.record, record), self.at);
        self.settle(at);
        self.save(cx);
        now
    }

    /// After a change that may have taken turns away.
    fn settle(&mut self, at: NodeId) {
        let tree = &self.record.tree;
        self.reviewer.take_if(|reviewer| reviewer.line.last().is_some_and(|&end| !tree.has(end)));
        self.show(at);
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        cx.library().save(&mut self.save_file, Played::Study(StudyRecord::clone(&self.record)));
    }
}
