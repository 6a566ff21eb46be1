//! A player's virtues, to take away.

use yew::prelude::*;

use super::prose::{latin_name, paragraph, styled};
use crate::browser::keepsake::Keepsake as Picture;
use crate::ludus::Virtue;
use crate::model::pages::embed::Embedding;
use crate::route::{Address, CommonOptions, KeepsakeOptions, Route, Virtues};
use crate::text::{Phrase, ludus, say};
use crate::ui::context::use_environment;
use crate::ui::controls::button::toggle;
use crate::ui::controls::field::Group;
use crate::ui::controls::qr::Qr;
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub virtues: Vec<Virtue>,
}

/// It is saved as a picture, or carried from a gallery's screen by a code.
#[function_component]
pub fn Keepsake(Props { virtues }: &Props) -> Html {
    let (environment, plain) = (use_environment(), use_plain());
    let lines = virtues.iter().map(|&own| (own.latin(), plain(ludus::meaning(own)))).collect();
    let picture =
        Picture { title: plain(say!("keepsake-title")), lines, foot: plain(say!("keepsake-foot")) };
    let way_out = if environment.settings.kiosk {
        let route = Route::Keepsake(KeepsakeOptions { virtues: Virtues(virtues.clone()).into() });
        let common =
            CommonOptions { lang: environment.settings.language.into(), ..Default::default() };
        // A phone cannot open a page that only this computer has, so the code holds the words.
        let url = match Embedding::is_local(&environment.base_url) {
            true => picture.text(),
            false => environment.url_of(&Address::new(route, common)),
        };
        html! { <div>{paragraph(say!("keepsake-scan"))}<Qr {url} name={say!("keepsake-scan")} too_long={say!("keepsake-no-code")} /></div> }
    } else {
        let onclick = move |_| picture.save().unwrap_or_default();
        html! {
            <div class="stack close">
                <button class="primary" {onclick}>{say!("keepsake-save")}</button>
                if environment.viewport.framed { {styled("soft", say!("notice-download"))} }
            </div>
        }
    };
    html! {
        <div class="keepsake">
            <figure>
                <h2>{say!("keepsake-title")}</h2>
                <ul>for &virtue in virtues { <li>{latin_name(virtue)}<i>{ludus::meaning(virtue)}</i></li> }</ul>
                <figcaption>{say!("keepsake-foot")}</figcaption>
            </figure>
            {way_out}
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct HoldersProps {
    pub holders: Vec<(Phrase, Vec<Virtue>)>,
}

/// One player's, with a choice of whose if there are several.
#[function_component]
pub fn Keepsakes(HoldersProps { holders }: &HoldersProps) -> Html {
    let chosen = use_state_eq(|| 0_usize);
    let holder = |(at, (name, _)): (usize, &(Phrase, _))| {
        let chooser = chosen.setter();
        toggle(name.clone(), at == *chosen, Callback::from(move |()| chooser.set(at)))
    };
    html! {
        <div class="stack close">
            if holders.len() > 1 {
                <Group class="row keepsake-holders" label={say!("keepsake-whose")}>{for holders.iter().enumerate().map(holder)}</Group>
            }
            if let Some((_, virtues)) = holders.get(*chosen) { <Keepsake virtues={virtues.clone()} /> }
        </div>
    }
}
