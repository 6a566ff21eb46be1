//! Boards, pieces and dice to print. Each sheet fits both A4 and Letter.

use super::nets;
use super::parts::{chooser, note, paragraph, print_button};
use crate::ludus::{Field, Virtue};
use crate::model::battle::Scene;
use crate::model::odds::SHEETS;
use crate::rithmomachia::{Piece, Position, Rules, Shape, Side};
use crate::text::{Phrase, ludus, say};
use crate::ui::art::{circle, ornament, path, picture, text};
use crate::ui::boards::battle::{Trim, View, drawing, piece};
use crate::ui::boards::checker::checker;
use crate::ui::boards::round::Wheel;
use crate::ui::boards::square::Ring;
use crate::ui::markup::{El, el, numbers};
use crate::ui::memo::memo;
use crate::ui::shell::Screen;

/// Even's half of the battlefield, or Odd's.
pub(super) fn half_board(position: Position, evens: bool, trim: Trim) -> El {
    let view = View { upright: true, facing: Side::Even, trim };
    let ([left, top, width, height], middle) = (view.bounds(), 8.0 * 68.0);
    let (from, to) = if evens { (middle, top + height) } else { (top, middle) };
    el("svg.half-board")
        .set("viewBox", numbers("# # # #", &[left, from, width, to - from]))
        .child(drawing(&Scene::of(position, Rules::default()), view, None))
}

/// Lines to cut along, round squares of one size.
fn cuts(columns: u8, rows: u8, size: f32) -> El {
    let (width, height) = (f32::from(columns) * size, f32::from(rows) * size);
    let down = (0..=columns).map(|column| numbers("M# 0V#", &[f32::from(column) * size, height]));
    let across = (0..=rows).map(|row| numbers("M0 #H#", &[f32::from(row) * size, width]));
    path("cut", down.chain(across).collect())
}

/// Checkers for four players, each as wide as a cell of the square board.
fn checkers(columns: u8) -> El {
    let own = |place: u8| {
        let (column, seat) = (place % columns, place / columns);
        checker(seat, (30.0 * f32::from(column) + 15.0, 30.0 * f32::from(seat) + 15.0), 12.0, None)
    };
    el("g").child(cuts(columns, 4, 30.0)).children((0..4 * columns).map(own))
}

fn square_board() -> El {
    let name = text("b", (350.0, 440.0), 40.0, say!("ludus").plain());
    picture([-2.0, -2.0, 704.0, 840.0])
        .child(Ring::FULL.plate(Field::All))
        .child(ornament("medallion").attr("transform", "translate(350 310)"))
        .child(name)
        .child(checkers(23).at((5.0, 716.0)))
}

fn round_board() -> El {
    let pivot = || circle("f-ivory s-ink", (0.0, 0.0), 5.0);
    let needle = el("g")
        .attr("transform", "translate(-138 424) rotate(-90)")
        .child(ornament("needle"))
        .child(pivot());
    picture([-354.0, -354.0, 708.0, 840.0])
        .child(Wheel::FULL.plate(Field::All))
        .child(ornament("medallion"))
        .child(pivot())
        .child(needle)
        .child(checkers(10).at((50.0, 364.0)))
}

fn odds_half() -> El {
    half_board(Position::start(), false, Trim::Rich).silent().class("faint")
}

fn evens_half() -> El {
    half_board(Position::start(), true, Trim::Rich).silent().class("faint")
}

/// At the scale of the board, whose picture is as wide.
fn pieces() -> El {
    let armies = Piece::all().zip(0_u8..);
    let placed = |(own, place): (Piece, u8)| {
        let at = (66.0 * f32::from(place % 8) + 33.0, 66.0 * f32::from(place / 8) + 33.0);
        piece(own, false).transform("translate(# #) scale(.9)", &[at.0, at.1])
    };
    picture([-26.0, -2.0, 580.0, 400.0]).child(cuts(8, 6, 66.0)).children(armies.map(placed))
}

fn battle_rules() -> Vec<Phrase> {
    let [circle, triangle, square, _] = Shape::ALL.map(|shape| Rules::default().distance(shape));
    let sum = |own: Piece| {
        let layers: Vec<String> = own.layers().iter().map(u16::to_string).collect();
        Phrase::verbatim(format!("{} = {}", own.number(), layers.join(" + ")))
    };
    vec![
        say!("how-move", circle = circle, triangle = triangle, square = square),
        say!("how-assault"),
        say!("how-meeting"),
        say!("how-ambush"),
        say!("print-siege"),
        say!("print-pyramids", sums = Phrase::list(Side::ALL.map(Piece::pyramid).map(sum).into())),
    ]
}

/// A virtue's pips, name and meaning.
fn glossed(virtue: Virtue) -> El {
    let [a, b, c] = virtue.pips();
    el("li")
        .child(format!("{a}{b}{c} "))
        .child(el("b").attr("lang", "la").child(virtue.latin()))
        .child(" ")
        .child(el("i").child(ludus::meaning(virtue)))
}

/// The set that it belongs to, the end of its messages' ids, and its drawing.
type Page = (&'static str, &'static str, fn() -> El);

const PAGES: [Page; 6] = [
    ("square", "square", square_board),
    ("round", "round", round_board),
    ("dice", "dice", nets::all),
    ("battle", "odd", odds_half),
    ("battle", "even", evens_half),
    ("battle", "pieces", pieces),
];

fn page(&(_, id, drawing): &Page) -> El {
    let appendix = match id {
        "dice" => Some(el("ol.glossary").children(Virtue::all().map(glossed))),
        "pieces" => Some(el("div").children(battle_rules().into_iter().map(note))),
        _ => None,
    };
    el("section.printed-sheet")
        .key(id.into())
        .child(el("h2").child(say!(format!("plate-{id}"))))
        .child(memo(id, drawing))
        .child(note(say!(format!("plate-{id}-told"))))
        .child(appendix)
}

pub(super) fn screen(wanted: &str) -> Screen {
    let mut sets = SHEETS.into_iter().map(|id| (id.into(), say!(format!("sheets-{id}"))));
    let controls = el("div.row.print-controls")
        .child(chooser(say!("print-which"), "sheets", wanted, &mut sets))
        .child(print_button());
    let pages = PAGES.iter().filter(|page| wanted == SHEETS[0] || page.0 == wanted);
    let content = el("div.stack.printed-sheets")
        .child(el("div.stack.unprinted").child(paragraph(say!("print-lead"))).child(controls))
        .children(pages.map(page));
    Screen::document(say!("print-title"), content)
}
