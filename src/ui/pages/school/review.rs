//! The review of a game: the graph of the advantage, and each slip with the better turn.

use super::{desk, holding, paragraph};
use crate::course::review::DECIDED;
use crate::model::school::{Reviewer, SchoolAction};
use crate::model::{Action, Model};
use crate::rithmomachia::Side;
use crate::text::{battle, say};
use crate::ui::art::{path, picture, rect};
use crate::ui::controls::{choices, stepper, tool_link};
use crate::ui::markup::{El, el, numbers};
use crate::ui::panels::turns::typeset;
use crate::ui::shell::Screen;

const WIDTH: f32 = 1000.0;
const HEIGHT: f32 = 100.0;

fn show(turns: usize) -> Action {
    SchoolAction::Show(turns).into()
}

/// Even's share is ivory and Odd's is blue, as their pieces are. A slider lies over it.
fn graph(reviewer: &Reviewer) -> El {
    let (count, side) = (reviewer.record.game.turns().len(), reviewer.record.side);
    let point = |turns: usize| {
        let lead = reviewer.review.lead(turns, side)? as f32 / DECIDED as f32;
        // The curve gives the first prisoner more room than the fifth.
        let share = lead * (2.0 - lead.abs());
        Some([turns as f32 / count as f32 * WIDTH, HEIGHT / 2.0 - 46.0 * share])
    };
    let (mut line, mut end, mut marks) = (String::new(), 0.0, String::new());
    for (turns, at) in (0..=count).map_while(point).enumerate() {
        line += &numbers("L# #", &at);
        end = at[0];
        if reviewer.slip(turns).is_some() {
            marks += &numbers("M# #h0", &at);
        }
    }
    let now = reviewer.shown as f32 / count as f32 * WIDTH;
    let drawn = picture([0.0, 0.0, WIDTH, HEIGHT])
        .attr("preserveAspectRatio", "none")
        .child(rect((!side).id(), [0.0, 0.0, end, HEIGHT]))
        .child(path(side.id(), format!("M0 100{line}V100Z")))
        .child(path("level", "M0 50H1000".into()))
        .child(path("cursor-line", numbers("M# 0V100", &[now])))
        .child(path("slip-rim", marks.clone()))
        .child(path("slip", marks));
    let lead = reviewer.review.lead(reviewer.shown, Side::Even).unwrap_or_default();
    let ahead =
        if lead.abs() < DECIDED / 10 { "none" } else { Side::ALL[usize::from(lead < 0)].id() };
    let told = say!("review-lead", shown = reviewer.shown, count = count, ahead = ahead);
    let slider = el("input")
        .attr("type", "range")
        .set("max", count.to_string())
        .value(&reviewer.shown.to_string())
        .label(say!("review-graph"))
        .set("aria-valuetext", told.plain())
        .on_input(Box::new(|turns| show(turns.parse().unwrap_or_default())));
    el("div.advantage")
        .child(el("div.plot").child(drawn).child(slider))
        .child(paragraph("p.soft", told))
}

fn slips(reviewer: &Reviewer) -> El {
    let (game, rows) = (&reviewer.record.game, reviewer.record.rows());
    let mut items = Vec::new();
    for (turns, slip) in reviewer.slips() {
        let number = rows.partition_point(|row| row.even.end.max(row.odd.end) <= turns) + 1;
        let side = battle::side(game.positions()[turns].to_play());
        let button = el("button")
            .attr_if(turns == reviewer.shown, "aria-current", "step")
            .on_click(show(turns))
            .child(el("span.soft").child(format!("{number} ")).child(side))
            .child(el("span").child(typeset(game.turns()[turns])))
            .child(paragraph("i", say!(format!("slip-{}", slip.id()))));
        items.push(el("li").child(button));
    }
    holding("ol.slips", items)
}

pub(super) fn screen(model: &Model, reviewer: &Reviewer) -> Screen {
    let (record, count) = (&reviewer.record, reviewer.record.game.turns().len());
    let advice = reviewer.advice().unwrap_or_else(|| reviewer.summary());
    let words = desk::words().child(paragraph("p.teaching", advice)).child(slips(reviewer));
    let actions = el("div.actions")
        .child(stepper(reviewer.shown, count, show))
        .child(choices(reviewer.choice().into_iter().collect()));
    let panel = el("div.desk.review")
        .child(el("div.head").child(paragraph("h2", say!("review"))))
        .child(graph(reviewer))
        .child(words)
        .child(actions);
    let route = format!("rithmomachia?game={}", model.address.get("game").unwrap_or_default());
    let game = tool_link("flag", say!("back-to-game"), &route);
    let tools = game.map(|link| desk::bar_tool(model, link)).into_iter().collect();
    let main = desk::main(model, reviewer.scene(), record.side, false, panel);
    Screen::board(say!("review"), reviewer.status(), tools, main)
}
