//! What this edition is, and how to cite it.

mod citation;
mod page;

pub(super) use citation::Citation;
pub use page::AboutPage;
