//! One view for each page.

mod battle;
mod embed;
mod games;
mod home;
mod ludus;
mod odds;
mod open;
mod rules;
pub(super) mod school;

use super::controls::{primary, text_link};
use super::markup::el;
use super::shell::Screen;
use crate::model::{Action, Model, Page, Readiness};
use crate::text::{Arg, say};

fn waiting() -> Screen {
    Screen::document(say!("loading"), el("div.waiting"))
}

fn unavailable(retry: Action) -> Screen {
    let why = el("p").child(say!("load-failed-why"));
    let content = el("div.stack").child(why).child(primary(say!("button-retry"), retry));
    Screen::document(say!("load-failed"), content)
}

pub(super) fn screen(model: &Model) -> Screen {
    match (model.readiness(), &model.page) {
        (Readiness::Loading, _) => waiting(),
        (Readiness::Failed, _) => unavailable(Action::RetryVolumes),
        (_, Page::Home) => home::screen(),
        (_, Page::Ludus(table)) => ludus::screen(model, table),
        (_, Page::Battle(table)) => battle::screen(model, table),
        (_, Page::Rules(game)) => rules::screen(game),
        (_, Page::Games(shelf, doomed)) => games::screen(shelf, doomed.as_deref()),
        (_, Page::Open(text, problem)) => open::screen(text, problem.clone()),
        (_, Page::Embed) => embed::screen(model),
        (_, Page::School(page)) => school::screen(model, page),
        (_, Page::Odds(page)) => odds::screen(model, page),
        (_, Page::Missing) => {
            let why = el("p").child(say!("missing-why", path = Arg::quote(model.address.path())));
            Screen::document(
                say!("missing"),
                el("div.stack").child(why).child(text_link(say!("nav-home"), "")),
            )
        }
    }
}
