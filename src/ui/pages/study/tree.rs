//! The turns of a study, with their variations and comments.

use std::rc::Rc;

use yew::prelude::*;

use crate::choice::Choice;
use crate::model::pages::study::StudyState;
use crate::model::{Action, Dialog, StudyAction, StudyEdit};
use crate::record::{Entry, Glyph, Node, NodeId, StudyRecord};
use crate::text::{Phrase, battle, say, typeset};
use crate::ui::context::use_action;
use crate::ui::controls::button::{Button, quiet, tool, tool_if};
use crate::ui::controls::scroller::use_following;
use crate::ui::panels::prose::styled;
use crate::ui::words::{use_plain, verbatim};

/// The list shows this many entries on either side of the one in view.
const REACH: usize = 150;

/// Deeper variations are indented no further.
const DEEPEST_INDENT: usize = 4;

fn written(node: &Node) -> String {
    node.turn().map(typeset).unwrap_or_default() + node.annotation.glyph.map_or("", Glyph::id)
}

#[derive(Properties, PartialEq)]
struct TurnProps {
    id: NodeId,
    node: Node,
    is_variation: bool,
    is_shown: bool,
    on_show: Callback<NodeId>,
}

#[function_component]
fn TurnItem(&TurnProps { id, ref node, is_variation, is_shown, ref on_show }: &TurnProps) -> Html {
    let (plain, annotation) = (use_plain(), &node.annotation);
    let turn = node.played.map(|(side, turn)| {
        let name = say!(
            "study-turn",
            number = node.number,
            side = battle::side(side),
            turn = typeset(turn),
            variation = is_variation
        );
        let name = annotation.glyph.into_iter().fold(name, |name, glyph| {
            say!("list-comma", first = name, second = say!(format!("glyph-{}", glyph.name())))
        });
        html! {
            <li>
                <button
                    class={classes!(annotation.glyph.map(Glyph::name))}
                    aria-label={plain(name)}
                    aria-current={is_shown.then_some("step")}
                    tabindex={(!is_shown).then_some("-1")}
                    onclick={on_show.reform(move |_| id)}
                >
                    <small class={side.id()}>{verbatim(node.number)}</small>
                    {verbatim(written(node))}
                </button>
            </li>
        }
    });
    let comment = annotation.comment.trim();
    html! {
        <>
            {turn}
            if !comment.is_empty() {
                <li class={classes!("comment", is_shown.then_some("shown"))}>{verbatim(comment)}</li>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub record: Rc<StudyRecord>,
    pub at: NodeId,
}

#[function_component]
pub(super) fn TreeView(&Props { ref record, at }: &Props) -> Html {
    let (plain, list) = (use_plain(), use_following(at));
    let on_show = use_action(|id| StudyAction::Show(id).into());
    // Each turn with its depth, and the number of brackets before it, which tells one run from the next.
    let (mut turns, mut depth, mut brackets) = (Vec::new(), 0, 0);
    for entry in record.tree.entries() {
        match entry {
            Entry::Node(id) => turns.push((id, depth, brackets)),
            Entry::Open => (depth, brackets) = (depth + 1, brackets + 1),
            Entry::Close => (depth, brackets) = (depth - 1, brackets + 1),
        }
    }
    let place = turns.iter().position(|&(id, ..)| id == at).unwrap_or_default();
    let near = &turns[place.saturating_sub(REACH)..turns.len().min(place + REACH)];
    html! {
        <div ref={list} class="tree scrolls" tabindex="0" role="group" aria-label={plain(say!("turns"))}>
            for run in near.chunk_by(|a, b| a.2 == b.2) {
                <ol key={run[0].2} data-depth={run[0].1.min(DEEPEST_INDENT).to_string()}>
                    for &(id, depth, _) in run {
                        <TurnItem key={format!("{id:?}")} {id} node={record.tree[id].clone()} is_variation={depth > 0} is_shown={id == at} on_show={&on_show} />
                    }
                </ol>
            }
            if !record.has_turns() { {invitation()} }
        </div>
    }
}

/// What an empty study says.
pub(super) fn invitation() -> Html {
    html! { <>{styled("soft", say!("study-empty"))}{quiet(say!("examples"), Dialog::Examples)}</> }
}

/// The turns to choose from, where the line forks.
pub(super) fn fork(state: &StudyState) -> Option<Html> {
    let choice = |&id: &NodeId| {
        let label = Phrase::verbatim(written(&state.record.tree[id]));
        html! { <Button class="toggle" action={Action::from(StudyAction::Show(id))}>{label}</Button> }
    };
    (!state.fork().is_empty())
        .then(|| html! { <div class="chips">{for state.fork().iter().map(choice)}</div> })
}

/// What can be done with the line in view.
pub(super) fn line_tools(state: &StudyState) -> Html {
    let promote = state.record.tree.branch_of(state.at).map(|_| StudyEdit::Promote.into());
    let delete = (state.at != NodeId::ROOT).then(|| StudyEdit::Delete.into());
    html! {
        <div class="line-tools">
            if state.record.has_turns() {
                {tool_if("promote", say!("study-promote"), promote, false)}
                {tool_if("close", say!("study-delete"), delete, false)}
            }
            if state.can_redo() { {tool("redo", say!("redo"), StudyEdit::Redo)} }
        </div>
    }
}
