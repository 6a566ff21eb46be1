//! Opening a record from a file or from the clipboard.

use yew::prelude::*;

use crate::model::OpenAction;
use crate::model::pages::open::OpenForm;
use crate::record::LONGEST_FILE;
use crate::text::say;
use crate::ui::context::use_action;
use crate::ui::controls::button::primary;
use crate::ui::controls::field::{field, on_value, problem};
use crate::ui::controls::file::FileButton;
use crate::ui::panels::prose::styled;
use crate::ui::shell::document::document;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub form: OpenForm,
}

#[function_component]
pub fn OpenPage(Props { form }: &Props) -> Html {
    let on_type = use_action(|text| OpenAction::Type(text).into());
    let on_read = use_action(|file| OpenAction::File(file).into());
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
                <FileButton label={say!("open-file")} longest={LONGEST_FILE} {on_read} />
            </div>
        </>
    };
    document(say!("open-record"), "", content)
}
