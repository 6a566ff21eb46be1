//! The receipts that a teacher has pasted.

use std::rc::Rc;

use super::tasks::{find_tasks, read_assignment};
use crate::homework::{Assignment, LONGEST_PASTE, Receipt, Register};
use crate::model::saved::{Storage, Typed};
use crate::model::{Context, ExerciseFile, Exercises, InboxAction, Notices};
use crate::record::decode;
use crate::route::HomeworkOptions;
use crate::text::{Arg, Phrase, say};

#[derive(Clone, PartialEq)]
pub struct Inbox {
    /// The assignment that the address names. Without it, the commonest among the receipts is used.
    expected: Option<Assignment>,
    pub text: Rc<str>,
    pub register: Rc<Register>,
    /// Why there is no table.
    pub problem: Option<Phrase>,
}

impl Inbox {
    /// A receipt may need any file of exercises.
    pub(in crate::model) fn open(
        options: &HomeworkOptions,
        exercises: &mut Exercises,
        cx: &mut Context,
    ) -> Result<Inbox, ExerciseFile> {
        for file in ExerciseFile::all() {
            exercises.get(file)?;
        }
        let expected =
            read_assignment(options, &mut cx.notices).filter(|own| !own.tasks.is_empty());
        let mut inbox = Inbox { expected, text: "".into(), register: Rc::default(), problem: None };
        let text = inbox.form().read(&cx.storage).unwrap_or_default();
        inbox.show(text, exercises, &mut cx.notices);
        Ok(inbox)
    }

    fn form(&self) -> Typed<String> {
        Typed::in_tab("receipts").of(self.expected.as_ref().map_or("", |own| &own.id))
    }

    pub(in crate::model) fn update(
        &mut self,
        action: InboxAction,
        exercises: &mut Exercises,
        cx: &mut Context,
    ) {
        let text = match action {
            InboxAction::Paste(text) => text,
            InboxAction::AddFiles(files) => match self.with_files(&files, &mut cx.notices) {
                Ok(text) => text,
                Err(cause) => return cx.notices.show(cause),
            },
        };
        self.keep(&text, &mut cx.storage);
        self.show(text, exercises, &mut cx.notices);
    }

    /// A text that is too long stays in its field, and leaves the stored one alone.
    fn keep(&self, text: &String, storage: &mut Storage) {
        match text.len() {
            0 => self.form().discard(storage),
            1..=LONGEST_PASTE => self.form().keep(storage, text),
            _ => {}
        }
    }

    /// The field's text, followed by that of each file that has a receipt. The others are named.
    fn with_files(
        &self,
        files: &[(String, Vec<u8>)],
        notices: &mut Notices,
    ) -> Result<String, Phrase> {
        if files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > LONGEST_PASTE {
            return Err(Receipt::too_many());
        }
        let (mut all, mut empty) = (self.text.to_string(), Vec::new());
        for (name, bytes) in files {
            // A saved mail may be in any encoding, but a receipt itself is in ASCII.
            let text = decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into());
            match Receipt::find_all(&text)?.is_empty() {
                true => empty.push(Phrase::verbatim(Arg::quote(name))),
                false => all.extend([if all.is_empty() { "" } else { "\n" }, &text]),
            }
        }
        Receipt::find_all(&all)?;
        if !empty.is_empty() {
            notices.show(say!(
                "receipt-of",
                name = Phrase::list(empty),
                cause = say!("receipts-none")
            ));
        }
        Ok(all)
    }

    fn show(&mut self, text: String, exercises: &mut Exercises, notices: &mut Notices) {
        self.text = text.into();
        (self.register, self.problem) = match self.read(exercises, notices) {
            Ok(register) => (register.into(), None),
            Err(cause) => (Rc::default(), Some(cause).filter(|_| !self.text.trim().is_empty())),
        };
    }

    fn read(&self, exercises: &mut Exercises, notices: &mut Notices) -> Result<Register, Phrase> {
        let found = Receipt::find_all(&self.text)?;
        if found.is_empty() {
            return Err(say!("receipts-none"));
        }
        let assignment = self.expected.clone().or_else(|| Register::commonest(&found));
        let assignment = assignment.unwrap_or_default();
        let tasks = find_tasks(&assignment, exercises, notices).unwrap_or_default();
        Ok(Register::new(assignment, tasks, &found))
    }
}
