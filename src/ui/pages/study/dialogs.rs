//! The tools and the menu of a study, and what they open.

use std::rc::Rc;

use yew::prelude::*;

use super::advantage::slips;
use super::figure::PositionFigure;
use super::outlets::Outlets;
use super::tree::{TreeView, line_tools};
use crate::choice::Choice;
use crate::model::pages::study::{Mode, StudyState};
use crate::model::{Action, Dialog, Layout, StudyAction, StudyEdit};
use crate::record::{Glyph, NodeId};
use crate::route::{BattleOptions, Example, GameKind, Route, StudyOptions};
use crate::text::{Phrase, say};
use crate::ui::context::use_action;
use crate::ui::controls::button::{Tool, primary, tool, tool_if};
use crate::ui::controls::field::{Select, TextInput, broad_field, field, on_value, problem};
use crate::ui::controls::link::{Link, tool_link, tool_link_if};
use crate::ui::panels::description::description;
use crate::ui::panels::figure::FigureTool;
use crate::ui::panels::prose::{paragraph, styled};
use crate::ui::panels::share::Share;
use crate::ui::panels::side_panel::shared_dialog;
use crate::ui::shell::menu::Menu;

/// A dialog's title and content, if a study has that dialog. The menu takes the `tools` that
/// have no room on the page.
pub(super) fn dialog(
    dialog: Dialog,
    state: &Rc<StudyState>,
    tools: Option<Html>,
    is_kiosk: bool,
) -> Option<(Phrase, Html)> {
    Some(match dialog {
        Dialog::Menu => (say!("options"), menu(state, tools, is_kiosk)),
        Dialog::Turns => (say!("turns"), turns(state)),
        Dialog::Comment => (say!("study-comment"), html! { <CommentForm {state} /> }),
        Dialog::Share => (say!("study-share"), html! { <Share record={state.shared()} /> }),
        Dialog::Examples => (say!("examples"), examples()),
        Dialog::Describe => (say!("describe"), description(&state.scene(), state.facing)),
        Dialog::Figure => {
            let (scene, caption) = (Rc::new(state.still()), state.caption());
            (say!("figure"), html! { <PositionFigure {scene} facing={state.facing} {caption} /> })
        }
        Dialog::Mistakes => {
            let reviewer = state.reviewer.as_ref()?;
            (
                say!("review-list"),
                html! { <>{paragraph(reviewer.summary())}{slips(reviewer, state.at)}</> },
            )
        }
        Dialog::Position => {
            let editor = state.editor.as_ref()?;
            (
                say!("editor-done"),
                html! { <Outlets homework={editor.draft.clone()} options={editor.options.clone()} /> },
            )
        }
        other => return shared_dialog(state.game.rules(), other),
    })
}

/// Those that are at hand wherever there is room.
pub(super) fn tools(state: &StudyState, layout: Layout, wordless: bool) -> Html {
    let open = |icon, label, dialog: Dialog| tool_if(icon, label, Some(dialog.into()), wordless);
    let is_drawing = matches!(state.mode, Mode::Drawing(_));
    html! {
        <>
            if state.mode != Mode::SettingUp {
                if layout != Layout::Wide { {open("list", say!("turns"), Dialog::Turns)} }
                {open("speech", say!("study-comment"), Dialog::Comment)}
                <Tool icon="arrow" label={say!("study-draw")} action={Action::from(StudyAction::UseDrawing(!is_drawing))} pressed={is_drawing} {wordless} />
            }
            <FigureTool {wordless} />
            if let Some(id) = &state.game_id {
                {tool_link_if("flag", say!("back-to-game"), Route::Battle(BattleOptions { game: id.clone().into(), ..Default::default() }), wordless)}
            }
        </>
    }
}

/// What is done with a study as a whole.
pub(super) fn uses(state: &StudyState, is_kiosk: bool) -> Html {
    let review = state.record.has_turns().then(|| StudyAction::Review.into());
    html! {
        <>
            {tool_if("chart", say!("review-game"), review, false)}
            if !is_kiosk { {tool("share", say!("study-share"), Dialog::Share)} }
        </>
    }
}

fn menu(state: &StudyState, tools: Option<Html>, is_kiosk: bool) -> Html {
    let is_setup = state.mode == Mode::SettingUp;
    let of_game = html! {
        <>
            if !is_setup {
                {uses(state, is_kiosk)}
                if state.reviewer.is_some() { {tool("check", say!("review-list"), Dialog::Mistakes)} }
                {tool("hint", say!("study-use"), StudyAction::UsePosition)}
                {tool_link("grid", say!("further-editor"), Route::setting_up(state.position_options()))}
            }
            {tool_link("plus", say!("study-new"), Route::Study(StudyOptions::of_rules(state.game.rules())))}
            {tool("book", say!("examples"), Dialog::Examples)}
            {tool_link("open", say!("nav-games"), Route::Games)}
        </>
    };
    html! {
        <Menu kind={GameKind::Rithmomachia} rules={state.game.rules()} {of_game}>
            <>{tools}</>
            {tool("flip", say!("flip"), StudyAction::Flip)}
            {tool("eye", say!("describe"), Dialog::Describe)}
        </Menu>
    }
}

#[derive(Properties, PartialEq)]
struct TypingProps {
    typed: AttrValue,
}

#[function_component]
fn Typing(TypingProps { typed }: &TypingProps) -> Html {
    let on_change = use_action(|text| StudyAction::Type(text).into());
    let on_enter = use_action(|()| StudyAction::PlayTyped.into());
    html! { <TextInput value={typed} name={say!("type-turn")} placeholder={say!("type-turn")} {on_change} {on_enter} /> }
}

pub(super) fn typing(state: &StudyState) -> Html {
    html! { <Typing typed={state.typed.clone()} /> }
}

pub(super) fn undo(state: &StudyState) -> Html {
    tool_if("undo", say!("undo"), state.can_undo().then(|| StudyEdit::Undo.into()), true)
}

fn turns(state: &StudyState) -> Html {
    html! {
        <div class="stack close">
            <TreeView record={&state.record} at={state.at} />
            {line_tools(state)}
            <div class="typing">
                {typing(state)}
                {undo(state)}
            </div>
            {problem(state.objection())}
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CommentProps {
    state: Rc<StudyState>,
}

#[function_component]
fn CommentForm(CommentProps { state }: &CommentProps) -> Html {
    let on_comment = use_action(|text| StudyEdit::Comment(text).into());
    let on_title = use_action(|text| StudyEdit::Title(text).into());
    let on_glyph = use_action(|id: String| StudyEdit::Glyph(Glyph::from_id(&id)).into());
    let annotation = &state.record.tree[state.at].annotation;
    let glyphs = Glyph::all().map(|own| {
        (
            own.id().to_owned(),
            Phrase::verbatim(own.id()).then(say!(format!("glyph-{}", own.name()))),
        )
    });
    let options: Vec<_> = [(String::new(), say!("glyph-none"))].into_iter().chain(glyphs).collect();
    let text = html! { <textarea rows="5" dir="auto" autofocus=true value={annotation.comment.clone()} oninput={on_value(&on_comment)} /> };
    html! {
        <div class="stack close">
            {field(state.caption(), text)}
            <div class="form">
                if state.at != NodeId::ROOT {
                    {field(say!("glyph"), html! { <Select {options} current={annotation.glyph.map_or("", Glyph::id)} on_change={on_glyph} /> })}
                }
                {broad_field(say!("study-title"), html! { <TextInput value={state.record.title.clone()} on_change={on_title} /> })}
            </div>
            {problem(state.objection())}
            {primary(say!("study-done"), Action::Close)}
        </div>
    }
}

fn examples() -> Html {
    let example = |example: Example| {
        let to = Route::Study(StudyOptions { example: example.into(), ..StudyOptions::default() });
        html! { <li><Link {to}>{say!(format!("example-{}", example.id()))}</Link></li> }
    };
    html! {
        <div class="stack close">
            <ul class="examples">{for Example::all().map(example)}</ul>
            {styled("soft", say!("example-credit"))}
        </div>
    }
}
