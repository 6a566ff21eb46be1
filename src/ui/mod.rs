//! The page, drawn by Yew from the model.

mod announcer;
mod app;
mod art;
mod boards;
mod controls;
mod link;
mod markup;
mod memo;
mod pages;
mod panels;
mod shell;

pub use app::start;
