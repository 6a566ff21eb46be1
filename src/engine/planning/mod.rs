//! What each side sets out to do, worked out once for a search and under any rules: the routes of
//! its pieces, the posts from which they would capture, and its ways to a triumph.

mod approach;
mod campaign;
mod ground;
mod hunt;
mod plan;
mod route;

pub(super) use campaign::Campaign;
pub(super) use ground::Ground;
pub(super) use hunt::{Hunt, OUT_OF_REACH};
pub(super) use route::{NEVER, Route, Terrain};
