//! The 8×16 board.

mod clutter;
mod glosses;
mod grid;
mod marks;
mod pieces;
mod plate;
mod view;
mod widget;

pub use pieces::{piece, piece_picture};
pub use view::{Trim, View};
pub use widget::{board, diagram, drawing};
