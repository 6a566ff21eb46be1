//! The box that a class's throws are pasted into, and what is wrong in it.

use std::ops::Range;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::model::OddsAction;
use crate::model::pages::odds::PastedThrows;
use crate::record::{LONGEST_TABLE, TermError};
use crate::route::{Chapter, OddsOptions, Route};
use crate::text::say;
use crate::ui::context::{use_action, use_environment};
use crate::ui::controls::field::problem;
use crate::ui::controls::link::tool_link;
use crate::ui::panels::prose::{note, paragraph};
use crate::ui::panels::table_box::{Contents, TableBox};

#[derive(Properties, PartialEq)]
pub struct LinkProps {
    #[prop_or_default]
    pub options: OddsOptions,
}

/// The way to the box, which a gallery screen has not.
#[function_component]
pub fn PasteLink(LinkProps { options }: &LinkProps) -> Html {
    let is_kiosk = use_environment().settings.kiosk;
    let options = OddsOptions { game: OddsOptions::pasting().game, ..options.clone() };
    html! { if !is_kiosk { {tool_link("list", say!("paste-throws"), Route::Odds(Chapter::Game, options))} } }
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub pasted: PastedThrows,
}

/// A callback that selects a bad throw in the box, which has no line numbers to find it by.
fn selects(area: &NodeRef, text: &str, span: Range<usize>) -> Callback<MouseEvent> {
    let [start, end] = [span.start, span.end].map(|at| text[..at].encode_utf16().count() as u32);
    let area = area.clone();
    Callback::from(move |_| {
        // A `textarea` selects as an `input` does.
        if let Some(area) = area.cast::<HtmlInputElement>() {
            // The focus scrolls to a caret, but not to a selection.
            area.set_selection_range(start, start).unwrap_or_default();
            area.focus().unwrap_or_default();
            area.set_selection_range(start, end).unwrap_or_default();
        }
    })
}

#[function_component]
pub(super) fn PasteBox(Props { pasted }: &Props) -> Html {
    let (area, on_edit) = (use_node_ref(), use_action(|edit| OddsAction::EditThrows(edit).into()));
    let (flaws, text) = (pasted.flaws(), &pasted.typed.text);
    html! {
        <div class="stack close console pasting">
            <TableBox
                of={Contents::Throws}
                label={say!("paste-label")}
                rows="6"
                text={text.clone()}
                table={pasted.table.clone()}
                area={&area}
                {on_edit}
            />
            {problem(pasted.table.is_none().then(|| (&TermError::LongList).into()))}
            <p aria-live="polite">{pasted.account()}</p>
            if !flaws.is_empty() {
                <ul class="problem">
                    for (span, told) in flaws {
                        <li><button onclick={selects(&area, text, span)}>{told}</button></li>
                    }
                    if let Some(further) = pasted.further_flaws() { <li>{paragraph(further)}</li> }
                </ul>
            }
            {note(say!("paste-forms", most = LONGEST_TABLE))}
        </div>
    }
}
