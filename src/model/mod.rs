//! What the user is doing, with no browser in it: `Model::update` takes an [`Action`] and
//! returns the [`Effect`]s for the browser to carry out.

mod action;
mod app;
mod backup;
mod bookmark;
mod context;
pub mod edition;
mod effect;
mod exercises;
mod kiosk;
mod ladder;
mod library;
pub mod live;
mod messages;
mod navigation;
mod opening;
mod page;
pub mod pages;
mod settings;
mod sharing;
mod skirmishes;
mod storage;
mod viewport;

pub use action::{Action, Dialog, Revisit};
pub use app::Model;
pub use backup::{Backup, LONGEST_BACKUP};
pub use context::{Context, DAY, Device, Enrolment};
pub use effect::{Effect, HostMessage, Sound};
pub use exercises::ExerciseFile;
pub use kiosk::Phase;
pub use ladder::{Ladder, Verdict};
pub use library::{Filing, SavedGame};
pub use page::Page;
pub use settings::{Preference, Settings};
pub use skirmishes::skirmish_route;
pub use storage::{Eviction, Storage};
pub use viewport::{FullScreen, Layout, Viewport};
