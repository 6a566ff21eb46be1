//! The list of turns, the steps through it, and the field for typed turns.

use std::ops::Range;

use yew::prelude::*;

use crate::model::BattleAction;
use crate::model::pages::battle::BattleState;
use crate::rithmomachia::Turn;
use crate::text::{say, typeset};
use crate::ui::context::use_action;
use crate::ui::controls::button::{Stepper, tool_if};
use crate::ui::controls::field::TextInput;
use crate::ui::controls::scroller::use_following;
use crate::ui::words::{use_plain, verbatim};

/// The list shows this many rows on either side of the one in view.
const REACH: usize = 60;

/// One side's turns in a row of the list: each with its number from 1, and whether it only moves.
type Cell = Vec<(usize, Turn, bool)>;

#[derive(Properties, PartialEq)]
struct RowProps {
    number: usize,
    cells: [Cell; 2],
    /// The turn in view, if it is one of these.
    shown: Option<usize>,
    on_step: Callback<usize>,
}

#[function_component]
fn Row(RowProps { number, cells, shown, on_step }: &RowProps) -> Html {
    let button = |&(ply, turn, is_plain): &(usize, Turn, bool)| {
        html! {
            <button
                class={classes!((!is_plain).then_some("eventful"))}
                data-ply={ply.to_string()}
                aria-current={(*shown == Some(ply)).then_some("step")}
                tabindex={(*shown != Some(ply)).then_some("-1")}
                onclick={on_step.reform(move |_| ply)}
            >
                {verbatim(typeset(turn))}
            </button>
        }
    };
    html! {
        <li class="turn-row">{verbatim(number)}for cell in cells { <div>{for cell.iter().map(button)}</div> }</li>
    }
}

#[derive(Properties, PartialEq)]
struct ListProps {
    /// Each with its number.
    rows: Vec<(usize, [Cell; 2])>,
    shown: usize,
    count: usize,
}

#[function_component]
fn TurnList(&ListProps { ref rows, shown, count }: &ListProps) -> Html {
    let (plain, list) = (use_plain(), use_following(shown));
    let on_step = use_action(|turns| BattleAction::View(turns).into());
    let among =
        |cells: &[Cell; 2]| cells.iter().flatten().map(|&(ply, ..)| ply).find(|&ply| ply == shown);
    html! {
        <>
            <ol ref={list} class="turn-list scrolls" tabindex="0" aria-label={plain(say!("turns"))}>
                for (number, cells) in rows {
                    <Row key={*number} number={*number} cells={cells.clone()} shown={among(cells)} on_step={&on_step} />
                }
            </ol>
            <Stepper {shown} {count} {on_step} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct TypingProps {
    typed: AttrValue,
    can_undo: bool,
    can_redo: bool,
}

#[function_component]
fn Typing(TypingProps { typed, can_undo, can_redo }: &TypingProps) -> Html {
    let on_change = use_action(|text| BattleAction::Type(text).into());
    let on_enter = use_action(|()| BattleAction::PlayTyped.into());
    html! {
        <div class="typing">
            <TextInput value={typed} name={say!("type-turn")} placeholder={say!("type-turn")} {on_change} {on_enter} />
            {tool_if("undo", say!("undo"), can_undo.then(|| BattleAction::Undo.into()), true)}
            {tool_if("redo", say!("redo"), can_redo.then(|| BattleAction::Redo.into()), true)}
        </div>
    }
}

pub(super) fn turn_panel(state: &BattleState) -> Html {
    let (rows, turns, shown) = (state.record.rows(), state.record.game.turns(), state.shown());
    let current = rows.partition_point(|row| row.even.end.max(row.odd.end) < shown);
    let cell = |indices: Range<usize>| {
        indices.map(|index| (index + 1, turns[index], state.record.game.was_plain(index))).collect()
    };
    let near = (1..).zip(rows).skip(current.saturating_sub(REACH)).take(2 * REACH);
    let rows: Vec<_> = near.map(|(number, row)| (number, [row.even, row.odd].map(cell))).collect();
    html! {
        <div class="turns">
            <TurnList {rows} {shown} count={turns.len()} />
            <Typing typed={state.typed.clone()} can_undo={state.can_undo()} can_redo={state.can_redo()} />
            <p class="problem in-dialog" role="alert">{state.selection.refusal.clone()}</p>
        </div>
    }
}
