//! Cards laid over the half of the board where nothing is happening.

use crate::model::Action;
use crate::model::battle::Input;
use crate::rithmomachia::{Piece, Position, Square, Triumph, Turn};
use crate::text::{Phrase, battle, say};
use crate::ui::boards::battle::{View, piece_picture};
use crate::ui::markup::{El, el};

fn card(view: View, away_from: Square, title: Phrase) -> El {
    let place = match (view.upright, view.is_in_first_half(away_from)) {
        (true, true) => "below",
        (true, false) => "above",
        (false, true) => "right",
        (false, false) => "left",
    };
    el("div.card")
        .class(place)
        .attr("role", "group")
        .label(title.clone())
        .child(el("h2").child(title))
}

/// The choice between two losses, while a demand is open.
pub fn ransom(position: &Position, view: View, report: fn(Input) -> Action) -> Option<El> {
    let (named, pyramid) =
        (position.piece_at(position.demand()?)?, Piece::pyramid(position.to_play()));
    let loss = |piece: Piece, id: &'static str, turn| {
        let label = el("span").child(say!(id, number = piece.number()));
        el("button.loss")
            .on_click(report(Input::Play(turn)))
            .child(piece_picture(piece))
            .child(label)
    };
    let losses = el("div.losses").child(loss(named, "ransom-pay", Turn::Pay)).child(loss(
        pyramid,
        "ransom-yield",
        Turn::Yield,
    ));
    Some(
        card(view, position.board.square(pyramid), say!("ransom-title"))
            .attr("data-beckons", "")
            .attr("tabindex", "-1")
            .child(losses)
            .child(el("p.soft").child(say!("ransom-then"))),
    )
}

/// The numbers of a triumph, and why they are a progression.
pub fn triumph(triumph: &Triumph, view: View) -> El {
    let kinds =
        triumph.progression.kinds().filter_map(|kind| battle::ratios(triumph.progression, kind));
    card(view, triumph.row[0].0, say!("triumph-title"))
        .child(
            el("div.members").children(triumph.row.iter().map(|&(_, piece)| piece_picture(piece))),
        )
        .children(kinds.map(|working| el("p").child(working)))
}
