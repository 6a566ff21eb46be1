//! The side panel while a position is being set up.

use yew::prelude::*;

use super::dialogs::typing;
use super::lines::{EngineSwitch, lines};
use super::outlets::sides;
use crate::model::pages::study::{Editor, StudyState};
use crate::model::{Action, EditorAction, Layout, StudyAction};
use crate::rithmomachia::{Piece, Position};
use crate::scene::Touch;
use crate::text::{Phrase, battle, learn, say};
use crate::ui::boards::battle::pieces::PiecePicture;
use crate::ui::controls::button::{Button, primary, secondary};
use crate::ui::panels::prose::styled;

pub(super) fn setup(state: &StudyState, layout: Layout) -> Html {
    let Some(editor) = &state.editor else { return Html::default() };
    let (position, is_wide) = (editor.position(), layout == Layout::Wide);
    let analyse = state.is_playable().then(|| Action::from(StudyAction::EndSetup));
    html! {
        <div class="side-panel editor">
            <div class="head">{styled("caps", learn::rule_set(editor.rules()))}<h2>{say!("further-editor")}</h2></div>
            if is_wide { <div class="engine"><EngineSwitch is_on={state.analysis.is_some()} /><>{lines(state)}</></div> }
            {sides(say!("editor-army"), editor.mustered, EditorAction::Muster)}
            {layers(editor, &position).unwrap_or_else(|| muster(editor, &position))}
            <div class="actions">
                <div class="choices">
                    if editor.held.is_some() {
                        {secondary(say!("editor-remove"), EditorAction::Remove { as_prisoner: false })}
                        {secondary(say!(if editor.turns_held() { "editor-turn" } else { "editor-capture" }), EditorAction::Remove { as_prisoner: true })}
                    } else {
                        {match position.pieces().next() {
                            Some(_) => secondary(say!("editor-clear"), EditorAction::Clear),
                            None => secondary(say!("editor-array"), EditorAction::Array),
                        }}
                        <Button class="secondary" action={analyse}>{say!("editor-study")}</Button>
                        {primary(say!("editor-done"), StudyAction::UsePosition)}
                    }
                </div>
                if is_wide { {typing(state)} }
            </div>
        </div>
    }
}

/// The class and the name of a piece that is not on the board.
fn off_board(piece: Piece, is_prisoner: bool) -> (&'static str, Phrase) {
    match is_prisoner {
        true => ("prisoner", say!("editor-prisoner", piece = battle::piece(piece))),
        false => ("", battle::piece(piece)),
    }
}

/// One army. A piece on the board leaves its place empty, and a prisoner is struck through.
fn muster(editor: &Editor, position: &Position) -> Html {
    let button = |piece: Piece| {
        let is_held = |wanted| position.prisoners(!piece.side()).any(|other| other == wanted);
        let is_prisoner =
            is_held(piece) || piece.is_pyramid() && piece.standing_layers().all(is_held);
        let ((class, name), action) =
            match position.board.has(piece).then(|| position.board.square(piece)) {
                Some(square) => (
                    ("placed", battle::piece_on((square, position.board.current(piece)))),
                    EditorAction::Board(Touch::Lift(square)),
                ),
                None => (off_board(piece, is_prisoner), EditorAction::Take(piece)),
            };
        let pressed = editor.held.is_some_and(|(held, _)| held.index() == piece.index());
        html! { <Button {class} {name} action={Action::from(action)} {pressed}><PiecePicture {piece} /></Button> }
    };
    html! { <div class="muster">{for Piece::army(editor.mustered).map(button)}</div> }
}

/// The layers of the pyramid in hand, in place of its army. Those that are lost are struck through.
fn layers(editor: &Editor, position: &Position) -> Option<Html> {
    let button = |piece: Piece| {
        let is_lost = position.prisoners(!piece.side()).any(|other| other == piece);
        let (class, name) = off_board(piece, is_lost);
        html! { <Button {class} {name} action={Action::from(EditorAction::Layer(piece))}><PiecePicture {piece} /></Button> }
    };
    let layers = editor.layers();
    (!layers.is_empty())
        .then(|| html! { <div class="muster storeys">{for layers.into_iter().map(button)}</div> })
}
