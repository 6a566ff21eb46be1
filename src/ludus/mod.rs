//! Ludus Regularis, Bishop Wibold's dice game of 56 virtues, after Cardoso (2023).
//!
//! ```
//! use cloister::ludus::{Game, Rules, Verdict};
//!
//! let mut game = Game::new(Rules::default())?;
//! // The cubes show one, two and three pips, and M N P R lies face down.
//! let event = game.play("123M".parse()?)?;
//! assert_eq!((event.virtue.latin(), event.verdict), ("Pax", Verdict::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chance;
mod dice;
mod game;
mod length;
mod odds;
mod rules;
mod score;
mod spelling;
mod throw;
mod virtue;

pub use chance::Chance;
pub use dice::{Cubes, Face, Pips};
pub use game::{Event, Game, IllegalThrow, Verdict};
pub use odds::probability;
pub use rules::{Ending, Field, Karitas, Mode, Rules, RulesError, Unions};
pub use score::{Score, ScoreLine};
pub use spelling::Lack;
#[doc(hidden)]
pub use spelling::{Letter, Spelling, is_vowel};
pub use throw::{Awaited, Throw, UnreadableThrow};
pub use virtue::Virtue;
