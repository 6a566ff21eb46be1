//! The position editor, and the dialog that turns a position into a game or a puzzle.

use std::rc::Rc;

use yew::prelude::*;

use crate::homework::Assignment;
use crate::learn::Attempt;
use crate::model::pages::editor::Editor;
use crate::model::{Action, Dialog, EditorAction, Layout};
use crate::rithmomachia::{Piece, Position, Side};
use crate::route::{BattleOptions, GameOptions, Route};
use crate::scene::Touch;
use crate::text::{Phrase, battle, learn, say};
use crate::ui::boards::battle::pieces::PiecePicture;
use crate::ui::context::{use_action, use_dispatch, use_environment, use_shell};
use crate::ui::controls::button::{Button, primary, secondary, tool_if};
use crate::ui::controls::copy_field::{CopyReport, copy_field};
use crate::ui::controls::field::Group;
use crate::ui::controls::link::button_link;
use crate::ui::panels::prose::{paragraph, styled};
use crate::ui::panels::side_panel::shared_dialog;
use crate::ui::panels::stage::Stage;
use crate::ui::panels::terms::TermsForm;
use crate::ui::shell::board_layout::BoardLayout;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub editor: Rc<Editor>,
}

#[function_component]
pub fn EditorPage(Props { editor }: &Props) -> Html {
    let (is_wide, shell) = (use_environment().viewport.layout() == Layout::Wide, use_shell());
    let on_touch = use_action(|touch| EditorAction::Board(touch).into());
    let position = editor.position();
    let dialog = shell.dialog.and_then(|dialog| match dialog {
        Dialog::Share => Some((
            say!("editor-done"),
            html! { <Outlets homework={editor.draft.clone()} options={editor.options.clone()} /> },
        )),
        other => shared_dialog(editor.rules(), other),
    });
    let tools = tool_if(
        "undo",
        say!("undo"),
        editor.can_undo().then(|| EditorAction::Undo.into()),
        !is_wide,
    );
    html! {
        <BoardLayout title={say!("further-editor")} class="with-side-panel" {tools} {dialog}>
            <Stage scene={Rc::new(editor.scene())} facing={Side::Even} {on_touch} />
            <div class="side-panel editor">
                <div class="head">{styled("caps", learn::rule_set(editor.rules()))}<h2>{say!("further-editor")}</h2></div>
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
                            {primary(say!("editor-done"), Dialog::Share)}
                        }
                    </div>
                </div>
            </div>
        </BoardLayout>
    }
}

fn sides(label: Phrase, chosen: Side, choose: fn(Side) -> EditorAction) -> Html {
    html! {
        <Group {label}>
            <div class="segments">
                for side in Side::ALL {
                    <Button class="toggle" action={Action::from(choose(side))} pressed={side == chosen}>
                        {battle::side(side)}
                    </Button>
                }
            </div>
        </Group>
    }
}

/// One army. A piece on the board leaves its place empty, and a prisoner is struck through.
fn muster(editor: &Editor, position: &Position) -> Html {
    let button = |piece: Piece| {
        let is_held = |wanted| position.prisoners(!piece.side()).any(|other| other == wanted);
        let is_prisoner =
            is_held(piece) || piece.is_pyramid() && piece.standing_layers().all(is_held);
        let (class, name, action) =
            match position.board.has(piece).then(|| position.board.square(piece)) {
                Some(square) => (
                    "placed",
                    battle::piece_on((square, position.board.current(piece))),
                    EditorAction::Board(Touch::Lift(square)),
                ),
                None if is_prisoner => (
                    "prisoner",
                    say!("editor-prisoner", piece = battle::piece(piece)),
                    EditorAction::Take(piece),
                ),
                None => ("", battle::piece(piece), EditorAction::Take(piece)),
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
        let (class, name) = match is_lost {
            true => ("prisoner", say!("editor-prisoner", piece = battle::piece(piece))),
            false => ("", battle::piece(piece)),
        };
        html! { <Button {class} {name} action={Action::from(EditorAction::Layer(piece))}><PiecePicture {piece} /></Button> }
    };
    let layers = editor.layers();
    (!layers.is_empty())
        .then(|| html! { <div class="muster storeys">{for layers.into_iter().map(button)}</div> })
}

#[derive(Properties, PartialEq)]
struct OutletsProps {
    options: BattleOptions,
    homework: Assignment,
}

/// The terms of the position, and the ways to use it.
#[function_component]
fn Outlets(OutletsProps { options, homework }: &OutletsProps) -> Html {
    let game = options.of_editor();
    let on_change = use_action(|game| match game {
        GameOptions::Battle(options) => EditorAction::Terms(options.into()).into(),
        GameOptions::Ludus(_) => Action::Close,
    });
    let draft = game.draft();
    let last_copied = use_state_eq(|| None);
    let outlet =
        |words, target| html! { <Outlet {words} {target} last_copied={last_copied.clone()} /> };
    let as_puzzle = || match Editor::puzzle(options).map(Attempt::new) {
        Some(attempt) => {
            let about = say!("puzzle-side", side = attempt.solver().id())
                .then(learn::task(&attempt))
                .then(say!("editor-puzzle-about"));
            let set = Route::SetHomework(homework.clone().with_problem(&attempt.game).options());
            html! {
                <>
                    {outlet([say!("editor-puzzle"), about, say!("editor-try")], Route::OwnPuzzle(game.clone()))}
                    if !homework.is_full() { <div class="row">{button_link("secondary", say!("editor-homework"), set)}</div> }
                </>
            }
        }
        None => styled("soft", say!("editor-no-puzzle")),
    };
    html! {
        <div class="stack outlets">
            {sides(say!("editor-to-play"), options.edited_position().to_play(), EditorAction::ToPlay)}
            <TermsForm options={GameOptions::Battle(game.clone())} {on_change} />
            if draft.record.is_over() {
                {styled("problem", say!("editor-over"))}
            } else if draft.problems.is_empty() {
                {as_puzzle()}
                {outlet([say!("editor-game"), say!("editor-game-about"), say!("start-game")], Route::Battle(game.clone()))}
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct OutletProps {
    /// Its heading, what it is, and the label of its link.
    words: [Phrase; 3],
    target: Route,
    /// The outlet whose link was copied last, which is the one to report it.
    last_copied: UseStateHandle<Option<Route>>,
}

/// A link to follow, and the same to take away.
#[function_component]
fn Outlet(OutletProps { words, target, last_copied }: &OutletProps) -> Html {
    let (environment, dispatch) = (use_environment(), use_dispatch());
    let [heading, about, open] = words.clone();
    let url = environment.url_of(&target.clone().into());
    let onclick = {
        let (url, target, last_copied) = (url.clone(), target.clone(), last_copied.setter());
        move |_| {
            last_copied.set(Some(target.clone()));
            dispatch.emit(Action::Copy(url.clone()));
        }
    };
    let may_leave = !environment.settings.kiosk;
    html! {
        <section class="stack close">
            <h3>{heading}</h3>
            {paragraph(about)}
            if may_leave { {copy_field(say!("share-link"), &url, "2")} }
            if may_leave && url.starts_with("file:") { {paragraph(say!("link-from-disk"))} }
            <div class="row">
                {button_link("secondary", open, target.clone())}
                if may_leave {
                    <button class="secondary" {onclick}>{say!("share-copy-link")}</button>
                    <CopyReport silent={last_copied.as_ref() != Some(target)} />
                }
            </div>
        </section>
    }
}
