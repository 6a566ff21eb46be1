//! Text for the user to copy.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::field::field;
use crate::text::{Phrase, say};
use crate::ui::context::use_shell;
use crate::ui::static_page::use_static_page;

/// A read-only field that selects all its text on focus, since a host may forbid the clipboard.
pub fn copy_field(label: Phrase, text: &str, rows: &'static str) -> Html {
    html! { <CopyField {label} text={text.to_owned()} {rows} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    label: Phrase,
    text: AttrValue,
    rows: &'static str,
}

#[function_component]
fn CopyField(Props { label, text, rows }: &Props) -> Html {
    if use_static_page().is_some() {
        return html! { <div class="field"><span class="caption">{label.clone()}</span><pre>{text}</pre></div> };
    }
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    field(
        label.clone(),
        html! { <textarea class="code" readonly=true rows={*rows} value={text} {onfocus} /> },
    )
}

#[derive(Properties, PartialEq)]
pub struct ReportProps {
    /// Says nothing, because the last copy came from another button.
    #[prop_or_default]
    pub silent: bool,
}

/// What came of the last try at the clipboard.
#[function_component]
pub fn CopyReport(ReportProps { silent }: &ReportProps) -> Html {
    let report = (use_shell().copied.filter(|_| !silent))
        .map(|worked| if worked { say!("copy-done") } else { say!("copy-refused") });
    html! { <p class="report" aria-live="polite">{report}</p> }
}
