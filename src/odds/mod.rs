//! The mathematics of Ludus Regularis: counts, tables of odds, and simulations. The pages and the
//! command line show the same tables.

pub mod counting;
pub mod exact;
mod interval;
mod printed;
mod series;
mod table;
mod tally;

pub(crate) use interval::wilson;
pub use series::Series;
pub use table::{Cell, DecimalMark, Table};
pub use tally::{Simulation, Tally};
