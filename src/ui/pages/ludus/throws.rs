//! The throws so far.

use yew::prelude::*;

use crate::ludus::{Ending, Event};
use crate::model::pages::ludus::LudusState;
use crate::model::{Action, LudusAction};
use crate::route::{Chapter, OddsOptions, Route};
use crate::text::{Phrase, ludus, say};
use crate::ui::boards::checker::Badge;
use crate::ui::context::use_action;
use crate::ui::controls::button::{Button, Stepper};
use crate::ui::controls::link::tool_link;
use crate::ui::controls::scroller::use_following;
use crate::ui::panels::prose::{latin_name, styled};
use crate::ui::words::verbatim;

/// As many of these are shown as there is room for.
const LATEST: usize = 7;
/// The list shows this many throws on either side of the one in view.
const REACH: usize = 60;

fn line(event: &Event) -> Html {
    html! { <><Badge seat={event.seat} />{latin_name(event.virtue)}<i>{ludus::brief(event)}</i></> }
}

/// How far a game of so many rounds has come.
pub(super) fn round(state: &LudusState) -> Option<Phrase> {
    let rules = state.shown.rules();
    let Ending::Noon(rounds) = rules.ending else { return None };
    let round = (state.shown.turns() / u32::from(rules.players) + 1).min(rounds.into());
    Some(say!("round-of", round = round, rounds = rounds))
}

#[derive(Properties, PartialEq)]
struct LatestProps {
    /// Each with its place in the game, the last first.
    events: Vec<(usize, Event)>,
    spins: bool,
    round: Option<Phrase>,
}

#[function_component]
fn Latest(LatestProps { events, spins, round }: &LatestProps) -> Html {
    html! {
        <section class={classes!("gloss", "latest", events.is_empty().then_some("blank"))}>
            <h2 class="caps">{say!("latest-throws", spins = *spins)}{round.clone()}</h2>
            <ol>for (place, event) in events { <li key={*place}>{line(event)}</li> }</ol>
        </section>
    }
}

pub(super) fn latest(state: &LudusState) -> Html {
    let events: Vec<_> =
        state.shown.events().iter().copied().enumerate().rev().take(LATEST).collect();
    html! { <Latest {events} spins={state.spins()} round={round(state)} /> }
}

/// The link to the chart of this game's throws, once it has some.
pub(super) fn chart_link(state: &LudusState) -> Option<Html> {
    let options = OddsOptions { game: state.save_file.id.clone().into(), ..OddsOptions::default() };
    let link = tool_link("chart", say!("chart-throws"), Route::Odds(Chapter::Game, options));
    let is_saved = state.live.as_ref().is_none_or(|live| live.seat.is_some());
    (is_saved && !state.record.game.events().is_empty()).then_some(link)
}

#[derive(Properties, PartialEq)]
struct HistoryProps {
    /// Each with its number, from 1.
    events: Vec<(usize, Event)>,
    /// By seat.
    names: Vec<Phrase>,
    shown: usize,
    count: usize,
    told: Phrase,
}

#[function_component]
fn History(&HistoryProps { ref events, ref names, shown, count, ref told }: &HistoryProps) -> Html {
    let (list, on_step) =
        (use_following(shown), use_action(|throws| LudusAction::View(throws).into()));
    html! {
        <div class="stack">
            <ol ref={list} class="history scrolls">
                for &(number, event) in events {
                    <li key={number}>
                        <Button action={Action::from(LudusAction::View(number))} current={number == shown}>
                            <span class="soft">{verbatim(format!("{number}."))}</span>
                            <Badge seat={event.seat} />
                            <span class="whose">
                                <span class="soft">{names[usize::from(event.seat)].clone()}</span>
                                {latin_name(event.virtue)}
                            </span>
                            <i>{ludus::brief(&event)}</i>
                        </Button>
                    </li>
                }
            </ol>
            {styled("told", told.clone())}
            <Stepper {shown} {count} {on_step} />
        </div>
    }
}

pub(super) fn history(state: &LudusState) -> Html {
    let (all, shown) = (state.record.game.events(), state.shown.events());
    let events: Vec<_> = (1..)
        .zip(all.iter().copied())
        .skip(shown.len().saturating_sub(REACH))
        .take(2 * REACH)
        .collect();
    let told = shown.last().map_or(say!("no-throws"), |event| {
        ludus::account(event, &state.record.seats, state.shown.rules())
    });
    let names: Vec<_> =
        (0..state.shown.rules().players).map(|seat| state.player(seat).name).collect();
    html! { <History {events} {names} shown={shown.len()} count={all.len()} {told} /> }
}
