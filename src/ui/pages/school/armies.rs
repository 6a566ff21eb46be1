//! How the armies grow from their roots, what each piece can take, and the two pyramids.

use super::{holding, paragraph, section};
use crate::course::armies::{Place, ROWS, Strike, strikes};
use crate::model::school::chosen_piece;
use crate::model::{Action, Address};
use crate::rithmomachia::{Piece, Side};
use crate::text::{Phrase, battle, course, say};
use crate::ui::art::{picture, rect, text};
use crate::ui::boards::battle::piece_picture;
use crate::ui::markup::{El, el};
use crate::ui::panels::multiplication;

fn rank(side: Side, row: u8, chosen: Option<Place>) -> El {
    let button = |place: Place| {
        let is_chosen = chosen == Some(place);
        el("button")
            .attr("aria-expanded", if is_chosen { "true" } else { "false" })
            .on_click(Action::Edit("piece", if is_chosen { String::new() } else { place.id() }))
            .child(piece_picture(place.piece()))
            .child(paragraph("span.unseen", battle::owned_piece(place.piece())))
            .child(el("small").child(course::derivation(place)))
    };
    holding("div.file", Place::row(side, row).map(button).into()).class(side.id())
}

/// The strikes that a piece makes, or suffers, each beside the other piece.
fn dealings(piece: Piece, makes: bool) -> El {
    let mut items = Vec::new();
    for strike in strikes(if makes { piece.side() } else { !piece.side() }) {
        let Strike { by, victim, number, .. } = strike;
        let (own, other) = if makes { (by, victim) } else { (victim, by) };
        if own == piece && (makes || !strike.repeats_partner()) {
            let ransom = (!victim.falls_to(number)).then(|| paragraph("i", say!("numbers-ransom")));
            let item = el("li")
                .child(piece_picture(other))
                .child(paragraph("span.unseen", battle::piece(other)))
                .child(paragraph("span", course::strike(strike)).child(ransom));
            items.push(item);
        }
    }
    let heading = if makes { say!("numbers-takes") } else { say!("numbers-taken") };
    let list = match items.is_empty() {
        true => paragraph("p", say!("numbers-siege-only")),
        false => holding("ul.strikes", items),
    };
    el("div").child(paragraph("h4.caps", heading)).child(list)
}

fn card(place: Place) -> El {
    let piece = place.piece();
    el("div.pedigree")
        .child(paragraph("h3", battle::owned_piece(piece)))
        .child(paragraph("p", course::origin(place)))
        .child(dealings(piece, true))
        .child(dealings(piece, false))
        .child(paragraph("p.soft", say!("numbers-key")))
}

/// Each layer is drawn as wide as its side. Those that Odd's lacks are only outlined.
fn pyramid(side: Side) -> El {
    let piece = Piece::pyramid(side);
    let (base, mut steps, mut terms) = (piece.layers()[0].isqrt(), Vec::new(), Vec::new());
    for level in 0..base {
        let (root, y) = (base - level, -30.0 * f32::from(level) - 30.0);
        let (half, is_there) = (19.0 * f32::from(root), piece.layers().contains(&(root * root)));
        let step = el("g")
            .class_if(!is_there, "lacked")
            .child(rect("body", [-half, y, 2.0 * half, 30.0]))
            .child(text("", (0.0, y + 15.0), 20.0, (root * root).to_string()));
        steps.push(step);
        terms.extend(is_there.then(|| format!("{root}²")));
    }
    let sum = format!("{} = {}", terms.join(" + "), piece.number());
    let height = 30.0 * f32::from(base) + 4.0;
    let drawn = picture([-154.0, 2.0 - height, 308.0, height]);
    let caption = el("figcaption")
        .child(el("p").child(el("b").child(sum)))
        .child(paragraph("p", say!(format!("pyramid-of-{side}"))));
    el("figure").child(drawn.child(holding("g.piece", steps).class(side.id()))).child(caption)
}

pub(super) fn content(address: &Address) -> El {
    let chosen = chosen_piece(address);
    let name = |side| paragraph("b.caps", battle::side(side)).silent();
    let mut rows = vec![el("div.sides").child(name(Side::Even)).child(name(Side::Odd))];
    for row in 0..ROWS {
        let rule: Phrase = say!(format!("numbers-row-{row}"));
        let ranks = el("div.generation")
            .child(paragraph("p", rule))
            .child(rank(Side::Even, row, chosen))
            .child(rank(Side::Odd, row, chosen));
        rows.push(el("div").child(ranks).child(chosen.filter(|place| place.row == row).map(card)));
    }
    let pyramids = holding("div.pyramids", Side::ALL.map(pyramid).into());
    el("div.stack")
        .child(
            section(say!("numbers-growth"), say!("numbers-growth-about"))
                .child(holding("div", rows)),
        )
        .child(section(say!("numbers-pyramids"), say!("numbers-pyramids-about")).child(pyramids))
        .child(
            section(say!("multiplication"), say!("numbers-mensa")).child(multiplication::table()),
        )
}
