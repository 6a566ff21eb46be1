//! The page of Rithmomachia.

use crate::model::battle::{BattleAction, BattleTable};
use crate::model::{Action, Layout, Model, Sheet};
use crate::text::{battle, say};
use crate::ui::boards::battle::{View, board};
use crate::ui::controls::{choices, stepper, tool};
use crate::ui::markup::{El, el};
use crate::ui::panels::{cards, menu, progressions, tray, turns};
use crate::ui::shell::Screen;

/// The agreed victory. Under a proper one it leads to the progressions within reach.
fn victory(table: &BattleTable) -> El {
    let victory = table.record.game.victory();
    let sheet = if victory.is_proper() { Sheet::Progressions } else { Sheet::HowToPlay };
    let detail = match table.prospects().first() {
        Some(nearest) => progressions::members(nearest),
        None => el("i").attr("lang", "la").child(battle::victory_latin(victory)),
    };
    let line = if victory.is_proper() { say!("progressions") } else { battle::victory(victory) };
    el("button.victory").on_click(Action::Open(sheet)).child(el("span").child(line)).child(detail)
}

fn aside(table: &BattleTable) -> El {
    let victory = table.record.game.victory();
    let latin = el("i.soft").attr("lang", "la").child(battle::victory_latin(victory));
    el("div.aside")
        .child(el("h2.caps").child(say!("victory")))
        .child(el("p.terms").child(battle::victory(victory)).child(latin))
        .child(
            (victory.is_proper() && !table.record.is_over())
                .then(|| progressions::within_reach(table)),
        )
        .child(el("h2.caps").child(say!("turns")))
        .child(turns::panel(table))
        .child((!victory.is_proper() && !table.record.is_over()).then(turns::legend))
}

pub(super) fn screen(model: &Model, table: &BattleTable) -> Screen {
    let layout = model.viewport.layout();
    let (scene, view) = (table.scene(), View::fitting(model.viewport, table.facing));
    let report = |input| BattleAction::Board(input).into();
    let ransom =
        table.is_local_turn().then(|| cards::ransom(&scene.position, view, report)).flatten();
    let triumph = scene.triumph.as_ref().map(|triumph| cards::triumph(triumph, view));
    let stage = el("div.stage").child(board(scene, view, report)).child(ransom).child(triumph);

    let wordless = layout != Layout::Wide;
    let undo = tool("undo", say!("undo"), table.can_undo().then(|| BattleAction::Undo.into()))
        .class_if(wordless, "wordless");
    let hint =
        tool("hint", say!("hint"), table.is_local_turn().then(|| BattleAction::AskHint.into()))
            .class_if(wordless, "wordless");
    let open = |icon, label, sheet| tool(icon, label, Some(Action::Open(sheet)));
    let how_to = || open("help", say!("how-to-play"), Sheet::HowToPlay).class("wordless");
    // Once the game is over, a review takes the place of the hint.
    let hint = menu::review(table).map_or(hint, |review| review.class_if(wordless, "wordless"));
    let steps = || {
        stepper(table.shown(), table.record.game.turns().len(), |turns| {
            BattleAction::View(turns).into()
        })
    };
    let offered = table.choices();
    let has_choices = !offered.is_empty();
    let main = el("main.battle").child(stage).child(tray::tray(table, table.facing).class("near"));
    let far = tray::tray(table, !table.facing).class("far");

    let (tools, main) = match layout {
        Layout::Wide => {
            let flip =
                tool("flip", say!("flip"), Some(BattleAction::Flip.into())).class("wordless");
            let crowded = has_choices && !table.record.is_over();
            let middle = choices(offered).child(hint.class_if(crowded, "wordless"));
            (
                vec![undo.class("wordless"), flip, how_to()],
                main.child(middle).child(far).child(aside(table)),
            )
        }
        Layout::Low => {
            let middle = if has_choices {
                choices(offered)
            } else {
                el("div.choices").child(victory(table))
            };
            let tools =
                if table.viewed.is_some() { vec![steps()] } else { vec![undo, hint, how_to()] };
            (tools, main.child(middle).child(far))
        }
        Layout::Tall | Layout::Tiny => {
            let turns = open("list", say!("turns"), Sheet::Turns)
                .class_if(layout == Layout::Tiny, "wordless");
            let terms = match table.viewed {
                Some(_) => el("div.terms").child(steps()),
                None => el("div.terms")
                    .child(victory(table))
                    .child(turns::last_chip(table))
                    .child(turns),
            };
            let help = (!has_choices && layout == Layout::Tall).then(|| how_to().class("worded"));
            let tools = el("div.tools")
                .child(undo)
                .child(hint.class_if(!has_choices, "worded"))
                .child(help);
            (
                vec![],
                main.class_if(has_choices, "choosing")
                    .child(far)
                    .child(terms)
                    .child(el("div.foot").child(tools).child(choices(offered))),
            )
        }
    };
    Screen::board(say!("rithmomachia"), table.status(), tools, main)
}
