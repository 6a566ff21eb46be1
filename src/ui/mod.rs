//! The page: a tree of Yew components, drawn from the model. `docs/architecture.md` follows a tap through it.

mod app;
mod art;
mod boards;
mod context;
mod controls;
mod pages;
mod panels;
#[cfg(feature = "ssr")]
pub mod posters;
mod screen;
mod shell;
#[cfg(feature = "ssr")]
mod ssr;
mod words;

pub use app::start;
#[cfg(feature = "ssr")]
pub use ssr::render;
