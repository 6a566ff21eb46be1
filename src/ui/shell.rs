//! What surrounds every page: the bar, notices, the dialog, and a kiosk's curtains.

use std::rc::Rc;

use yew::html::{onclick, onclose};
use yew::{Event, MouseEvent};

use super::app::send;
use super::art::{icon, ornament, picture};
use super::controls::{icon_button, primary, secondary, text_link, tool};
use super::link::{link, outward_link};
use super::markup::{El, el};
use super::panels;
use crate::browser::window;
use crate::model::{Action, Layout, Model, Page, Phase, Sheet};
use crate::text::{Phrase, say};

/// In a narrower frame the status line needs the room, and only the menu offers full screen.
const ROOM_FOR_FULL_SCREEN: u32 = 680;

/// A page, ready for its surroundings.
pub struct Screen {
    title: Phrase,
    main: El,
    /// A board's status line and the tools beside it.
    board: Option<(Phrase, Vec<El>)>,
    bare: bool,
}

impl Screen {
    /// A text that scrolls, under its title.
    pub fn document(title: Phrase, content: El) -> Screen {
        let main = el("main.text").child(el("h1").child(title.clone())).child(content);
        Screen { title, main, board: None, bare: false }
    }

    /// A board that fills the window. `main` is a `<main>`.
    pub fn board(title: Phrase, status: Phrase, tools: Vec<El>, main: El) -> Screen {
        Screen { title, main, board: Some((status, tools)), bare: false }
    }

    /// A `<main>` with no bar above it.
    pub fn bare(title: Phrase, main: El) -> Screen {
        Screen { title, main, board: None, bare: true }
    }

    pub(super) fn document_title(&self) -> String {
        if self.bare {
            self.title.plain()
        } else {
            say!("page-title", title = self.title.clone()).plain()
        }
    }
}

pub(super) fn view(model: &Model, screen: Screen) -> El {
    let Screen { title, main, board, bare } = screen;
    let main = main.attr("tabindex", "-1");
    let page = match board {
        Some(_) if model.viewport.is_too_small() => too_small(model, title),
        Some((status, tools)) => {
            let unsaved = model
                .cx
                .storage
                .is_failing()
                .then(|| el("p.unsaved").attr("role", "alert").child(say!("notice-unsaved")));
            el("div.table")
                .child(board_bar(model, title, status, tools))
                .child(notices(model))
                .child(main)
                .child(unsaved)
        }
        None => el("div.document")
            .child((!bare).then(|| text_bar(model)))
            .child(notices(model))
            .child(main)
            .child(footer(model)),
    };
    let announcement = model.announcement().map(Phrase::plain);
    el("div.shell")
        .class(model.viewport.layout().id())
        .child(page.key(model.visits.to_string()).attr_if(model.cx.attract, "inert", ""))
        .child(el("p.unseen").attr("aria-live", "polite").child(announcement))
        .child(dialog(model))
        .child(model.cx.sheet.is_none().then(|| curtain(model)))
}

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

fn board_bar(model: &Model, title: Phrase, status: Phrase, tools: Vec<El>) -> El {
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

/// `None` in a kiosk, and where a host forbids it.
pub(super) fn full_screen(model: &Model) -> Option<El> {
    let label =
        if window::fills_screen() { say!("full-screen-leave") } else { say!("full-screen") };
    (model.phase().is_none() && window::can_fill_screen()).then(|| {
        tool("expand", label.clone(), Some(Action::FullScreen)).set("title", label.plain())
    })
}

fn text_bar(model: &Model) -> El {
    el("header.bar")
        .child(el("div.start").child(brand(model)))
        .child(el("div.end").child(back(model)).child(settings_button()))
}

fn settings_button() -> El {
    tool("globe", say!("settings"), Some(Action::Open(Sheet::Settings))).class("settings")
}

fn footer(model: &Model) -> Option<El> {
    let sections = ["learn", "numbers", "odds", "history", "teach", "games", "embed"];
    let links = sections
        .into_iter()
        .filter_map(|section| text_link(say!(format!("nav-{section}")), section));
    let is_home = matches!(model.page, Page::Home);
    let nav = el("nav.sections").label(say!("nav-sections")).children(links);
    (!model.cx.settings.embed).then(|| el("footer").child(nav).child(is_home.then(settings_button)))
}

/// Play is never disturbed for an update, nor is someone else's page: there the menu makes the offer.
fn may_offer_update(model: &Model) -> bool {
    let at_rest = match model.page.record() {
        Some(record) => record.played.length() == 0 || record.played.result() != "open",
        None => !model.page.fills_window(),
    };
    at_rest && !model.cx.settings.embed && model.phase().is_none()
}

fn notices(model: &Model) -> El {
    let update = (model.update_ready && may_offer_update(model)).then(|| {
        el("div.notice")
            .child(el("p").child(say!("update-ready")))
            .child(secondary(say!("update-now"), Action::Update))
    });
    let notices = (!model.notices().is_empty()).then(|| {
        let lines = el("div")
            .attr("tabindex", "0")
            .children(model.notices().iter().map(|notice| el("p").child(notice.clone())));
        el("div.notice").child(lines).child(icon_button(
            "close",
            say!("dismiss"),
            Some(Action::DismissNotices),
        ))
    });
    el("div.notices").attr("role", "alert").child(notices).child(update)
}

fn too_small(model: &Model, title: Phrase) -> El {
    let url = format!("{}{}", model.cx.device.base_url(), model.address);
    let full_screen =
        window::can_fill_screen().then(|| primary(say!("full-screen"), Action::FullScreen));
    let new_tab = outward_link(url).map(|link| link.class("quiet").child(say!("new-tab")));
    el("main.too-small")
        .child(el("h1").child(title))
        .child(el("p").child(say!("too-small")))
        .child(el("div.row").child(full_screen).child(new_tab))
}

fn dialog(model: &Model) -> El {
    let backdrop = |event: MouseEvent| {
        if window::closest(&event, ".sheet").is_none() {
            send(Action::Close);
        }
    };
    let dialog = el("dialog")
        .listen(Rc::new(onclose::Wrapper::new(
            (|_: Event| {
                if window::find("dialog[open]").is_none() {
                    send(Action::Close)
                }
            })
            .into(),
        )))
        .listen(Rc::new(onclick::Wrapper::new(backdrop.into())));
    let Some((sheet, (title, content))) =
        model.cx.sheet.and_then(|sheet| Some((sheet, panels::sheet(model, sheet)?)))
    else {
        return dialog;
    };
    let close = icon_button("close", say!("close"), Some(Action::Close));
    let head =
        el("div.sheet-head").child(el("h2").attr("id", "sheet-title").child(title)).child(close);
    let body = el("div.sheet-body").attr("tabindex", "0").child(content);
    dialog
        .attr("aria-labelledby", "sheet-title")
        .child(el("div.sheet").key((sheet as u8).to_string()).child(head).child(body))
        // Nothing outside a dialog can be drawn over it.
        .child(curtain(model))
}

/// `browser::window` hears the touch or key that lifts it.
fn curtain(model: &Model) -> Option<El> {
    match model.phase()? {
        Phase::Visit => None,
        Phase::Warning(seconds) => {
            let card = el("div.card")
                .child(el("h2").child(say!("kiosk-still-there")))
                .child(el("p").child(say!("kiosk-warning", seconds = seconds)));
            Some(el("div.curtain.dim").attr("role", "alert").child(card))
        }
        Phase::Attract => {
            let plaque = el("button.primary").child(say!("kiosk-touch"));
            Some(
                el("main.curtain")
                    .attr("data-attract", "")
                    .child(el("h1.unseen").child(say!("product")))
                    .child(plaque),
            )
        }
    }
}
