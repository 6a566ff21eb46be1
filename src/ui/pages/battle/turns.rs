//! The list of turns, the steps through it, and the field for typed turns.

use yew::prelude::*;

use crate::model::BattleAction;
use crate::model::pages::battle::BattleState;
use crate::rithmomachia::{Piece, Side, Turn};
use crate::text::{Phrase, battle, say, typeset};
use crate::ui::boards::battle::pieces::piece_pictures;
use crate::ui::context::use_action;
use crate::ui::controls::button::{Stepper, tool_if};
use crate::ui::controls::field::TextInput;
use crate::ui::controls::scroller::use_following;
use crate::ui::words::{use_plain, verbatim};

/// The list shows this many turns on either side of the one in view.
const REACH: usize = 60;

#[derive(Clone, PartialEq)]
struct Line {
    /// From 1, as in the review.
    number: usize,
    turn: Turn,
    side: Side,
    /// The piece that moved or attacked.
    actor: Option<Piece>,
    fallen: Vec<Piece>,
}

impl Line {
    fn of(state: &BattleState, index: usize) -> Line {
        let game = &state.record.game;
        let (before, turn, takings) =
            (&game.positions()[index], game.turns()[index], state.takings(index));
        let attacker =
            || before.captures_in(game.rules(), turn).first()?.method.attackers().first().copied();
        let actor =
            turn.step().map(|step| step.from).or_else(attacker).and_then(|at| before.piece_at(at));
        let fallen = takings.iter().map(|taking| taking.layer.unwrap_or(taking.victim)).collect();
        Line { number: index + 1, turn, side: before.to_play(), actor, fallen }
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    line: Line,
    is_shown: bool,
    on_step: Callback<usize>,
}

#[function_component]
fn Row(&RowProps { ref line, is_shown, ref on_step }: &RowProps) -> Html {
    let Line { number, turn, side, actor, fallen } = line.clone();
    let (plain, written) = (use_plain(), typeset(turn));
    let names = Phrase::list(fallen.iter().copied().map(battle::piece).collect());
    let who = actor.map_or(battle::side(side), battle::owned_piece);
    let told =
        Phrase::verbatim(number).then(say!("list-comma", first = who, second = written.as_str()));
    let told = if fallen.is_empty() {
        told
    } else {
        say!("list-comma", first = told, second = say!("prisoners", list = names))
    };
    html! {
        <li class={classes!("turn-row", is_shown.then_some("shown"))}>
            <small aria-hidden="true">{verbatim(number)}</small>
            <span class="actor">{piece_pictures(actor)}</span>
            <button
                data-ply={number.to_string()}
                aria-label={plain(told)}
                aria-current={is_shown.then_some("step")}
                tabindex={(!is_shown).then_some("-1")}
                onclick={on_step.reform(move |_| number)}
            >
                {verbatim(written)}
            </button>
            <span class="members">{piece_pictures(fallen)}</span>
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct ListProps {
    lines: Vec<Line>,
    shown: usize,
    count: usize,
}

#[function_component]
fn TurnList(&ListProps { ref lines, shown, count }: &ListProps) -> Html {
    let (plain, list) = (use_plain(), use_following(shown));
    let on_step = use_action(|turns| BattleAction::View(turns).into());
    html! {
        <>
            <ol ref={list} class="turn-list scrolls" tabindex="0" aria-label={plain(say!("turns"))}>
                for line in lines {
                    <Row key={line.number} line={line.clone()} is_shown={line.number == shown} on_step={&on_step} />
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
    let (count, shown) = (state.record.game.turns().len(), state.shown());
    let near = shown.saturating_sub(REACH)..count.min(shown + REACH);
    let lines: Vec<_> = near.map(|index| Line::of(state, index)).collect();
    html! {
        <div class="turns">
            <TurnList {lines} {shown} {count} />
            <Typing typed={state.typed.clone()} can_undo={state.can_undo()} can_redo={state.can_redo()} />
            <p class="problem in-dialog" role="alert">{state.selection.refusal.clone()}</p>
        </div>
    }
}
