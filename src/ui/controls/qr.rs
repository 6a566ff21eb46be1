//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::field::problem;
use crate::text::Phrase;
use crate::ui::words::use_plain;

/// The light squares that a camera needs around a code.
const MARGIN: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub url: String,
    /// For a screen reader.
    pub name: Phrase,
    /// What stands in its place if no code can hold the link.
    pub too_long: Phrase,
}

#[function_component]
pub fn Qr(Props { url, name, too_long }: &Props) -> Html {
    let plain = use_plain();
    let Ok(code) = QrCode::encode_text(url, QrCodeEcc::Low) else {
        return problem(Some(too_long.clone()));
    };
    let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = squares.filter(|&(x, y)| code.get_module(x, y));
    let d: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
    // A camera needs dark on light, whatever the theme.
    html! {
        <svg class="qr" viewBox={format!("0 0 {0} {0}", code.size() + 2 * MARGIN)} role="img" aria-label={plain(name.clone())}>
            <rect width="100%" height="100%" fill="#fff" />
            <path {d} fill="#000" shape-rendering="crispEdges" />
        </svg>
    }
}
