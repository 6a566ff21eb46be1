//! The page of Ludus Regularis: a board, with the players as glosses in its margins.

use crate::model::ludus::{LudusAction, LudusTable, Motion};
use crate::model::{Action, Layout, Model, Sheet};
use crate::text::{ludus, say};
use crate::ui::boards::round::Wheel;
use crate::ui::boards::square::Ring;
use crate::ui::controls::{primary, stepper, tool};
use crate::ui::markup::{El, el};
use crate::ui::panels::{players, throw, throws};
use crate::ui::shell::Screen;

/// Below this many pixels, 56 names cannot be read at once.
const LEAST_FOR_NAMES: u32 = 560;
/// A window this much wider than high has room for two margins beside the largest board.
const MARGINS: u32 = 420;

fn board(table: &LudusTable, named: bool, button: Option<El>) -> El {
    let game = &table.shown;
    let landed =
        game.events().last().filter(|_| table.motion == Motion::Still).map(|event| event.virtue);
    let current = table.inspected.or(landed);
    let (drawing, centre) = if table.spins() {
        let events = if table.is_viewing() { game.events() } else { table.record.game.events() };
        let wheel = if named { Wheel::FULL } else { Wheel::COMPACT };
        let pointed = events.last().map(|event| event.virtue);
        (wheel.board(game, current, pointed, table.motion, events.len()), throw::hub(table))
    } else {
        let ring = if named { Ring::FULL } else { Ring::COMPACT };
        (ring.board(game, current), throw::centre(table, named).child(button))
    };
    let held = (0..game.rules().players).map(|seat| game.holding(seat).count()).sum::<usize>();
    el("div.ludus-board")
        .class(if table.spins() { "round" } else { "square" })
        .class(if named { "named" } else { "compact" })
        .child(drawing.attr("role", "img").label(say!(
            "ludus-board",
            spins = table.spins(),
            held = held
        )))
        .child(centre)
        .child(throw::crown(table))
}

fn gloss(table: &LudusTable) -> El {
    let rules = table.shown.rules();
    let summary = el("p")
        .child(say!(format!("mode-{}-summary", rules.mode.id())))
        .child(el("b").child(ludus::goal(rules)));
    el("section.gloss").child(el("h2.caps").child(say!("ludus"))).child(summary)
}

pub(super) fn screen(model: &Model, table: &LudusTable) -> Screen {
    let (layout, viewport) = (model.viewport.layout(), model.viewport);
    let (label, action) = table.primary();
    let button = primary(label, action).attr("data-resting-focus", "");
    let open = |icon, label, sheet| tool(icon, label, Some(Action::Open(sheet)));
    let self_throw = || open("fast", say!("self-throw", spins = table.spins()), Sheet::SelfThrow);
    let virtues = || open("list", say!("all-virtues"), Sheet::Virtues);
    let how_to = open("help", say!("how-to-play"), Sheet::HowToPlay)
        .class_if(layout != Layout::Wide, "wordless");
    let view = |throws| LudusAction::View(throws).into();
    let steps = table
        .is_viewing()
        .then(|| stepper(table.shown.events().len(), table.record.game.events().len(), view));
    let main = el("main.ludus");
    let main = if layout == Layout::Wide && viewport.width >= viewport.height + MARGINS {
        let (in_margin, in_centre) =
            if table.spins() { (Some(button), None) } else { (None, Some(button)) };
        let tools = steps.unwrap_or_else(|| el("div.row").child(self_throw()).child(virtues()));
        main.class("glossed")
            .child(
                el("div.margin")
                    .child(players::margin(table, false))
                    .child(gloss(table))
                    .child(in_margin),
            )
            .child(board(table, true, in_centre))
            .child(
                el("div.margin")
                    .child(players::margin(table, true))
                    .child(throws::latest(table))
                    .child(tools),
            )
    } else {
        // The width and the height that `ludus.css` keeps from the board.
        let (arrangement, across, down) =
            if viewport.is_upright() { ("stacked", 0, 300) } else { ("abreast", 220, 50) };
        let named =
            viewport.width >= LEAST_FOR_NAMES + across && viewport.height >= LEAST_FOR_NAMES + down;
        let aim = el("p.aim").child(ludus::goal(table.shown.rules()));
        let foot = el("div.foot")
            .child(steps.unwrap_or_else(|| self_throw().class("wordless")))
            .child(button);
        let beside = el("div.beside")
            .child(el("div.row.goal").child(aim).child(virtues()))
            .child(players::pair(table))
            .child(throws::latest(table))
            .child(
                foot.child(
                    (layout == Layout::Tiny && !table.is_viewing())
                        .then(|| virtues().class("wordless")),
                ),
            );
        main.class(arrangement).child(board(table, named, None)).child(beside)
    };
    Screen::board(
        say!("ludus"),
        table.status(),
        if layout == Layout::Tiny { vec![] } else { vec![how_to] },
        main,
    )
}
