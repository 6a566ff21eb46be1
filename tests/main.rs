//! All the Rust tests are one program, which is compiled and linked once. `cargo test engine::` runs one folder.

mod cli;
mod coach;
mod engine;
mod learn;
mod live;
mod ludus;
mod model;
mod odds;
mod project;
mod record;
mod rithmomachia;
#[cfg(feature = "ssr")]
mod views;
