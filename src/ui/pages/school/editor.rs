//! The position editor, and the dialog that turns a position into a game or a puzzle.

use super::{desk, holding, paragraph};
use crate::course::Attempt;
use crate::model::battle::Input;
use crate::model::school::{Editor, SchoolAction};
use crate::model::{Action, Address, Draft, Model, Sheet};
use crate::record::Played;
use crate::rithmomachia::{Piece, Position, Side};
use crate::text::{Phrase, battle, course, say};
use crate::ui::boards::battle::piece_picture;
use crate::ui::controls::{copy_report, group, primary, secondary, takeaway, toggle, tool};
use crate::ui::link::{is_kiosk, link_to};
use crate::ui::markup::{El, el};
use crate::ui::panels::forms;
use crate::ui::shell::Screen;

fn sides(chosen: Side, choose: fn(Side) -> SchoolAction) -> El {
    let button = |side| toggle(battle::side(side), side == chosen, choose(side).into());
    holding("div.segments", Side::ALL.map(button).into())
}

/// One army. A piece on the board leaves its place empty, and a prisoner is struck through.
fn muster(editor: &Editor, position: &Position) -> El {
    let mut buttons = Vec::new();
    for piece in Piece::army(editor.mustered) {
        let is_prisoner = position.prisoners(!piece.side()).any(|other| other == piece);
        let square = position.board.has(piece).then(|| position.board.square(piece));
        let action = match square {
            Some(square) => SchoolAction::Board(Input::Lift(square)),
            None => SchoolAction::Take(piece),
        };
        let label = match square {
            Some(square) => battle::piece_on((square, piece)),
            None if is_prisoner => say!("editor-prisoner", piece = battle::piece(piece)),
            None => battle::piece(piece),
        };
        let button = el("button")
            .class_if(square.is_some(), "placed")
            .class_if(is_prisoner, "prisoner")
            .pressed(editor.held.is_some_and(|(held, _)| held == piece))
            .label(label)
            .on_click(action.into());
        buttons.push(button.child(piece_picture(piece)));
    }
    holding("div.muster", buttons)
}

pub(super) fn screen(model: &Model, editor: &Editor) -> Screen {
    let position = Editor::position(&model.address);
    let act = |label, action: SchoolAction| secondary(label, action.into());
    let actions = match editor.held {
        Some(_) => vec![
            act(say!("editor-remove"), SchoolAction::Remove(false)),
            act(say!("editor-capture"), SchoolAction::Remove(true)),
        ],
        None => vec![
            match position.pieces().next() {
                Some(_) => act(say!("editor-clear"), SchoolAction::Lay("")),
                None => act(say!("editor-array"), SchoolAction::Lay("start")),
            },
            primary(say!("editor-done"), Action::Open(Sheet::Share)),
        ],
    };
    let panel = el("div.desk.editor")
        .child(el("div.head").child(paragraph("h2", say!("further-editor"))))
        .child(group(say!("editor-army"), sides(editor.mustered, SchoolAction::Muster)))
        .child(muster(editor, &position))
        .child(el("div.actions").child(holding("div.choices", actions)));
    let undo = tool("undo", say!("undo"), editor.can_undo().then(|| SchoolAction::Undo.into()));
    let main = desk::main(model, editor.scene(position), Side::Even, false, panel);
    Screen::board(say!("further-editor"), editor.status(), vec![desk::bar_tool(model, undo)], main)
}

/// A way to use the position: a link to follow, and the same to take away.
fn outlet(model: &Model, heading: Phrase, about: Phrase, open: Phrase, target: Address) -> El {
    let url = model.url_of(&target);
    let copy = secondary(say!("share-copy-link"), Action::Copy(url.clone()));
    let open = link_to(target).map(|link| link.class("secondary").child(open));
    el("section.stack.close")
        .child(paragraph("h3", heading))
        .child(paragraph("p", about))
        .child((!is_kiosk()).then(|| takeaway(say!("share-link"), &url, "2")))
        .child(el("div.row").child(open).child((!is_kiosk()).then_some(copy)))
}

pub(in crate::ui) fn sharing(model: &Model) -> Option<(Phrase, El)> {
    let (address, position) = (&model.address, Editor::position(&model.address));
    let game = Editor::game_address(address);
    let read = Draft::of(&game)?;
    let is_playable = match &read.played {
        Played::Battle(record) => !record.is_over(),
        _ => false,
    };
    let mut parts = vec![
        group(say!("editor-to-play"), sides(position.to_play(), SchoolAction::ToPlay)),
        forms::terms(&game, &read),
    ];
    if !is_playable {
        parts.push(paragraph("p.problem", say!("editor-over")));
    } else if read.problems.is_empty() {
        parts.push(match Editor::puzzle(address) {
            Some(puzzle) => {
                let about = course::task(&Attempt::new(puzzle)).then(say!("editor-puzzle-about"));
                let target = Editor::puzzle_address(address);
                outlet(model, say!("editor-puzzle"), about, say!("editor-try"), target)
            }
            None => paragraph("p.soft", say!("editor-no-puzzle")),
        });
        let (heading, about) = (say!("editor-game"), say!("editor-game-about"));
        parts.push(outlet(model, heading, about, say!("start-game"), game));
        parts.push(copy_report(model.copied));
    }
    Some((say!("editor-done"), holding("div.stack.outlets", parts)))
}
