//! How a pupil's work reaches the teacher: by the platform, or as a receipt.

use std::rc::Rc;

use yew::prelude::*;

use super::naming::Naming;
use crate::model::pages::homework::Homework;
use crate::model::saved::{Delivery, Platform};
use crate::model::{Action, HomeworkAction};
use crate::text::say;
use crate::ui::controls::button::secondary;
use crate::ui::controls::copy_field::{CopyReport, copy_field};
use crate::ui::panels::prose::{Section, note, paragraph, styled};

/// Stands on every screen of text while the platform records nothing.
pub(super) fn platform_warning(page: &Homework) -> Html {
    match page.platform.map(|platform| platform.delivery) {
        Some(Delivery::Failed) => html! {
            <div class="problem row" role="alert">
                {paragraph(say!("platform-failed"))}
                {secondary(say!("platform-again"), HomeworkAction::Sync)}
            </div>
        },
        Some(Delivery::Unrecorded) => styled("forecast", say!("platform-unrecorded")),
        _ => Html::default(),
    }
}

fn platform_news(Platform { delivery, higher_score }: Platform) -> Html {
    let news = match delivery {
        Delivery::Idle => Some(say!("platform-sends")),
        Delivery::Sent => Some(say!("platform-sent")),
        Delivery::Recorded => Some(say!("platform-recorded")),
        Delivery::Failed | Delivery::Unrecorded => None,
    };
    let higher = higher_score.map(|score| say!("platform-score", score = score));
    news.into_iter().chain(higher).map(|news| styled("centred", news)).collect()
}

pub(super) fn handing_in(page: &Rc<Homework>) -> Html {
    let is_only_way = page.platform.is_some_and(|platform| {
        matches!(platform.delivery, Delivery::Failed | Delivery::Unrecorded)
    });
    // A gallery asks for no name, and a receipt needs one.
    let can_sign = page.naming.is_some() || page.pupil().is_named();
    html! {
        <>
            {page.platform.map(platform_news)}
            if can_sign && (page.is_over() || is_only_way && page.is_begun()) {
                <Section class="stack close" heading={say!("hand-in")}>
                    if page.is_over() { <Naming {page} /> }
                    {page.receipt().filter(|_| page.naming.is_none()).map(|text| receipt(page, text))}
                </Section>
            } else if can_sign && page.is_begun() {
                {secondary(say!("hand-in-early"), HomeworkAction::HandIn)}
            }
        </>
    }
}

fn receipt(page: &Homework, text: String) -> Html {
    let name = page.pupil().name().replace(|letter: char| !letter.is_alphanumeric(), "-");
    html! {
        <>
            {paragraph(say!(if page.platform.is_some() { "hand-in-besides" } else { "hand-in-about" }))}
            {copy_field(say!("receipt"), &text, "4")}
            <div class="row">
                {secondary(say!("receipt-copy"), Action::Copy(text.clone()))}
                {secondary(say!("download"), Action::Download(format!("cloister-{name}.txt"), text))}
                <CopyReport />
            </div>
            {note(say!("receipt-holds"))}
        </>
    }
}
