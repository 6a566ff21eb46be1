//! What can happen on a pupil's homework and among a teacher's receipts.

#[derive(Clone, Debug, PartialEq)]
pub enum HomeworkAction {
    /// The field for the pupil's name has changed.
    TypeName(String),
    ConfirmName,
    ChangeName,
    /// Whether the new name is the same pupil's.
    IsCorrection(bool),
    /// A question, one of its blanks, and what that now holds.
    Type(usize, usize, String),
    Check(usize),
    HandIn,
    /// Takes in another tab's work, and offers it all again to a platform that did not take it.
    Sync,
}

#[derive(Clone, Debug, PartialEq)]
pub enum InboxAction {
    /// The teacher's field for receipts has changed.
    Paste(String),
    /// Files of receipts, each with its name.
    AddFiles(Vec<(String, Vec<u8>)>),
}
