//! The middle of the board, where a throw is explained and the winner is named.

use yew::prelude::*;

use crate::ludus::{Awaited, Event, Letter, Mode, Throw, Verdict, Virtue};
use crate::model::Dialog;
use crate::model::pages::ludus::LudusState;
use crate::scene::Motion;
use crate::text::{Phrase, ludus, say};
use crate::ui::boards::checker::Badge;
use crate::ui::boards::dice::{Die, DiePicture, pips_picture};
use crate::ui::boards::virtues::tint;
use crate::ui::controls::button::{secondary, tool};
use crate::ui::controls::fitted::Fitted;
use crate::ui::panels::prose::{latin_name, paragraph, styled};
use crate::ui::words::verbatim;

#[derive(Properties, PartialEq)]
pub struct DiceProps {
    pub throw: Throw,
    pub lettered: bool,
    /// For each die, the letters that the name takes from it.
    #[prop_or_default]
    pub used: Option<[u8; 4]>,
    #[prop_or_default]
    pub class: Classes,
}

#[function_component]
pub fn Dice(&DiceProps { throw, lettered, used, ref class }: &DiceProps) -> Html {
    let captioned = |place: usize, die, caption: Phrase| {
        html! { <div><DiePicture {die} used={used.map(|used| used[place])} /><i>{caption}</i></div> }
    };
    let cubes = throw.cubes().into_iter().enumerate().filter_map(|(place, pips)| {
        Some(captioned(
            place,
            Die::Cube(pips?, lettered.then_some(place)),
            say!("pips-word", count = pips?.count()),
        ))
    });
    let fourth = throw.face().map(|face| captioned(3, Die::Tetrahedron(face), say!("face-down")));
    html! { <div class={classes!("dice", class.clone())} aria-hidden="true">{for cubes.chain(fourth)}</div> }
}

pub(super) fn spelled(virtue: Virtue, spelling: Option<&[(char, Letter)]>) -> Html {
    let letter = |&(letter, mark): &(char, Letter)| {
        let class = match mark {
            Letter::Found => "found",
            Letter::Missing => "missing",
            Letter::Spare => "spare",
        };
        html! { <span {class}>{letter}</span> }
    };
    html! {
        <p key={virtue.latin()} class="spelled" lang="la" translate="no">
            <span class="unseen">{virtue.latin()}</span>
            if let Some(spelling) = spelling {
                <span class="letters" aria-hidden="true">{for spelling.iter().map(letter)}</span>
            } else {
                <span class="letters" aria-hidden="true">{virtue.latin().to_ascii_uppercase()}</span>
            }
        </p>
    }
}

#[derive(Properties, PartialEq)]
pub struct CardProps {
    pub virtue: Virtue,
    /// By default, its meaning and its points.
    #[prop_or_default]
    pub gloss: Option<Phrase>,
    /// The card is invisible, but keeps its place in the layout.
    #[prop_or_default]
    pub blank: bool,
}

/// A virtue's cell, magnified.
#[function_component]
pub fn VirtueCard(&CardProps { virtue, ref gloss, blank }: &CardProps) -> Html {
    html! {
        <div class={classes!("virtue-card", blank.then_some("blank"))}>
            <div class={tint(virtue)}>{pips_picture(virtue)}</div>
            <div>{latin_name(virtue)}<i>{gloss.clone().unwrap_or_else(|| ludus::gloss(virtue))}</i></div>
        </div>
    }
}

/// Who holds a virtue, if anyone can.
pub(super) fn standing(state: &LudusState, virtue: Virtue) -> Phrase {
    match state.shown.holder(virtue) {
        Some(seat) => say!("why-held").by(&state.player(seat)),
        None if state.shown.rules().field.contains(virtue) => say!("virtue-free"),
        None => say!("why-not-in-play"),
    }
}

pub(super) fn why(state: &LudusState, event: &Event) -> Html {
    let class = if event.verdict == Verdict::Won { "why gained" } else { "why" };
    styled(class, ludus::explanation(event, &state.record.seats, state.shown.rules()))
}

fn union(state: &LudusState, virtue: Virtue) -> Option<Html> {
    ludus::union(&state.shown, virtue).map(|told| styled("partners", told))
}

fn forecast(state: &LudusState) -> Html {
    styled("forecast", ludus::length(state.shown.rules(), state.expected_turns))
}

/// Where the cells are not `named`, the virtue in play is magnified.
pub(super) fn inside_square(state: &LudusState, named: bool) -> Html {
    let (mode, thrown) = (state.shown.rules().mode, state.record.game.events());
    let (lettered, flying) =
        (mode == Mode::Letters, thrown.last().filter(|_| state.motion != Motion::Still));
    let gloss = |virtue| ludus::gloss_under(state.shown.rules(), virtue);
    let told = |seat: u8, virtue: Virtue, dice: Html, verdict: Option<Html>| {
        let head = match named {
            true => styled("caps", say!("thrower", spins = false).by(&state.player(seat))),
            false => {
                html! { <VirtueCard {virtue} gloss={gloss(virtue)} blank={flying.is_some()} /> }
            }
        };
        html! { <div class="throw told">{head}{dice}<>{verdict}</></div> }
    };
    match (flying, state.inspected, state.shown.events().last()) {
        (Some(event), _, last) => {
            // Faces cannot be seen in flight, so the last throw's dice are reused for the tumble.
            let dice =
                |throw: Throw| (throw.cubes().map(|pips| pips.is_some()), throw.face().is_some());
            let lying = last.filter(|last| dice(last.throw) == dice(event.throw)).unwrap_or(event);
            let used = state.shown.spelling().map(|spelling| spelling.used);
            // Changing the class restarts the tumble.
            let class = classes!("tumbling", thrown.len().is_multiple_of(2).then_some("anew"));
            told(
                event.seat,
                lying.virtue,
                html! { <Dice throw={lying.throw} {lettered} {used} {class} /> },
                None,
            )
        }
        (_, Some(virtue), _) => {
            html! { <div class="throw"><VirtueCard {virtue} gloss={gloss(virtue)} />{styled("why", standing(state, virtue))}{union(state, virtue)}</div> }
        }
        (.., Some(event)) => {
            let spelling = state.shown.spelling();
            let verdict = html! {
                <Fitted class="verdict">
                    {spelled(event.virtue, spelling.as_ref().map(|own| &own.name[..]))}
                    if named { {styled("meaning", gloss(event.virtue))} }
                    {why(state, event)}
                    if event.verdict == Verdict::Won { {union(state, event.virtue)} }
                </Fitted>
            };
            let used = spelling.map(|spelling| spelling.used);
            told(
                event.seat,
                event.virtue,
                html! { <Dice throw={event.throw} {lettered} {used} /> },
                Some(verdict),
            )
        }
        (.., None) => html! {
            <div class="throw">
                if lettered {
                    <div class="dice">for die in Die::STILL_LIFE { <div><DiePicture {die} /></div> }</div>
                } else {
                    <Dice throw={Awaited::Turn(Mode::Pips).example()} lettered=false />
                }
                if state.save_file.is_judged && lettered {
                    {styled("why", say!("judge-about"))}
                } else {
                    {styled("why", say!(format!("mode-{}-summary", mode.id())))}
                }
                {forecast(state)}
            </div>
        },
    }
}

/// The hub of the round board.
pub(super) fn hub(state: &LudusState) -> Html {
    let named = |virtue: Virtue| {
        html! { <div><p class="name" lang="la">{verbatim(virtue.latin())}</p>{styled("meaning", ludus::gloss_under(state.shown.rules(), virtue))}</div> }
    };
    let told = match (state.inspected, state.shown.events().last()) {
        _ if state.motion != Motion::Still => html! { <Badge seat={state.shown.to_play()} /> },
        (Some(virtue), _) => {
            html! { <>{named(virtue)}{styled("why", standing(state, virtue))}{union(state, virtue)}</> }
        }
        (_, Some(event)) if event.verdict == Verdict::Won => html! {
            <>
                {styled("caps", say!("gains").by(&state.player(event.seat)))}
                {named(event.virtue)}
                {union(state, event.virtue)}
            </>
        },
        (_, Some(event)) => html! { <>{named(event.virtue)}{why(state, event)}</> },
        (_, None) => html! { <>{styled("why", say!("tap-the-needle"))}{forecast(state)}</> },
    };
    html! { <Fitted class="verdict">{told}</Fitted> }
}

/// The winner, and Wibold's prize.
pub(super) fn crown(state: &LudusState) -> Option<Html> {
    let (game, seats) = (&state.shown, &state.record.seats);
    let ending =
        ludus::ending(game, seats).filter(|_| state.crowned && state.inspected.is_none())?;
    Some(html! {
        <Fitted class="card crown">
            <div class="row">for seat in game.winners().into_iter().take(8) { <Badge {seat} /> }</div>
            <h2>{ending}</h2>
            {paragraph(ludus::prize(game, seats))}
            <div class="row">
                if !state.keepsakes().is_empty() { {secondary(say!("keepsake-open"), Dialog::Keepsake)} }
                {tool("rings", say!("scores"), Dialog::Scores)}
            </div>
        </Fitted>
    })
}
