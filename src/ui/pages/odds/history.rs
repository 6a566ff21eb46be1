//! Where the two games come from, and where our edition departs from its sources.

use super::parts::{four_dice, paragraph, section};
use crate::rithmomachia::{Piece, Shape, Side};
use crate::text::say;
use crate::ui::boards::battle::piece_picture;
use crate::ui::controls::text_link;
use crate::ui::markup::{El, el};
use crate::ui::shell::Screen;

/// A piece of each shape, from the two armies in turn.
fn four_pieces() -> El {
    let highest =
        |(shape, side): (Shape, Side)| Piece::army(side).filter(|own| own.shape() == shape).last();
    let pieces = Shape::ALL.into_iter().zip(Side::ALL.into_iter().cycle()).filter_map(highest);
    el("div.headpiece").children(pieces.map(piece_picture))
}

/// `events` and `departures` are the ends of message ids.
fn game(id: &str, headpiece: El, events: &str, departures: &str) -> El {
    let event = |event: &str| {
        el("div")
            .child(el("dt").child(say!(format!("when-{event}"))))
            .child(el("dd").child(say!(format!("past-{event}"))))
    };
    let departure = |departure: &str| el("li").child(say!(format!("departs-{departure}")));
    section(say!(id.to_owned()))
        .child(headpiece)
        .child(paragraph(say!(format!("history-{id}"))))
        .child(el("dl.facts.annals").children(events.split(' ').map(event)))
        .child(el("h3").child(say!("history-departures")))
        .child(el("ul.pointed-list").children(departures.split(' ').map(departure)))
        .child(text_link(say!("rules-title", game = say!(id.to_owned())), &format!("rules/{id}")))
}

pub(super) fn screen() -> Screen {
    let tie = |part: &str| paragraph(say!(format!("ties-{part}")));
    let work = |source: &str| el("li").child(say!(format!("work-{source}")));
    let content = el("div.stack.study")
        .child(paragraph(say!("history-lead")).class("lead"))
        .child(game(
            "ludus",
            four_dice(),
            "wibold balderic epo colvener glay today",
            "boards dice karitas odds",
        ))
        .child(game(
            "rithmomachia",
            four_pieces(),
            "monks masters printed forgotten",
            "array turns ransom counts",
        ))
        .child(section(say!("history-ties")).children(["claim", "against", "shared"].map(tie)))
        .child(
            section(say!("chapter-sources"))
                .child(paragraph(say!("history-sources")))
                .child(el("ul.pointed-list").children(["c", "se", "po", "lf"].map(work))),
        );
    Screen::document(say!("history-title"), content)
}
