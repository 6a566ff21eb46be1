//! Notices, and the offer of a new version.

use yew::prelude::*;

use crate::model::live::Prompt;
use crate::model::{Action, Dialog, Eviction};
use crate::text::{Phrase, say};
use crate::ui::context::{Environment, ShellState};
use crate::ui::controls::button::{icon_button, secondary};
use crate::ui::panels::room::banner;

#[derive(Properties, PartialEq)]
struct Props {
    notices: Vec<Phrase>,
    banner: Option<Prompt>,
    offers_update: bool,
}

#[function_component]
fn Notices(Props { notices, banner: prompt, offers_update }: &Props) -> Html {
    html! {
        <div class="notices" role="alert">
            if !notices.is_empty() {
                <div class="notice">
                    <div tabindex="0">for notice in notices { <p>{notice.clone()}</p> }</div>
                    {icon_button("close", say!("dismiss"), Action::DismissNotices)}
                </div>
            }
            {prompt.clone().map(banner)}
            {offers_update.then(update_offer)}
        </div>
    }
}

pub(super) fn notices(shell: &ShellState, environment: &Environment) -> Html {
    // Play is never disturbed for an update, nor is someone else's page: there the menu makes the offer.
    let is_at_rest =
        !(shell.is_in_play || environment.settings.embed || environment.settings.kiosk);
    let banner = shell.banner.clone().filter(|_| shell.dialog != Some(Dialog::Room));
    html! { <Notices notices={shell.notices.clone()} {banner} offers_update={shell.update_ready && is_at_rest} /> }
}

/// It stands for as long as it is true, and cannot be dismissed.
pub(super) fn unsaved_warning(shell: &ShellState) -> Html {
    html! { if shell.is_unsaved { <p class="unsaved" role="alert">{say!("notice-unsaved")}</p> } }
}

pub fn eviction_warning(eviction: Eviction) -> Option<Phrase> {
    match eviction {
        Eviction::Rare => None,
        Eviction::AfterAWeek => Some(say!("eviction-week")),
        Eviction::OnQuitting => Some(say!("eviction-frame")),
    }
}

pub(super) fn update_offer() -> Html {
    html! {
        <div class="notice">
            <p>{say!("update-ready")}</p>
            {secondary(say!("update-now"), Action::Update)}
        </div>
    }
}
