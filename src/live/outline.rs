//! What two devices compare to learn whose history is the better, and where they part.

use serde::{Deserialize, Serialize};

use super::{Id, Moment};

/// The branch of highest rank is the history. Changes of author count first, so nobody can
/// outrank alone what another player has built on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rank(pub u32, pub Moment, pub usize, pub Id);

/// Enough of a history to find where another departs from it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub(super) rank: Option<Rank>,
    /// The ids of the entries 1, 2, 4, 8… from the end.
    pub(super) marks: Vec<Id>,
}
