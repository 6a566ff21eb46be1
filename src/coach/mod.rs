//! What a player would work out with a multiplication table: threats, ways to a capture, and fair terms.

mod balance;
mod threats;
mod ways;

pub use balance::{Imbalance, imbalance};
pub use threats::{Threat, can_flee, captors, exposed, gains, threats, victims_of};
pub use ways::{Timing, Way, study, ways_to_take};
