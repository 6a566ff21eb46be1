//! What can happen on a pupil's homework and among a teacher's receipts.

#[derive(Clone, Debug, PartialEq)]
pub enum HomeworkAction {
    /// The field for the pupil's name has changed.
    TypeName(String),
    ConfirmName,
    ChangeName,
    /// A question, one of its blanks, and what that now holds.
    Type(usize, usize, String),
    Check(usize),
    HandIn,
    /// Offers the work again to a platform that did not take it.
    SendAgain,
}

#[derive(Clone, Debug, PartialEq)]
pub enum InboxAction {
    /// The teacher's field for receipts has changed.
    Paste(String),
    /// A file of receipts: its name and its bytes.
    AddFile(String, Vec<u8>),
}
