//! Homework: the page that sets it, the pupil's, and the one that reads the receipts.

mod answering;
mod inbox;
mod naming;
mod pupil;
mod setter;
mod tasks;

pub use answering::{Answering, Entry};
pub use inbox::Inbox;
pub use naming::Naming;
pub use pupil::{Homework, Opened};
pub use setter::Setter;
