//! Buttons, links and fields.

pub mod anchor;
pub mod button;
pub mod copy_field;
pub mod field;
pub mod file;
pub mod fitted;
pub mod form;
pub mod link;
pub mod qr;
pub mod scroller;
