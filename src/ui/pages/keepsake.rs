//! What a gallery's code opens on a visitor's own phone.

use yew::prelude::*;

use crate::route::{KeepsakeOptions, Route};
use crate::text::say;
use crate::ui::controls::link::text_link;
use crate::ui::panels::keepsake::Keepsake;
use crate::ui::shell::document::document;

pub fn keepsake_page(options: &KeepsakeOptions) -> Html {
    let content = html! {
        <>
            if let Some(virtues) = options.virtues.get() { <Keepsake virtues={virtues.0} /> }
            {text_link(say!("keepsake-play"), Route::Ludus(Default::default()))}
        </>
    };
    document(say!("ludus"), "", content)
}
