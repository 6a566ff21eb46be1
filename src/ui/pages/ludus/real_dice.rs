//! Entering what real dice, or a real needle, showed.

use yew::prelude::*;

use super::centre::why;
use super::throws::{chart_link, round};
use crate::ludus::{Awaited, Face, Mode, Pips, Throw, Virtue};
use crate::model::pages::ludus::{LudusState, RealDice};
use crate::model::{Action, DiceEdit, LudusAction, RealDiceAction};
use crate::text::{Phrase, say};
use crate::ui::boards::dice::{Die, DiePicture};
use crate::ui::context::{sends, use_action, use_dispatch, use_environment};
use crate::ui::controls::button::{Button, Toggle, primary, tool, tool_if};
use crate::ui::controls::field::{Field, Group, TextInput, problem};
use crate::ui::pages::odds::pasting::PasteLink;
use crate::ui::panels::prose::styled;
use crate::ui::words::verbatim;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dice: RealDice,
    /// `None` once the game is over.
    pub awaited: Option<Awaited>,
    pub lettered: bool,
}

/// The faces to pick from, and the field that is quicker than they are.
#[function_component]
pub fn ThrowEntry(&Props { ref dice, awaited, lettered }: &Props) -> Html {
    let (dispatch, example) = (use_dispatch(), awaited.map(Awaited::example));
    let (is_kiosk, spins) =
        (use_environment().settings.kiosk, matches!(example, Some(Throw::Pointer(_))));
    let on_change = use_action(|text| DiceEdit::Type(text).into());
    let on_enter = use_action(|()| RealDiceAction::Submit.into());
    let face = |die, name: String, on, action: DiceEdit| {
        html! { <Toggle {on} on_press={sends(&dispatch, action)} {name}><DiePicture {die} /></Toggle> }
    };
    let faces = |label: Phrase, faces: Html| html! { <Group {label}><div class="faces">{faces}</div></Group> };
    let cube = |place: usize| {
        let name = say!(
            "cube-name",
            number = place + 1,
            vowel = Pips::ALL[0].vowels()[place],
            lettered = lettered
        );
        let side = |pips: Pips| {
            let die = Die::Cube(pips, lettered.then_some(place));
            face(
                die,
                pips.count().to_string(),
                dice.cubes[place] == Some(pips),
                DiceEdit::SetCube(place, pips),
            )
        };
        faces(name, Pips::ALL.into_iter().map(side).collect())
    };
    let fourth = |own: Face| {
        face(
            Die::Tetrahedron(own),
            own.consonants().into(),
            dice.face == Some(own),
            DiceEdit::SetFace(own),
        )
    };
    html! {
        <>
            if spins {
                <div class="chips" lang="la">
                    for virtue in Virtue::all() {
                        <Button class="toggle" action={Action::from(RealDiceAction::Enter(Throw::Pointer(virtue)))}>
                            {verbatim(virtue.latin())}
                        </Button>
                    }
                </div>
            } else if let Some(example) = example {
                <div class="stack close">
                    {for (0..3).filter(|&place| example.cubes()[place].is_some()).map(cube)}
                    if example.face().is_some() {
                        {faces(say!("tetrahedron-name"), Face::ALL.into_iter().map(fourth).collect())}
                    }
                </div>
            }
            <div class="row entry">
                <Field label={say!("type-throw")}>
                    <TextInput value={dice.typed.clone()} placeholder={example.map(|own| Phrase::verbatim(own.to_string()))} {on_change} {on_enter} />
                </Field>
                if awaited.is_none() {
                    {primary(say!("button-result"), Action::Close)}
                } else if !(spins && is_kiosk) {
                    {primary(say!("enter-throw"), RealDiceAction::Submit)}
                }
            </div>
            {problem(dice.refusal.clone())}
        </>
    }
}

/// Nothing, in a game that the computer has no seat in.
pub(super) fn computers_throw(state: &LudusState, wordless: bool) -> Html {
    let label = say!("button-throw-computer", spins = state.spins());
    let has_seat = state.record.seats.iter().any(|seat| seat.computer);
    html! { if has_seat { {tool_if("die", label, state.computers_throw(), wordless)} } }
}

pub(super) fn real_dice(state: &LudusState) -> Html {
    let undo =
        tool_if("undo", say!("undo"), state.can_undo().then(|| LudusAction::Undo.into()), false);
    let awaited = state.record.game.awaited();
    html! {
        <div class="stack close">
            <p class="status" aria-live="polite">{state.status()}</p>
            <>{state.shown.events().last().map(|event| why(state, event))}</>
            <>{round(state).map(|round| styled("caps", round))}</>
            <ThrowEntry dice={state.real_dice.clone()} {awaited} lettered={state.shown.rules().mode == Mode::Letters} />
            <div class="row">
                <>{state.computers_throw().map(|_| computers_throw(state, false))}</>
                {undo}
                <>{chart_link(state)}</>
                <PasteLink />
                {tool("die", say!("stop-real-dice"), RealDiceAction::Use(false))}
            </div>
        </div>
    }
}
