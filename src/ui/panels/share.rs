//! Taking a game away: as a link, as text or as a file.

use yew::prelude::*;

use super::prose::{paragraph, styled};
use crate::model::Action;
use crate::record::{Played, Record};
use crate::route::{Address, EmbedOptions, GameOptions, OpenOptions, Route, StudyOptions};
use crate::text::say;
use crate::ui::context::{use_environment, use_shell};
use crate::ui::controls::button::{primary, secondary};
use crate::ui::controls::copy_field::{CopyReport, copy_field};
use crate::ui::controls::field::fold;
use crate::ui::controls::link::tool_link;

/// In characters. Mail and chat programs cut longer ones, so such a study goes as a file.
const LONGEST_LINK: usize = 8_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub record: Record,
}

#[function_component]
pub fn Share(Props { record }: &Props) -> Html {
    let environment = use_environment();
    let link = use_shell().offered_address.clone().unwrap_or_default();
    let is_study = matches!(record.played, Played::Study(_));
    let fits = !is_study || link.len() <= LONGEST_LINK;
    let shown = match is_study {
        true => Route::Study(StudyOptions::of(record)),
        false => GameOptions::of(&record.played).into(),
    };
    let embedding =
        Route::Embed(EmbedOptions { show: Address::from(shown).into(), ..EmbedOptions::default() });
    let (name, text) =
        (format!("{}-{}.txt", record.played.kind(), record.label.id), record.to_string());
    let files = html! {
        <>
            {secondary(say!("download"), Action::Download(name, text.clone()))}
            if !environment.settings.embed && fits { {tool_link("frame", say!("embed-this"), embedding)} }
        </>
    };
    let more = html! {
        <div class="stack close">
            {copy_field(say!("share-record"), &text, "6")}
            <div class="row">
                {secondary(say!("share-copy-record"), Action::Copy(text.clone()))}
                if !is_study { {files.clone()} }
                {tool_link("open", say!("open-record"), Route::Open(OpenOptions::default()))}
            </div>
            if environment.viewport.framed { {styled("soft", say!("notice-download"))} }
        </div>
    };
    html! {
        <div class="stack close">
            if !fits {
                {paragraph(say!("share-long"))}
            } else {
                {paragraph(say!(if link.starts_with('#') { "share-from-disk" } else if is_study { "share-study" } else { "share-about" }))}
                {copy_field(say!("share-link"), &link, "2")}
                <div class="row">{primary(say!("share-copy-link"), Action::Copy(link))}<CopyReport /></div>
            }
            if is_study { <div class="row">{files}</div> }
            {fold("", say!("share-more"), more)}
        </div>
    }
}
