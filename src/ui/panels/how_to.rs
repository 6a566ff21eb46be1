//! How to play, on one screen.

use crate::ludus::{Mode, Virtue};
use crate::model::Action;
use crate::model::ludus::LudusTable;
use crate::rithmomachia::{Position, Rules, Shape, Square, Victory};
use crate::text::{Phrase, battle, ludus, say};
use crate::ui::art::{icon, ornament, picture, rect, text};
use crate::ui::boards::battle::piece;
use crate::ui::boards::checker::badge;
use crate::ui::boards::dice::{die_picture, pips_picture, still_life};
use crate::ui::controls::{primary, tool_link};
use crate::ui::markup::{El, el};

fn step(illustration: El, words: Phrase) -> El {
    el("li").child(el("div.illustration").child(illustration)).child(el("p").child(words))
}

fn foot(game: &str) -> El {
    let lessons = tool_link("hint", say!("home-learn"), "learn").filter(|_| game == "rithmomachia");
    el("div.row")
        .child(primary(say!("button-play"), Action::Close))
        .child(lessons)
        .child(tool_link("book", say!("rules-and-sources"), &format!("rules/{game}")))
}

pub(super) fn ludus(table: &LudusTable) -> El {
    let rules = table.shown.rules();
    let mut dice =
        still_life().into_iter().skip(2).map(die_picture).filter(|_| rules.mode == Mode::Letters);
    let first = match rules.mode {
        Mode::Pointer => step(
            picture([-220.0, -220.0, 440.0, 440.0])
                .child(ornament("rose"))
                .child(ornament("needle")),
            say!("how-needle"),
        ),
        _ => step(pips_picture(Virtue::all().nth(7).unwrap_or(Virtue::KARITAS)), say!("how-pips")),
    };
    let steps = el("ol.how")
        .child(first)
        .child(dice.next().map(|cube| step(cube, say!("how-vowels"))))
        .child(dice.next().map(|tetrahedron| step(tetrahedron, say!("how-consonant"))))
        .child(step(badge(0), say!("how-checker")))
        .child(step(icon("rings"), say!("how-unions")));
    el("div.stack.close")
        .child(steps)
        .child(el("p").child(el("b").child(ludus::goal(rules))))
        .child(foot("ludus"))
}

/// The first rank of a position, from file a to d, with its empty squares counted or not.
fn strip(position: &str, counted: bool) -> El {
    let position: Option<Position> = format!("{position}/-/-/even").parse().ok();
    let cell = |file: i8| {
        let own = position.as_ref()?.piece_at(Square::new(file, 0)?);
        let content = own
            .map(|own| piece(own, true))
            .or(counted.then(|| text("b f-now", (0.0, 0.0), 34.0, file.to_string())));
        Some(
            el("g")
                .at((f32::from(file) * 68.0, 0.0))
                .child(rect("f-leaf s-rule", [-34.0, -34.0, 68.0, 68.0]))
                .child(content),
        )
    };
    picture([-35.0, -35.0, 274.0, 70.0]).class("strip").children((0..4).map(cell))
}

pub(super) fn battle(rules: Rules, victory: Option<Victory>) -> El {
    let [circle, triangle, square] =
        [Shape::Circle, Shape::Triangle, Shape::Square].map(|shape| rules.distance(shape));
    let meeting = if triangle == 3 { "T25a1/C25d1" } else { "T25a1/C25c1" };
    let steps = el("ol.how.strips")
        .child(step(
            strip("C2a1,T6b1,S15c1,P91d1/-", false),
            say!("how-move", circle = circle, triangle = triangle, square = square),
        ))
        .child(step(strip("C8a1/T16d1", true), say!("how-assault")))
        .child(step(strip(meeting, false), say!("how-meeting")))
        .child(step(strip("C4a1,C8c1/T12b1", false), say!("how-ambush")));
    let goal = victory
        .map(|victory| el("p").child(say!("how-victory", goal = battle::victory_goal(victory))));
    el("div.stack.close")
        .child(steps)
        .child(el("p").child(say!("how-siege")))
        .child(goal)
        .child(foot("rithmomachia"))
}
