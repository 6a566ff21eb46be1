//! The middle of the board, where a throw is explained and the winner is named.

use yew::prelude::*;

use crate::ludus::{Awaited, Event, Letter, Mode, Spelling, Throw, Verdict, Virtue};
use crate::model::Dialog;
use crate::model::pages::ludus::LudusTable;
use crate::scene::Motion;
use crate::text::{Phrase, ludus, say};
use crate::ui::boards::checker::Badge;
use crate::ui::boards::dice::{Die, DiePicture, pips_picture};
use crate::ui::boards::virtues::tint;
use crate::ui::controls::button::tool;
use crate::ui::controls::fitted::Fitted;
use crate::ui::panels::prose::{glossed_name, paragraph, styled};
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

fn spelled(virtue: Virtue, spelling: Option<&Spelling>) -> Html {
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
                <span class="letters" aria-hidden="true">{for spelling.name.iter().map(letter)}</span>
            } else {
                <span class="letters" aria-hidden="true">{virtue.latin().to_ascii_uppercase()}</span>
            }
        </p>
    }
}

#[derive(Properties, PartialEq)]
pub struct CardProps {
    pub virtue: Virtue,
    /// It only keeps its place.
    #[prop_or_default]
    pub blank: bool,
}

/// A virtue's cell, magnified.
#[function_component]
pub fn VirtueCard(&CardProps { virtue, blank }: &CardProps) -> Html {
    html! {
        <div class={classes!("virtue-card", blank.then_some("blank"))}>
            <div class={tint(virtue)}>{pips_picture(virtue)}</div>
            <div>{glossed_name(virtue)}</div>
        </div>
    }
}

/// Who holds a virtue, if anyone can.
pub(super) fn standing(table: &LudusTable, virtue: Virtue) -> Phrase {
    match table.shown.holder(virtue) {
        Some(seat) => say!("why-held").by(&table.player(seat)),
        None if table.shown.rules().field.contains(virtue) => say!("virtue-free"),
        None => say!("why-not-in-play"),
    }
}

pub(super) fn why(table: &LudusTable, event: &Event) -> Html {
    let class = if event.verdict == Verdict::Won { "why gained" } else { "why" };
    styled(class, ludus::explanation(event, &table.record.seats, table.shown.rules()))
}

fn forecast(table: &LudusTable) -> Html {
    styled("forecast", ludus::length(table.shown.rules(), table.expected_turns))
}

/// Where the cells are not `named`, the virtue in play is magnified.
pub(super) fn inside_square(table: &LudusTable, named: bool) -> Html {
    let (mode, thrown) = (table.shown.rules().mode, table.record.game.events());
    let (lettered, flying) =
        (mode == Mode::Letters, thrown.last().filter(|_| table.motion != Motion::Still));
    let told = |seat: u8, virtue: Virtue, dice: Html, verdict: Option<Html>| {
        let head = match named {
            true => styled("caps", say!("thrower", spins = false).by(&table.player(seat))),
            false => html! { <VirtueCard {virtue} blank={flying.is_some()} /> },
        };
        html! { <div class="throw told">{head}{dice}<>{verdict}</></div> }
    };
    match (flying, table.inspected, table.shown.events().last()) {
        (Some(event), _, last) => {
            // Their faces cannot be seen in flight, so the dice that lie there are picked up as they are.
            let dice =
                |throw: Throw| (throw.cubes().map(|pips| pips.is_some()), throw.face().is_some());
            let lying = last.filter(|last| dice(last.throw) == dice(event.throw)).unwrap_or(event);
            let used = table.shown.spelling().map(|spelling| spelling.used);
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
            html! { <div class="throw"><VirtueCard {virtue} />{styled("why", standing(table, virtue))}</div> }
        }
        (.., Some(event)) => {
            let spelling = table.shown.spelling();
            let verdict = html! {
                <Fitted class="verdict">
                    {spelled(event.virtue, spelling.as_ref())}
                    if named { {styled("meaning", ludus::gloss(event.virtue))} }
                    {why(table, event)}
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
                {styled("why", say!(format!("mode-{}-summary", mode.id())))}
                {forecast(table)}
            </div>
        },
    }
}

/// The hub of the round board.
pub(super) fn hub(table: &LudusTable) -> Html {
    let named = |virtue: Virtue| {
        html! { <div><p class="name" lang="la">{verbatim(virtue.latin())}</p>{styled("meaning", ludus::gloss(virtue))}</div> }
    };
    let told = match (table.inspected, table.shown.events().last()) {
        _ if table.motion != Motion::Still => html! { <Badge seat={table.shown.to_play()} /> },
        (Some(virtue), _) => html! { <>{named(virtue)}{styled("why", standing(table, virtue))}</> },
        (_, Some(event)) if event.verdict == Verdict::Won => html! {
            <>
                {styled("caps", say!("gains").by(&table.player(event.seat)))}
                {named(event.virtue)}
                <Badge seat={event.seat} />
            </>
        },
        (_, Some(event)) => html! { <>{named(event.virtue)}{why(table, event)}</> },
        (_, None) => html! { <>{styled("why", say!("tap-the-needle"))}{forecast(table)}</> },
    };
    html! { <Fitted class="verdict">{told}</Fitted> }
}

/// The winner, and Wibold's prize.
pub(super) fn crown(table: &LudusTable) -> Option<Html> {
    let (game, seats) = (&table.shown, &table.record.seats);
    let ending =
        ludus::ending(game, seats).filter(|_| table.crowned && table.inspected.is_none())?;
    Some(html! {
        <Fitted class="card crown">
            <div class="row">for seat in game.winners().into_iter().take(8) { <Badge {seat} /> }</div>
            <h2>{ending}</h2>
            {paragraph(ludus::prize(game, seats))}
            {tool("rings", say!("scores"), Dialog::Scores)}
        </Fitted>
    })
}
