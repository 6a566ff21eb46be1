//! Homework: the page that sets it, the pupil's, and the one that reads the receipts.

mod answering;
mod inbox;
mod pupil;
mod setter;
mod tasks;

pub use answering::{Answering, Entry};
pub use inbox::Inbox;
pub use pupil::{Homework, Opened};
pub use setter::Setter;
