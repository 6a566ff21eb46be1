//! Messages to the page that frames us. None is ever listened for. `docs/embedding.md` lists them.

use gloo::utils::window;
use wasm_bindgen::JsValue;

use super::object;
use crate::model::HostMessage;

const VERSION: u8 = 1;

fn parent() -> Option<web_sys::Window> {
    window().parent().ok()?.filter(|parent| *parent != window())
}

pub fn is_framed() -> bool {
    parent().is_some()
}

pub fn tell(message: &HostMessage, slot: &str) {
    let Some(parent) = parent() else { return };
    let post =
        |fields: &[(&str, JsValue)]| parent.post_message(&object(fields), "*").unwrap_or_default();
    let mut fields =
        vec![("source", "cloister".into()), ("version", VERSION.into()), ("slot", slot.into())];
    match message {
        HostMessage::Ready => fields.push(("type", "ready".into())),
        HostMessage::Height(height) => {
            post(&[("subject", "lti.frameResize".into()), ("height", (*height).into())]);
            fields.extend([("type", "height".into()), ("height", (*height).into())]);
        }
        HostMessage::Turn { game, id, number, by, turn } => fields.extend([
            ("type", "turn".into()),
            ("game", (*game).into()),
            ("id", id.into()),
            ("number", (*number).into()),
            ("by", by.into()),
            ("turn", turn.into()),
        ]),
        HostMessage::Result { game, id, turns, result } => fields.extend([
            ("type", "result".into()),
            ("game", (*game).into()),
            ("id", id.into()),
            ("turns", (*turns).into()),
            ("result", result.into()),
        ]),
    }
    post(&fields);
}
