//! Messages to the page that frames us. None is ever listened for. `docs/frames.md` lists them.

use gloo::utils::window;
use serde::Serialize;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{dom, object};
use crate::model::{HostMessage, Viewport};

#[derive(Serialize)]
struct Envelope<'a> {
    source: &'static str,
    version: u8,
    slot: &'a str,
    #[serde(flatten)]
    message: &'a HostMessage,
}

/// The request that learning platforms obey.
#[derive(Serialize)]
struct FrameResize {
    subject: &'static str,
    height: u32,
}

fn parent() -> Option<web_sys::Window> {
    window().parent().ok()?.filter(|parent| *parent != window())
}

pub(super) fn is_framed() -> bool {
    parent().is_some()
}

/// A host on another origin hides its address.
pub(super) fn is_on_another_site() -> bool {
    parent().is_some_and(|parent| parent.location().href().is_err())
}

/// Brings the top of the frame into the host's window, if the reader has scrolled past it.
pub(super) fn show_top() {
    if let Some(top) = dom::find(".bar, main h1").filter(|_| is_framed()) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        top.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn tell(message: &HostMessage, slot: &str) {
    let Some(parent) = parent() else { return };
    let post = |message: js_sys::Object| parent.post_message(&message, "*").unwrap_or_default();
    if let HostMessage::Height { height } = *message {
        post(object(&FrameResize { subject: "lti.frameResize", height }));
    }
    post(object(&Envelope { source: "cloister", version: 1, slot, message }));
}

/// The height at which the page that is drawn shows best.
pub fn wanted_height(viewport: Viewport) -> u32 {
    // Of the host's window, a frame on another site can learn only the outer size.
    let window = window().outer_height().ok().and_then(|height| height.as_f64());
    let board = viewport.board_height(window.map_or(u32::MAX, |height| height as u32));
    dom::find(".document").map_or(board, |text| text.offset_height() as u32)
}
