//! What surrounds every page: its bar, notices, dialog and menu, and a kiosk's curtains.

pub mod board_layout;
mod curtain;
mod dock;
pub mod document;
pub mod edition;
pub mod frame;
pub mod head;
pub mod menu;
pub mod modal;
pub mod navigation;
pub mod notices;
mod settings;
mod static_document;
