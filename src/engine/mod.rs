//! The computer's play at Rithmomachia. `docs/engine.md` describes it.
//!
//! The page links the protocol, the hints, the lengths and the proofs. Only answering a request,
//! and [`think`], reach the search.

#[cfg(not(target_arch = "wasm32"))]
pub mod baseline;
pub mod proof;

mod hint;
mod hunting;
mod lengths;
mod level;
mod melee;
mod node;
mod picker;
mod planning;
mod progress;
mod protocol;
mod reply;
mod root;
mod score;
mod search;
mod settings;
mod transpositions;
mod weights;
mod written;

pub use hint::{Reason, hint_reason};
pub use lengths::{Surveyed, surveyed, surveyed_victories};
pub use level::Level;
pub use protocol::{NoReply, Request, Task, accepts_draw, answer, answer_json, request};
pub use reply::{Line, Reply};
pub use root::think;
pub use score::PRISONER;
pub use settings::Settings;
pub use weights::Weights;
