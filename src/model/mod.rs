//! What the user is doing, with no browser in it: `Model::update` takes an [`Action`] and
//! returns the [`Effect`]s for the browser to carry out.

mod action;
mod address;
mod app;
pub mod battle;
mod context;
mod draft;
mod effect;
mod embedding;
mod kiosk;
mod library;
pub mod ludus;
mod navigation;
pub mod odds;
mod page;
pub mod school;
mod settings;
mod storage;
mod texts;
mod values;
mod viewport;

pub use action::{Action, Sheet};
pub use address::Address;
pub use app::Model;
pub use context::{Context, Device};
pub use draft::Draft;
pub use effect::{Effect, HostMessage, Sound};
pub use embedding::Embedding;
pub use kiosk::Phase;
pub use library::{Filing, Shelved};
pub use page::{Page, SECTIONS};
pub use settings::{Settings, THEMES};
pub use storage::Storage;
pub use texts::Readiness;
pub use viewport::{Layout, Viewport};
