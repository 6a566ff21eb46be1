//! What can happen on the pages of the odds.

use crate::record::TableEdit;

#[derive(Clone, Debug, PartialEq)]
pub enum OddsAction {
    Start,
    /// Goes on with a simulation.
    Step,
    Stop,
    /// Answers a prediction with the index of a choice.
    Predict(u64),
    TypePrediction(String),
    SubmitPrediction,
    EditThrows(TableEdit),
}
