//! Entering what real dice, or a real needle, showed.

use super::{players, throw, throws};
use crate::ludus::{Awaited, Face, Mode, Pips, Throw, Virtue};
use crate::model::ludus::{LudusTable, RealDiceAction};
use crate::text::say;
use crate::ui::boards::dice::{cube, die_picture, tetrahedron};
use crate::ui::controls::{field, group, primary, problem, text_input, toggle, tool};
use crate::ui::markup::{El, el};

fn faces(table: &LudusTable, awaited: Awaited) -> El {
    let (example, lettered) = (awaited.example(), table.shown.rules().mode == Mode::Letters);
    let cubes = (0..3).filter(|&place| example.cubes()[place].is_some()).map(|place| {
        let face = |pips: Pips| {
            let die = die_picture(cube(pips, lettered.then(|| pips.vowels()[place]), None));
            toggle(
                die,
                table.real_dice.cubes[place] == pips,
                RealDiceAction::SetCube(place, pips).into(),
            )
            .set("aria-label", pips.count().to_string())
        };
        let name = say!(
            "cube-name",
            number = place + 1,
            vowel = Pips::ALL[0].vowels()[place],
            lettered = lettered
        );
        group(name, el("div.faces").children(Pips::ALL.map(face)))
    });
    let face = |face: Face| {
        toggle(
            die_picture(tetrahedron(face, None)),
            table.real_dice.face == face,
            RealDiceAction::SetFace(face).into(),
        )
        .attr("aria-label", face.consonants())
    };
    let fourth = example
        .face()
        .map(|_| group(say!("tetrahedron-name"), el("div.faces").children(Face::ALL.map(face))));
    el("div.stack.close").children(cubes).child(fourth)
}

pub(super) fn entry(table: &LudusTable) -> El {
    let undo = tool(
        "undo",
        say!("undo-throw"),
        (!table.record.game.events().is_empty()).then(|| RealDiceAction::Undo.into()),
    );
    let Some(awaited) = table.record.game.awaited() else {
        return el("div.row").child(undo).child(throws::chart(table));
    };
    let picker = match awaited {
        Awaited::Turn(Mode::Pointer) => {
            let virtue = |virtue: Virtue| {
                el("button.toggle")
                    .attr("lang", "la")
                    .on_click(RealDiceAction::Enter(Throw::Pointer(virtue)).into())
                    .child(virtue.latin())
            };
            el("div.chips").children(Virtue::all().map(virtue))
        }
        _ => faces(table, awaited),
    };
    let typed =
        text_input(&table.real_dice.typed, Box::new(|text| RealDiceAction::Type(text).into()));
    let typed = typed
        .set("placeholder", awaited.example().to_string())
        .on_enter(RealDiceAction::Submit.into());
    let enter = primary(say!("enter-throw"), RealDiceAction::Submit.into());
    let virtual_dice = tool("die", say!("stop-real-dice"), Some(RealDiceAction::Use(false).into()));
    let why = table.shown.events().last().map(|event| throw::why(table, event));
    el("div.stack.close")
        .child(el("p.status").attr("aria-live", "polite").child(table.status()))
        .child(why)
        .child(players::round(table).map(|round| el("p.caps").child(round)))
        .child(picker)
        .child(el("div.row.entry").child(field(say!("type-throw"), typed)).child(enter))
        .child(problem(table.real_dice.refusal.clone()))
        .child(el("div.row").child(undo).child(throws::chart(table)).child(virtual_dice))
}
