//! People's work in [`Storage`]. Each file here owns the keys of one kind, which `docs/records.md` lists.

mod backup;
pub mod counts;
pub(super) mod draft;
pub mod games;
pub(super) mod homework;
mod ladder;
mod library;
mod merge;
pub(super) mod platform;
pub mod practice;
pub mod progress;
pub mod rooms;
mod storage;
mod typed;

pub use backup::{Backup, LONGEST_BACKUP};
pub use games::SavedGame;
pub use ladder::{Ladder, Verdict};
pub use library::SaveFile;
pub(super) use library::{Library, Source};
pub(super) use merge::{catch_up, merge};
pub use platform::{Delivery, Platform};
pub use storage::Storage;
pub use typed::Typed;
