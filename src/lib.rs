//! Two medieval games of the clergy and the schools: [`ludus`] and [`rithmomachia`].
//!
//! ```
//! use cloister::rithmomachia::{Game, Outcome, Rules, Side};
//!
//! // Odd's circle 5 steps down, and takes the 45 over nine empty squares.
//! let position = "S45g2/C5g13/-/-/odd".parse()?;
//! let mut game = Game::new(Rules::SMITH_EATON, "corpore-1".parse()?, position)?;
//! game.play("g13-g12xg2".parse()?)?;
//! assert_eq!(game.outcome(), Some(Outcome::Victory(Side::Odd)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Those two modules are the public API. The rest serves the project's own binaries and tests.

#![deny(missing_docs)]
// The engine's wasm leaves out modules that some of the rules' own items serve.
#![cfg_attr(all(target_arch = "wasm32", not(feature = "page")), allow(dead_code))]

pub mod ludus;
pub mod rithmomachia;

#[doc(hidden)]
pub mod choice;
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod learn;
#[doc(hidden)]
pub mod numbers;
#[doc(hidden)]
pub mod odds;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod review;

// The engine's wasm needs none of these, and is built much sooner without them.
#[cfg(any(feature = "page", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod homework;
#[cfg(any(feature = "page", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod live;
#[cfg(any(feature = "page", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod model;
#[cfg(any(feature = "page", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod route;
#[cfg(any(feature = "page", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod scene;
#[cfg(any(feature = "page", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod text;

#[cfg(feature = "page")]
mod browser;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod ui;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
