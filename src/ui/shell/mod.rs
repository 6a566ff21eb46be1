//! What surrounds every page: the bar, notices, the dialog, and a kiosk's curtains.

mod bars;
mod notices;
mod overlays;

use self::bars::{board_bar, footer, text_bar};
use self::notices::notices;
use self::overlays::{curtain, dialog};
use super::announcer;
use super::controls::primary;
use super::link::outward_link;
use super::markup::{El, el};
use crate::browser::screen;
use crate::model::{Action, Model};
use crate::text::{Phrase, say};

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

    pub(super) fn status(&self) -> Option<Phrase> {
        self.board.as_ref().map(|(status, _)| status.clone())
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
    el("div.shell")
        .class(model.viewport.layout().id())
        .child(page.key(model.visits.to_string()).attr_if(model.cx.attract, "inert", ""))
        .child(announcer::region().key(format!("spoken-{}", model.visits)))
        .child(dialog(model))
        .child(model.cx.sheet.is_none().then(|| curtain(model)))
}

fn too_small(model: &Model, title: Phrase) -> El {
    let url = model.url_of(&model.address);
    let full_screen = screen::can_fill().then(|| primary(say!("full-screen"), Action::FullScreen));
    let new_tab = outward_link(url).map(|link| link.class("quiet").child(say!("new-tab")));
    el("main.too-small")
        .child(el("h1").child(title))
        .child(el("p").child(say!("too-small")))
        .child(el("div.row").child(full_screen).child(new_tab))
}
