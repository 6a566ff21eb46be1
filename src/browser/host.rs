//! Messages to the page that frames us. None is ever listened for. `docs/embedding.md` lists them.

use gloo::utils::window;
use serde::Serialize;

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
    dom::find(".document").map_or(viewport.board_height(), |text| text.offset_height() as u32)
}
