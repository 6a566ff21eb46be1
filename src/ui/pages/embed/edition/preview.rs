//! The product itself, in a frame, as the draft would make it.

use std::rc::Rc;

use yew::prelude::*;

use crate::model::EditionAction;
use crate::model::pages::edition_form::EditionForm;
use crate::model::pages::embed::{Embedding, Exhibit};
use crate::route::{Address, CommonOptions, Route};
use crate::text::say;
use crate::ui::context::{sends, use_dispatch, use_environment};
use crate::ui::controls::button::toggle;
use crate::ui::words::use_plain;

const PAGES: [Exhibit; 5] =
    [Exhibit::Home, Exhibit::Square, Exhibit::Round, Exhibit::Battle, Exhibit::History];

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub state: Rc<EditionForm>,
}

#[function_component]
pub(super) fn Preview(Props { state }: &Props) -> Html {
    let (environment, plain, dispatch) = (use_environment(), use_plain(), use_dispatch());
    let page = state.previewed.unwrap_or(Exhibit::Home);
    let lang = environment.settings.language.into();
    let common = CommonOptions { preview: true.into(), lang, ..CommonOptions::default() };
    let source = environment.url_of(&Address::new(page.route(&Route::Home), common));
    let choice = |exhibit: Exhibit| {
        toggle(exhibit.name(), exhibit == page, sends(&dispatch, EditionAction::Preview(exhibit)))
    };
    html! {
        <>
            <div class="chips">{for PAGES.map(choice)}</div>
            <div class="preview">
                // `static/js/edition.js` finds the draft in the frame's name.
                if let Some((packed, count)) = &state.preview {
                    <iframe
                        key={format!("{count} {source}")}
                        name={packed.clone()}
                        src={source.clone()}
                        title={plain(say!("edition-preview"))}
                        width="100%"
                        height={Embedding::USUAL_HEIGHT.to_string()}
                    />
                }
            </div>
        </>
    }
}
