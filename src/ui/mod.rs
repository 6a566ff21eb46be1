//! The page: a tree of Yew components, drawn from the model. `docs/architecture.md` follows a tap through it.

mod app;
mod art;
mod boards;
mod context;
mod controls;
mod pages;
mod panels;
#[cfg(all(feature = "ssr", not(target_arch = "wasm32")))]
pub mod posters;
mod screen;
mod shell;
#[cfg(feature = "ssr")]
pub mod site;
#[cfg(feature = "ssr")]
mod ssr;
mod static_page;
mod words;

pub use app::{serve_intl, start};
#[cfg(feature = "ssr")]
pub use ssr::render;
