//! What the user is doing, with no browser in it: `Model::update` takes an [`Action`] and
//! returns the [`Effect`]s for the browser to carry out.

mod action;
mod app;
mod bookmark;
mod context;
mod counting;
mod device;
pub mod edition;
mod effect;
mod effect_queue;
mod exercise_file;
mod exercises;
mod history;
mod kiosk;
pub mod live;
mod memory;
mod messages;
mod navigation;
mod new_game;
mod notices;
mod opening;
mod page;
pub mod pages;
mod routing;
pub mod saved;
mod settings;
mod sharing;
mod skirmishes;
mod viewport;
mod visitors;

pub use action::{
    Action, BattleAction, Dialog, DiceEdit, DrillAction, EditionAction, EditorAction, GamesAction,
    HomeworkAction, InboxAction, Input, JudgeAction, KioskAction, LiveAction, LudusAction,
    OddsAction, OpenAction, Pace, PageAction, Question, RealDiceAction, Revisit, StudyAction,
    StudyEdit,
};
pub use app::Model;
pub use context::Context;
pub use device::{DAY, Device, Enrolment, Eviction, IN_TAB, Report};
pub use effect::{Effect, HostMessage, RelayOrder, Sound, Timer};
pub use effect_queue::Effects;
pub use exercise_file::ExerciseFile;
pub use exercises::Exercises;
pub use kiosk::Phase;
pub use notices::Notices;
pub use page::Page;
pub use settings::{Preference, Settings};
pub use skirmishes::skirmish_route;
pub use viewport::{FullScreen, Layout, Viewport};
