//! The study board: a tree of turns, the engine's lines, a game's review, and setting up a position.

mod analysis;
mod editing;
mod editor;
mod examples;
mod opening;
mod retrying;
mod reviewer;
mod showing;
mod state;
mod thinking;

pub use analysis::Analysis;
pub use editor::Editor;
pub use reviewer::Reviewer;
pub use state::{Mode, StudyState};
pub use thinking::Study;
