//! The list of chapters on the odds, and the way from each to the next.

use super::parts::{four_dice, note, paragraph};
use crate::model::odds::{CHAPTERS, Topic};
use crate::text::{Phrase, say};
use crate::ui::art::icon;
use crate::ui::controls::text_link;
use crate::ui::link::link;
use crate::ui::markup::{El, el};
use crate::ui::shell::Screen;

fn title(id: &str) -> Phrase {
    say!(format!("odds-{id}"))
}

pub(super) fn screen() -> Screen {
    let entry = |(_, id, route): (Topic, &str, &str)| {
        let about = el("span").child(say!(format!("odds-{id}-about")));
        Some(el("li").child(link(route)?.child(el("b").child(title(id))).child(about)))
    };
    let content = el("div.stack.study")
        .child(four_dice())
        .child(paragraph(say!("odds-lead")).class("lead"))
        .child(el("ol.chapters").children(CHAPTERS.map(entry)))
        .child(note(say!("odds-method")));
    Screen::document(say!("odds-title"), content)
}

/// Links to the page before, the page above and the page after, each a label and a route.
pub(super) fn leaves(
    before: Option<(Phrase, &str)>,
    above: (Phrase, &str),
    after: Option<(Phrase, &str)>,
) -> El {
    let leaf = |page: Option<(Phrase, &str)>, arrow: &str| {
        let anchor = page.and_then(|(label, route)| text_link(label, route));
        el("div").child(anchor.map(|anchor| anchor.child(icon(arrow))))
    };
    el("nav.leaves")
        .label(say!("odds-leaves"))
        .child(leaf(before, "back"))
        .child(el("div").child(text_link(above.0, above.1)))
        .child(leaf(after, "forward"))
}

pub(super) fn chapter(topic: Topic, content: El) -> Screen {
    let place = CHAPTERS.iter().position(|chapter| chapter.0 == topic).unwrap_or_default();
    let page = |place: usize| CHAPTERS.get(place).map(|&(_, id, route)| (title(id), route));
    let leaves =
        leaves(page(place.wrapping_sub(1)), (say!("odds-contents"), "odds"), page(place + 1));
    Screen::document(title(CHAPTERS[place].1), content.class("study").child(leaves))
}
