//! The connection to a relay, which `static/js/live.js` keeps up.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{Dispatch, edition};
use crate::live::Post;
use crate::model::{LiveAction, RelayOrder};

#[wasm_bindgen(js_namespace = ["cloister", "relay"])]
extern "C" {
    fn connect(
        url: &str,
        login: Vec<String>,
        filters: Vec<String>,
        topic: &str,
        will: Uint8Array,
        report: &JsValue,
    );
    fn publish(topic: &str, packet: Uint8Array, retain: bool);
    fn leave();
}

pub(super) fn perform(order: RelayOrder, dispatch: Dispatch) {
    match order {
        RelayOrder::Find => {
            spawn_local(
                async move { dispatch.emit(LiveAction::Found(edition::relay().await).into()) },
            )
        }
        RelayOrder::Connect { url, username, password, filters, will } => {
            let report = move |event: String, topics: Vec<String>, packets: Vec<Uint8Array>| {
                let packets = topics.into_iter().zip(packets.iter().map(Uint8Array::to_vec));
                let action = match event.as_str() {
                    "connected" => LiveAction::Connected,
                    "lost" | "refused" => LiveAction::Lost { is_refused: event == "refused" },
                    "heard" => LiveAction::Heard(packets.collect()),
                    _ => LiveAction::Tick,
                };
                dispatch.emit(action.into())
            };
            let report = Closure::<dyn Fn(_, _, _)>::new(report).into_js_value();
            let login = vec![username, password];
            connect(&url, login, filters, &will.topic, will.packet[..].into(), &report)
        }
        RelayOrder::Publish(posts) => {
            for Post { topic, packet, retain } in posts {
                publish(&topic, packet[..].into(), retain);
            }
        }
        RelayOrder::Leave => leave(),
    }
}
