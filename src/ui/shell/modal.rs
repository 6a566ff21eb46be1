//! A dialog over the page.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::curtain::Curtain;
use super::frame::live_region;
use crate::browser::dom::closest;
use crate::browser::focus::show_modal;
use crate::model::{Action, Dialog};
use crate::text::{Phrase, say};
use crate::ui::art::icon;
use crate::ui::context::{ShellState, sends, use_dispatch, use_shell};
use crate::ui::controls::copy_field::copy_field;
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: Phrase,
    /// For a dialog that is not the model's.
    #[prop_or_default]
    pub on_close: Option<Callback<()>>,
    pub children: Html,
}

/// It is open for as long as it is drawn.
#[function_component]
pub fn Modal(Props { title, on_close, children }: &Props) -> Html {
    let (dispatch, shell, element) = (use_dispatch(), use_shell(), use_node_ref());
    let plain = use_plain();
    use_effect_with(element.clone(), |element| {
        let dialog = element.cast::<HtmlDialogElement>();
        dialog.iter().for_each(show_modal);
        // Closing, and not just removing, returns the focus to where it was.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    let close = on_close.clone().unwrap_or_else(|| sends(&dispatch, Action::Close));
    let (onclose, onclick) = (close.reform(|_| ()), close.reform(|_| ()));
    let on_backdrop = move |event: MouseEvent| {
        if closest(&event, ".dialog").is_none() {
            close.emit(());
        }
    };
    html! {
        <dialog ref={element} aria-labelledby="dialog-title" onclick={on_backdrop} {onclose}>
            <div class="dialog" key={shell.dialog.map_or(0, |dialog| dialog as u8)}>
                <div class="dialog-head">
                    <h2 id="dialog-title">{title.clone()}</h2>
                    <button class="quiet wordless" title={plain(say!("close"))} {onclick}>{icon("close")}{say!("close")}</button>
                </div>
                <div class="dialog-body" tabindex="0">{children.clone()}</div>
                {live_region()}
            </div>
            // Nothing outside a dialog can be drawn over it.
            <Curtain phase={shell.kiosk} />
        </dialog>
    }
}

/// The dialog that is open: the page's own, by its title and its content, or one that any page has.
pub fn modal(shell: &ShellState, own: Option<(Phrase, Html)>) -> Html {
    let dialog = match (shell.dialog, &shell.offered_address) {
        (Some(Dialog::RefusedTab), Some(url)) => {
            Some((say!("new-tab"), copy_field(say!("new-tab-refused"), url, "4")))
        }
        _ => own,
    };
    html! { if let Some((title, content)) = dialog { <Modal {title}>{content}</Modal> } }
}
