//! Choosing a file.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::files;
use crate::text::Phrase;
use crate::ui::context::use_environment;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: Phrase,
    /// The size limit in bytes. One byte more is read, so that a larger file can be refused.
    pub longest: usize,
    pub on_read: Callback<Vec<u8>>,
}

#[function_component]
pub fn FileButton(&Props { ref label, longest, ref on_read }: &Props) -> Html {
    html! { <NamedFileButton label={label.clone()} {longest} on_read={on_read.reform(|(_, bytes)| bytes)} /> }
}

#[derive(Properties, PartialEq)]
pub struct NamedProps {
    pub label: Phrase,
    pub longest: usize,
    /// The kinds of file to offer.
    #[prop_or_default]
    pub accept: Option<&'static str>,
    pub on_read: Callback<(String, Vec<u8>)>,
}

/// A file button that reports the file's name too.
#[function_component]
pub fn NamedFileButton(
    &NamedProps { ref label, longest, accept, ref on_read }: &NamedProps,
) -> Html {
    let on_read = on_read.clone();
    let on_read = move |files: Vec<_>| files.into_iter().for_each(|file| on_read.emit(file));
    html! { <FilesButton label={label.clone()} {longest} {accept} multiple=false {on_read} /> }
}

#[derive(Properties, PartialEq)]
pub struct FilesProps {
    pub label: Phrase,
    /// The limit for all the files together.
    pub longest: usize,
    #[prop_or_default]
    pub accept: Option<&'static str>,
    #[prop_or(true)]
    pub multiple: bool,
    pub on_read: Callback<Vec<(String, Vec<u8>)>>,
}

/// Reports all the chosen files at once. It is not drawn in a kiosk.
#[function_component]
pub fn FilesButton(
    &FilesProps { ref label, longest, accept, multiple, ref on_read }: &FilesProps,
) -> Html {
    let (is_kiosk, on_read) = (use_environment().settings.kiosk, on_read.clone());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let chosen = (0..).map_while(|index| input.files()?.get(index)).collect();
        files::read(chosen, longest + 1, on_read.clone());
        // So that the same file, once mended, can be chosen again.
        input.set_value("");
    };
    html! {
        if !is_kiosk {
            <label class="secondary"><input class="unseen" type="file" {accept} {multiple} {onchange} />{label.clone()}</label>
        }
    }
}
