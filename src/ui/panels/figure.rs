//! Taking a drawing away as a figure for a paper or a slide.

use web_sys::Element;
use yew::prelude::*;

use super::prose::styled;
use crate::browser::loader::save_figure;
use crate::model::{Action, Dialog};
use crate::text::{Phrase, order, say};
use crate::ui::art::icon;
use crate::ui::context::{use_dispatch, use_environment, use_shell};
use crate::ui::controls::button::{toggle, tool_if};
use crate::ui::controls::field::{field, on_value};
use crate::ui::shell::modal::Modal;
use crate::ui::words::use_plain;

/// In letters. A caption much longer would dwarf its figure.
const LONGEST_CAPTION: &str = "1000";

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Of the file, without its extension.
    pub name: &'static str,
    /// One `<svg>`.
    pub picture: Html,
    /// Until another is typed.
    pub caption: Phrase,
    /// The drawing's own choices.
    #[prop_or_default]
    pub children: Html,
}

/// The file is made from the drawing as it is shown here.
#[function_component]
pub fn FigureForm(&Props { name, ref picture, ref caption, ref children }: &Props) -> Html {
    let (dispatch, environment, shell) = (use_dispatch(), use_environment(), use_shell());
    let (usual, is_inked, paper) =
        (use_plain()(caption.clone()), use_state_eq(|| false), use_node_ref());
    let typed = shell.caption.clone().filter(|(replaced, _)| *replaced == usual);
    let caption = typed.map_or(usual.clone(), |(_, typed)| typed);
    let on_caption = dispatch.reform(move |typed| Action::Caption(usual.clone(), typed));
    let ink = |label, inked: bool| {
        let setter = is_inked.setter();
        toggle(label, *is_inked == inked, Callback::from(move |()| setter.set(inked)))
    };
    let download = |class: &'static str, format: &'static str| {
        let (paper, caption) = (paper.clone(), caption.clone());
        let onclick = move |_| {
            let lines: Vec<_> = caption.lines().map(|line| order::apart(line.into())).collect();
            paper
                .cast::<Element>()
                .iter()
                .for_each(|paper| save_figure(paper, &lines.join("\n"), name, format))
        };
        html! { <button {class} {onclick}>{say!("figure-download", format = format)}</button> }
    };
    html! {
        <div class="stack close">
            <div ref={&paper} class={classes!("on-paper", is_inked.then_some("in-ink"))} aria-hidden="true">{picture.clone()}</div>
            <div class="figure-choices">
                <div class="segments">{ink(say!("figure-colour"), false)}{ink(say!("figure-ink"), true)}</div>
                {children.clone()}
            </div>
            {field(say!("figure-caption"), html! { <textarea rows="2" dir="auto" maxlength={LONGEST_CAPTION} value={caption.clone()} oninput={on_value(&on_caption)} /> })}
            <div class="downloads start">{download("primary", "SVG")}{download("secondary", "PNG")}</div>
            if environment.viewport.framed { {styled("soft", say!("notice-download"))} }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ToolProps {
    #[prop_or_default]
    pub wordless: bool,
}

/// Opens a board's figure. A gallery screen gives out no files.
#[function_component]
pub fn FigureTool(&ToolProps { wordless }: &ToolProps) -> Html {
    let is_kiosk = use_environment().settings.kiosk;
    html! { if !is_kiosk { {tool_if("picture", say!("figure"), Some(Dialog::Figure.into()), wordless)} } }
}

/// For a page of text, which may have several drawings, each with a dialog of its own.
#[function_component]
pub fn FigureButton(&Props { name, ref picture, ref caption, .. }: &Props) -> Html {
    let (is_kiosk, is_open) = (use_environment().settings.kiosk, use_state_eq(|| false));
    let setter = is_open.setter();
    let set_open = Callback::from(move |is_open| setter.set(is_open));
    html! {
        if !is_kiosk {
            <button class="quiet unprinted" onclick={set_open.reform(|_| true)}>{icon("picture")}{say!("figure")}</button>
            if *is_open {
                <Modal title={say!("figure")} on_close={set_open.reform(|()| false)}>
                    <FigureForm {name} picture={picture.clone()} caption={caption.clone()} />
                </Modal>
            }
        }
    }
}
