//! One module for each section of the routes. Those with a state find it in `model/pages`, under the same name.

pub mod about;
pub mod accessibility;
pub mod battle;
pub mod counts;
pub mod embed;
pub mod fallback;
pub mod games;
pub mod history;
pub mod home;
pub mod homework;
pub mod keepsake;
pub mod learn;
pub mod live;
pub mod ludus;
pub mod numbers;
pub mod odds;
pub mod open;
pub mod print;
pub mod rules;
pub mod study;
pub mod teach;
