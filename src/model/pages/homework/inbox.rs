//! The receipts that a teacher has pasted. They are never stored.

use std::rc::Rc;

use super::tasks::{find_tasks, read_assignment};
use crate::homework::{Assignment, Receipt, Register};
use crate::model::{ExerciseFile, Exercises, InboxAction, Notices};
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
        exercises: &Exercises,
        notices: &mut Notices,
    ) -> Result<Inbox, ExerciseFile> {
        for file in ExerciseFile::all() {
            exercises.get(file)?;
        }
        let expected = Some(read_assignment(options, notices)).filter(|own| !own.tasks.is_empty());
        Ok(Inbox { expected, text: "".into(), register: Rc::default(), problem: None })
    }

    pub(in crate::model) fn update(
        &mut self,
        action: InboxAction,
        exercises: &mut Exercises,
        notices: &mut Notices,
    ) {
        self.text = match action {
            InboxAction::Paste(text) => text.into(),
            InboxAction::AddFile(name, bytes) => {
                // A saved mail may be in any encoding, but a receipt itself is in ASCII.
                let text =
                    decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into());
                match Receipt::find_all(&text) {
                    Ok(found) if !found.is_empty() => {
                        format!("{}\n{text}", self.text).trim_start().into()
                    }
                    found => {
                        let cause = found.err().unwrap_or(say!("receipts-none"));
                        return notices.show(say!(
                            "receipt-of",
                            name = Arg::quote(&name),
                            cause = cause
                        ));
                    }
                }
            }
        };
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
