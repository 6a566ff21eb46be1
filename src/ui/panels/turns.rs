//! The list of turns, the steps through it, and the field for typed turns.

use crate::model::battle::{BattleAction, BattleTable};
use crate::rithmomachia::Turn;
use crate::text::{Phrase, say};
use crate::ui::art::{emblem, ornament, path, picture};
use crate::ui::controls::{icon_button, problem, stepper, text_input};
use crate::ui::markup::{El, el};
use crate::ui::memo::memo;

/// The list shows this many rows on either side of the one in view.
const REACH: usize = 60;

/// As a printer would set it.
pub fn typeset(turn: Turn) -> String {
    turn.to_string().replace('-', "–").replace('x', "×")
}

fn list(table: &BattleTable) -> El {
    let (rows, turns, shown) = (table.record.rows(), table.record.game.turns(), table.shown());
    let current = rows.partition_point(|row| row.even.end.max(row.odd.end) < shown);
    let near = (1..).zip(rows).skip(current.saturating_sub(REACH)).take(2 * REACH);
    let row = |(number, row): (usize, crate::rithmomachia::BySide<std::ops::Range<usize>>)| {
        let cells = [row.even, row.odd].map(|cell| {
            cell.map(|index| (index + 1, turns[index], index + 1 == shown)).collect::<Vec<_>>()
        });
        let button = |&(ply, turn, is_shown): &(usize, Turn, bool)| {
            let button = el("button")
                .class_if(!matches!(turn, Turn::Move(_)), "deed")
                .set("data-ply", ply.to_string());
            let button = if is_shown {
                button.attr("aria-current", "step")
            } else {
                button.attr("tabindex", "-1")
            };
            button.on_click(BattleAction::View(ply).into()).child(typeset(turn))
        };
        let draw = memo((number, cells.clone()), move || {
            el("div.turn-row")
                .child(el("span").child(number.to_string()))
                .children(cells.iter().map(|cell| el("div").children(cell.iter().map(button))))
        });
        el("li").key(number.to_string()).child(draw)
    };
    el("ol.turn-list.scrolls")
        .attr("tabindex", "0")
        .label(say!("turns"))
        .set("data-follows", shown.to_string())
        .children(near.map(row))
}

pub fn panel(table: &BattleTable) -> El {
    let count = table.record.game.turns().len();
    let typed = text_input(&table.typed, Box::new(|text| BattleAction::Type(text).into()));
    let typed = typed
        .label(say!("type-turn"))
        .set("placeholder", say!("type-turn").plain())
        .on_enter(BattleAction::PlayTyped.into());
    let undo =
        icon_button("undo", say!("undo"), table.can_undo().then(|| BattleAction::Undo.into()));
    let redo =
        icon_button("redo", say!("redo"), table.can_redo().then(|| BattleAction::Redo.into()));
    el("div.turns")
        .child(list(table))
        .child(stepper(table.shown(), count, |turns| BattleAction::View(turns).into()))
        .child(el("div.typing").child(typed).child(undo).child(redo))
        .child(problem(table.hand.refusal.clone()).class("in-sheet"))
}

/// The last turn, for screens with no room for the list.
pub fn last_chip(table: &BattleTable) -> Option<El> {
    Some(el("span.last-turn").child(typeset(*table.record.game.turns().last()?)))
}

/// What the marks on the board mean.
pub fn legend() -> El {
    let shape = |class| {
        el("g.target").class(class).child(path("", "M0-24Q18-4 25 21H-25Q-18-4 0-24Z".into()))
    };
    let line = |mark: El, meaning: Phrase| {
        el("li").child(picture([-34.0, -34.0, 68.0, 68.0]).child(mark)).child(meaning)
    };
    el("ul.legend")
        .child(line(shape(""), say!("square-target")))
        .child(line(
            shape("attacks").child(emblem("star", (0.0, 4.0), 12.0).class("f-now")),
            say!("square-attacks"),
        ))
        .child(line(ornament("brackets"), say!("square-victim")))
}
