//! A side's name and prisoners, and how far they go toward the victory.

use yew::prelude::*;

use crate::model::pages::battle::BattleState;
use crate::rithmomachia::{Piece, Side, Square, Victory};
use crate::text::{Phrase, battle, say};
use crate::ui::panels::prisoners::{Prisoners, held_by};
use crate::ui::panels::prose::paragraph;
use crate::ui::words::space;

#[derive(Properties, PartialEq)]
struct Props {
    class: &'static str,
    name: Phrase,
    /// `None` where the side's name is the player's.
    side: Option<Side>,
    to_play: bool,
    /// In a live game, whether its player is there.
    is_present: Option<bool>,
    progress: Vec<Phrase>,
    held: Vec<Piece>,
    arriving: Vec<(Piece, Square)>,
    victory: Victory,
}

#[function_component]
fn Tray(props: &Props) -> Html {
    html! {
        <section class={classes!("tray", props.class, props.to_play.then_some("turn"))}>
            <div class="standing">
                <h2>{props.name.clone()}if let Some(side) = props.side { <i>{space()}{battle::side(side)}</i> }</h2>
                if let Some(here) = props.is_present {
                    <p class={classes!("presence", here.then_some("here"))}>{say!("live-presence", here = here)}</p>
                }
                {for props.progress.iter().cloned().map(paragraph)}
            </div>
            <Prisoners held={props.held.clone()} victory={props.victory} arriving={props.arriving.clone()} />
        </section>
    }
}

pub(super) fn tray(state: &BattleState, side: Side, class: &'static str) -> Html {
    let (record, victory) = (&state.record, state.record.game.victory());
    let position = &record.game.positions()[state.shown()];
    let name = battle::player(record, side).name;
    let is_named = name != battle::side(side);
    // A piece that changes sides travels on the board instead.
    let taken = state
        .takings_shown()
        .into_iter()
        .filter(|own| own.victim.side() != side && own.set_down.is_none());
    let arriving: Vec<_> = taken.map(|own| (own.layer.unwrap_or(own.victim), own.square)).collect();
    html! {
        <Tray
            {class}
            {name}
            side={is_named.then_some(side)}
            to_play={position.to_play() == side && !record.is_over()}
            is_present={state.live.as_ref().and_then(|live| live.presence[side as usize])}
            progress={battle::progress(position, victory, side)}
            held={held_by(side, position)}
            {arriving}
            {victory}
        />
    }
}
