//! Text for the user to copy.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::field::field;
use crate::text::{Phrase, say};
use crate::ui::context::use_shell;

/// A read-only field that selects all its text on focus, since a host may forbid the clipboard.
pub fn copy_field(label: Phrase, text: &str, rows: &'static str) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    field(
        label,
        html! { <textarea class="code" readonly=true {rows} value={text.to_owned()} {onfocus} /> },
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
