//! Assignments, a pupil's work on one, and the receipts for it. `docs/homework.md` gives the formats.

mod assignment;
mod migration;
#[cfg(feature = "page")]
pub mod package;
mod packing;
mod pupil;
mod receipt;
mod register;
mod task;
mod work;
pub mod worksheet;

pub use assignment::{Assignment, LONGEST_TITLE, MOST_TASKS, ready_made};
pub use migration::{first_figures, read_stored};
pub use pupil::{Figures, LONGEST_PUPIL, Pupil};
pub use receipt::{Found, LONGEST_PASTE, MOST_RECEIPTS, Receipt};
pub use register::{Register, Row};
pub use task::{Content, Standing, Task};
pub use work::{Answer, Effort, Work};

/// FNV-1a. Stored work depends on it, and the standard hasher may change with a release of Rust.
pub fn digest(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

/// Someone's text as one line, with single spaces.
fn one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
