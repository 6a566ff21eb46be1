//! A lesson's plan, for the teacher and for the pupils.

use yew::prelude::*;

use crate::choice::Choice;
use crate::homework::{Assignment, ready_made};
use crate::model::Action;
use crate::model::pages::embed::Embedding;
use crate::model::pages::plans::{self, Stage};
use crate::route::{Plan, Route};
use crate::text::{Phrase, say};
use crate::ui::context::use_environment;
use crate::ui::controls::button::secondary;
use crate::ui::controls::copy_field::{CopyReport, copy_field};
use crate::ui::controls::link::{button_link, tool_link};
use crate::ui::controls::qr::Qr;
use crate::ui::panels::prose::{Section, paragraph, styled};
use crate::ui::shell::document::document;
use crate::ui::static_page::use_static_page;
use crate::ui::words::{Plain, use_plain};

pub(super) fn title(plan: Plan) -> Phrase {
    say!(format!("class-{}", plan.id()))
}

/// The page that sets a plan's homework.
pub(super) fn homework(plan: Plan, plain: Plain) -> Route {
    let assignment =
        Assignment::new(&plain(say!(format!("ready-{}", plan.id()))), ready_made(plan), "");
    Route::SetHomework(assignment.unwrap_or_default().options())
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub plan: Plan,
}

#[function_component]
pub(super) fn TeachersPlan(&Props { plan }: &Props) -> Html {
    let (environment, plain) = (use_environment(), use_plain());
    let stage = |Stage { minutes, id, screens, .. }| {
        let offered =
            screens.into_iter().filter(|(_, route)| environment.offers_live() || !route.is_live());
        html! {
            <li>
                <span class="minutes">{say!("stage-minutes", minutes = minutes)}</span>
                <div>
                    <h3>{say!(format!("stage-{id}"))}</h3>
                    {paragraph(say!(format!("stage-{id}-told")))}
                    <div class="row">for (name, route) in offered { {tool_link("forward", name, route)} }</div>
                </div>
            </li>
        }
    };
    let static_page = use_static_page();
    let url = environment.url_of(&plans::pupils_address(plan));
    html! {
        <div class="stack plan">
            {paragraph(say!(format!("class-{}-aim", plan.id())))}
            {paragraph(say!(format!("class-{}-needs", plan.id())))}
            if let Some(page) = static_page {
                <a class="secondary" href={page.link_into_app(&page.route)}>{say!("plan-link")}</a>
            } else if !environment.settings.kiosk {
                <div class="pupils-link">
                    <div class="stack close">
                        {copy_field(say!("plan-link"), &url, "3")}
                        <div class="row unprinted">{secondary(say!("share-copy-link"), Action::Copy(url.clone()))}<CopyReport /></div>
                        if Embedding::is_local(&environment.base_url) { {styled("forecast", say!("plan-local"))} }
                    </div>
                    <Qr {url} name={say!("outlet-qr")} too_long={say!("live-no-qr")} />
                </div>
            }
            <Section id="starter" class="" heading={say!("plan-starter")}><ol class="stages">{stage(plans::starter(plan))}</ol></Section>
            <Section id="lesson" class="" heading={say!("plan-lesson")}><ol class="stages">{for plans::stages(plan).into_iter().map(stage)}</ol></Section>
            <Section id="homework" class="" heading={say!("homework")}>
                {paragraph(say!(format!("ready-{}-about", plan.id())).then(say!(format!("class-{}-further", plan.id()))))}
                <div class="row unprinted">{tool_link("forward", say!("set-heading"), homework(plan, plain))}</div>
            </Section>
        </div>
    }
}

/// What the pupils' link opens: their screens, in order.
pub fn class_page(plan: Plan) -> Html {
    let content = html! {
        <>
            {styled("lead", say!("plan-pupils"))}
            for Stage { id, screens, .. } in plans::pupils_stages(plan) {
                <Section class="" heading={say!(format!("stage-{id}"))}>
                    <div class="row">for (name, route) in screens { {button_link("secondary", name, route)} }</div>
                </Section>
            }
        </>
    };
    document(title(plan), "", content)
}
