//! The state of each page that has more than its route. `ui/pages` draws them, under the same names.

pub mod battle;
pub mod edition_form;
pub mod embed;
pub mod games;
pub mod home;
pub mod homework;
pub mod learn;
pub mod ludus;
pub mod odds;
pub mod open;
pub mod plans;
pub mod study;
pub mod teach;
