//! The bar above a board or a text, and the links below a text.

use crate::model::{Action, Layout, Model, Page, Sheet};
use crate::text::{Phrase, say};
use crate::ui::art::{icon, ornament, picture};
use crate::ui::controls::{text_link, tool};
use crate::ui::link::link;
use crate::ui::markup::{El, el};
use crate::ui::panels::menu::full_screen;

/// In a narrower frame the status line needs the room, and only the menu offers full screen.
const ROOM_FOR_FULL_SCREEN: u32 = 680;

fn brand(model: &Model) -> Option<El> {
    let mark = picture([0.0, 0.0, 26.0, 30.0]).child(ornament("brand"));
    link("")
        .filter(|_| !model.cx.settings.embed)
        .map(|home| home.class("brand").child(mark).child(say!("product")))
}

/// In a frame there is no other way back.
fn back(model: &Model) -> Option<El> {
    let to_board = matches!(model.previous()?.section(), "ludus" | "rithmomachia");
    let label = if to_board { say!("back-to-game") } else { say!("back") };
    (model.cx.settings.embed || model.viewport.framed || to_board && !model.page.fills_window())
        .then(|| tool("back", label, Some(Action::Back)))
}

pub(super) fn board_bar(model: &Model, title: Phrase, status: Phrase, tools: Vec<El>) -> El {
    let wide = model.viewport.layout() == Layout::Wide;
    let home = match (model.cx.settings.embed, wide) {
        (true, _) => back(model)
            .filter(|_| {
                matches!(model.page, Page::School(_))
                    || model.previous().is_some_and(|from| from.section() != "rules")
            })
            .map(|back| back.class("wordless")),
        (false, true) => brand(model),
        (false, false) => {
            link("").map(|home| home.class("quiet").label(say!("nav-home")).child(icon("back")))
        }
    };
    let options =
        tool("menu", say!("options"), Some(Action::Open(Sheet::Menu))).class_if(!wide, "wordless");
    let is_roomy_frame = model.viewport.framed && model.viewport.width >= ROOM_FOR_FULL_SCREEN;
    let enlarge = full_screen(model).filter(|_| is_roomy_frame).map(|tool| tool.class("wordless"));
    // A game that plays itself must not ask a passer-by to choose a piece.
    let plays_itself = model.cx.attract && matches!(model.page, Page::Battle(_));
    let status = if plays_itself { say!("home-battle-about") } else { status };
    el("header.bar")
        .child(
            el("div.start")
                .child(home)
                .child(el("h1").class_if(!wide || !model.cx.settings.embed, "unseen").child(title)),
        )
        .child(el("p.status").attr("role", "status").child(el("span").child(status)))
        .child(el("div.end").children(tools).child(enlarge).child(options))
}

pub(super) fn text_bar(model: &Model) -> El {
    el("header.bar")
        .child(el("div.start").child(brand(model)))
        .child(el("div.end").child(back(model)).child(settings_button()))
}

fn settings_button() -> El {
    tool("globe", say!("settings"), Some(Action::Open(Sheet::Settings))).class("settings")
}

pub(super) fn footer(model: &Model) -> Option<El> {
    let sections = ["learn", "numbers", "odds", "history", "teach", "games", "embed"];
    let links = sections
        .into_iter()
        .filter_map(|section| text_link(say!(format!("nav-{section}")), section));
    let is_home = matches!(model.page, Page::Home);
    let nav = el("nav.sections").label(say!("nav-sections")).children(links);
    (!model.cx.settings.embed).then(|| el("footer").child(nav).child(is_home.then(settings_button)))
}
