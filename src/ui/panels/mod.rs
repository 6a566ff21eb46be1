//! Parts that more than one page has.

mod battle_form;
pub mod cards;
pub mod description;
pub mod figure;
mod figures;
pub mod how_to;
pub mod keepsake;
pub mod key;
mod ludus_form;
pub mod multiplication;
pub mod prisoners;
pub mod prose;
pub mod room;
mod seating;
pub mod share;
pub mod side_panel;
pub mod stage;
pub mod table_box;
pub mod terms;
