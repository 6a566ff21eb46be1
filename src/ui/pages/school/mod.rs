//! The pages that teach Rithmomachia.

mod armies;
mod contents;
mod desk;
mod drill;
mod editor;
mod music;
mod progressions;
mod puzzles;
mod review;

use crate::model::school::{SchoolAction, SchoolPage};
use crate::model::{Action, Model};
use crate::text::{Phrase, say};
use crate::ui::controls::{text_link, toggle};
use crate::ui::link::link;
use crate::ui::markup::{Content, El, el};
use crate::ui::shell::Screen;

pub(in crate::ui) use editor::sharing;

pub(super) fn screen(model: &Model, page: &SchoolPage) -> Screen {
    match page {
        SchoolPage::Waiting => super::waiting(),
        SchoolPage::Unavailable => super::unavailable(SchoolAction::Reload.into()),
        SchoolPage::Lessons(syllabus) => contents::screen(syllabus),
        SchoolPage::Puzzles(syllabus) => puzzles::screen(&model.address, syllabus),
        SchoolPage::Drill(drill) => drill::screen(model, drill),
        SchoolPage::Review(reviewer) => review::screen(model, reviewer),
        SchoolPage::NothingToReview => {
            let why = paragraph("p.lead", say!("review-none"));
            let games = text_link(say!("nav-games"), "games");
            Screen::document(say!("review"), el("div.stack").child(why).child(games))
        }
        SchoolPage::Editor(editor) => editor::screen(model, editor),
        SchoolPage::Armies => numbers("", armies::content(&model.address)),
        SchoolPage::Progressions => numbers("progressions", progressions::content(&model.address)),
        SchoolPage::Music => numbers("music", music::content(model)),
    }
}

/// One of the three pages on the numbers, with the way to the other two.
fn numbers(part: &str, content: El) -> Screen {
    let name = |part: &str| if part.is_empty() { "armies".into() } else { part.to_owned() };
    let tab = |other: &str| {
        let tab = link(&format!("numbers/{other}"))?.attr_if(other == part, "aria-current", "page");
        Some(tab.class("quiet").child(say!(format!("numbers-tab-{}", name(other)))))
    };
    let tabs = el("nav.quires").label(say!("nav-numbers"));
    let page = el("div.stack.numbers")
        .child(tabs.children(["", "progressions", "music"].map(tab)))
        .child(paragraph("p.lead", say!(format!("numbers-lead-{}", name(part)))))
        .child(content);
    Screen::document(say!(format!("numbers-title-{}", name(part))), page)
}

/// An element that holds one message.
#[inline(never)]
fn paragraph(spec: &'static str, words: Phrase) -> El {
    el(spec).child(words)
}

#[inline(never)]
fn section(heading: Phrase, about: Phrase) -> El {
    el("section.stack.close").child(paragraph("h2", heading)).child(paragraph("p", about))
}

/// A button that sets one option of the address.
#[inline(never)]
fn option(label: Phrase, name: &'static str, value: &str, on: bool) -> El {
    toggle(label, on, Action::Edit(name, value.into()))
}

/// Adds elements from a `Vec`. One copy of this is smaller than an iterator's type for each list.
#[inline(never)]
fn holding(spec: &'static str, children: Vec<El>) -> El {
    el(spec).children(children.into_iter().map(Content::into_html))
}
