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
pub mod site;
mod ssr;
mod static_page;
mod words;

pub use app::start;
pub use ssr::render;
