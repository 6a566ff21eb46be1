//! Opening a record from a file or from the clipboard.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::files;
use crate::model::pages::open::{OpenAction, OpenForm};
use crate::text::say;
use crate::ui::context::{use_action, use_environment};
use crate::ui::controls::button::primary;
use crate::ui::controls::field::{field, on_value, problem};
use crate::ui::panels::prose::styled;
use crate::ui::shell::document::document;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub form: OpenForm,
}

#[function_component]
pub fn OpenPage(Props { form }: &Props) -> Html {
    let is_kiosk = use_environment().settings.kiosk;
    let on_type = use_action(|text| OpenAction::Type(text).into());
    let on_file = use_action(|file| OpenAction::File(file).into());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            files::read(&file, on_file.clone());
        }
        // So that the same file, once mended, can be chosen again.
        input.set_value("");
    };
    let pasted = html! {
        <textarea class="code" rows="10" spellcheck="false" value={form.text.clone()} oninput={on_value(&on_type)} />
    };
    let content = html! {
        <>
            {styled("lead", say!("open-about"))}
            {problem(form.problem.clone())}
            {field(say!("open-paste"), pasted)}
            <div class="row">
                {primary(say!("open-go"), OpenAction::Submit)}
                if !is_kiosk {
                    <label class="secondary"><input class="unseen" type="file" {onchange} />{say!("open-file")}</label>
                }
            </div>
        </>
    };
    document(say!("open-record"), "", content)
}
