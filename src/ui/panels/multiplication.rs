//! The multiplication table, or *mensa Pythagorica*.

use crate::rithmomachia::Piece;
use crate::rithmomachia::geometry::LONGEST_GAP;
use crate::text::say;
use crate::ui::markup::{El, el};

/// A row for each number that can assault. Products that are an enemy's number stand out.
pub fn table() -> El {
    let strikes = |piece: Piece, gap: u16| {
        Piece::army(!piece.side())
            .flat_map(Piece::targets)
            .any(|target| target == piece.number() * gap)
    };
    let assaulting = |number: u16, gap| {
        Piece::all().any(|piece| piece.number() == number && strikes(piece, gap))
    };
    let gaps = || 2..=LONGEST_GAP;
    let header = |scope, number: u16| el("th").attr("scope", scope).child(number.to_string());
    let row = |number: u16| {
        let cell = |gap| {
            el("td").child(
                el(if assaulting(number, gap) { "b" } else { "span" })
                    .child((number * gap).to_string()),
            )
        };
        el("tr").child(header("row", number)).children(gaps().map(cell))
    };
    let numbers =
        (2..=95).filter(|&number| number <= 10 || gaps().any(|gap| assaulting(number, gap)));
    let table = el("table.mensa")
        .child(el("thead").child(
            el("tr").child(el("th").child("×")).children(gaps().map(|gap| header("col", gap))),
        ))
        .child(el("tbody").children(numbers.map(row)));
    let scrolling = el("div.wide-table")
        .attr("tabindex", "0")
        .attr("role", "group")
        .label(say!("multiplication"))
        .child(table);
    el("div.stack").child(el("p").child(say!("multiplication-about"))).child(scrolling)
}
