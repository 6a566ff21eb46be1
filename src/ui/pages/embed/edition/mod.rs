//! Where a curator makes an edition of their own, and learns what is amiss with the one that they have.

pub(super) mod form;
mod languages;
mod objects;
mod preview;
pub(super) mod section;
mod single_file;
mod whole_site;
