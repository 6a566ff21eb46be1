//! Taking a game away: as a link, as text or as a file.

use yew::prelude::*;

use super::prose::{paragraph, styled};
use crate::model::Action;
use crate::record::Record;
use crate::route::{Address, EmbedOptions, GameOptions, OpenOptions, Route};
use crate::text::say;
use crate::ui::context::{use_environment, use_shell};
use crate::ui::controls::button::{primary, secondary};
use crate::ui::controls::copy_field::{CopyReport, copy_field};
use crate::ui::controls::field::fold;
use crate::ui::controls::link::tool_link;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub record: Record,
}

#[function_component]
pub fn Share(Props { record }: &Props) -> Html {
    let environment = use_environment();
    let show = Address::from(Route::from(GameOptions::of(&record.played))).into();
    let embedding = Route::Embed(EmbedOptions { show, ..EmbedOptions::default() });
    let link = use_shell().offered_address.clone().unwrap_or_default();
    let (name, text) =
        (format!("{}-{}.txt", record.played.kind(), record.label.id), record.to_string());
    let more = html! {
        <div class="stack close">
            {copy_field(say!("share-record"), &text, "6")}
            <div class="row">
                {secondary(say!("share-copy-record"), Action::Copy(text.clone()))}
                {secondary(say!("download"), Action::Download(name, text))}
                {tool_link("open", say!("open-record"), Route::Open(OpenOptions::default()))}
                if !environment.settings.embed { {tool_link("frame", say!("embed-this"), embedding)} }
            </div>
            if environment.viewport.framed { {styled("soft", say!("notice-download"))} }
        </div>
    };
    html! {
        <div class="stack close">
            {paragraph(if link.starts_with('#') { say!("share-from-disk") } else { say!("share-about") })}
            {copy_field(say!("share-link"), &link, "2")}
            <div class="row">{primary(say!("share-copy-link"), Action::Copy(link))}<CopyReport /></div>
            {fold("", say!("share-more"), more)}
        </div>
    }
}
