//! The addresses of the pages, with typed options. `docs/addresses.md` lists them.

mod address;
mod coach;
mod frame;
mod game;
mod names;
mod options;
mod param;
mod query;
mod routes;
mod static_pages;
mod study;

pub use address::{Address, CLOSING_MARKS};
pub use coach::Coach;
pub use frame::{Pixels, Width};
pub use game::{BattleOptions, Draft, GameOptions, LudusOptions, Seats};
pub use names::{
    Chapter, Company, Example, GameKind, Handout, Placement, Plan, Section, Sheets, Theme, Triumphs,
};
pub use options::*;
pub use param::{Param, Value, Whole};
pub use routes::Route;
pub use study::{Forks, StudyOptions};
