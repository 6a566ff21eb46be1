//! The box that a class's throws are pasted into, and what is wrong in it.

use std::ops::Range;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use crate::model::OddsAction;
use crate::model::pages::odds::PastedThrows;
use crate::record::LONGEST_THROW_LIST;
use crate::text::say;
use crate::ui::context::use_action;
use crate::ui::controls::field::{field, on_value, problem};
use crate::ui::panels::prose::{note, paragraph};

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

/// A browser takes many seconds to lay out a huge paste, so that never enters the box.
#[hook]
fn use_limit(area: &NodeRef) {
    let turn_away = use_action(|()| OddsAction::TurnAwayPaste.into());
    use_effect_with(area.clone(), move |area| {
        let check = move |event: &Event| {
            let text = event.unchecked_ref::<InputEvent>().data().unwrap_or_default();
            if text.chars().count() > LONGEST_THROW_LIST {
                event.prevent_default();
                turn_away.emit(());
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener = area
            .cast::<HtmlElement>()
            .map(|area| EventListener::new_with_options(&area, "beforeinput", options, check));
        move || drop(listener)
    });
}

#[function_component]
pub(super) fn PasteBox(Props { pasted }: &Props) -> Html {
    let (area, on_type) = (use_node_ref(), use_action(|text| OddsAction::Paste(text).into()));
    use_limit(&area);
    let flaws = pasted.flaws();
    let input = html! {
        <textarea
            ref={&area}
            rows="6"
            autocapitalize="off"
            spellcheck="false"
            placeholder="136\n2 4 5\n6, 6, 1"
            value={pasted.text.clone()}
            oninput={on_value(&on_type)}
        />
    };
    html! {
        <div class="stack close console pasting">
            {field(say!("paste-label"), input)}
            {problem(pasted.refusal())}
            <p aria-live="polite">{pasted.account()}</p>
            if !flaws.is_empty() {
                <ul class="problem">
                    for (span, told) in flaws {
                        <li><button onclick={selects(&area, &pasted.text, span)}>{told}</button></li>
                    }
                    if let Some(further) = pasted.further_flaws() { <li>{paragraph(further)}</li> }
                </ul>
            }
            {note(say!("paste-forms", most = LONGEST_THROW_LIST))}
        </div>
    }
}
