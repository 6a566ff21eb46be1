//! Boards, pieces and dice to print. Each sheet fits both A4 and Letter.

mod drawings;
mod nets;
pub mod page;
