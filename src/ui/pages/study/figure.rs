//! A position as a figure, whole or cropped.

use std::rc::Rc;

use yew::prelude::*;

use crate::rithmomachia::{Side, Square};
use crate::scene::BattleScene;
use crate::text::{Phrase, say};
use crate::ui::boards::battle::board::BattleBoard;
use crate::ui::boards::battle::view::{Trim, View};
use crate::ui::controls::button::toggle;
use crate::ui::controls::field::{Select, field};
use crate::ui::panels::figure::FigureForm;

/// The fewest ranks that leave room for the arithmetic.
const FEWEST_RANKS: i8 = 3;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub scene: Rc<BattleScene>,
    pub facing: Side,
    pub caption: Phrase,
}

/// The ranks that hold what is marked, or else the pieces, with one more on each side.
fn likely_ranks(scene: &BattleScene) -> (i8, i8) {
    let mut squares = scene.annotated();
    if squares.is_empty() {
        squares.extend(scene.position.pieces().map(|(square, _)| square));
    }
    let ranks = || squares.iter().copied().map(Square::rank);
    let (first, last) = ranks().min().zip(ranks().max()).unwrap_or(View::WHOLE);
    let first = (first - 1).clamp(0, 16 - FEWEST_RANKS);
    (first, (last + 1).clamp(first + FEWEST_RANKS - 1, 15))
}

#[function_component]
pub(super) fn PositionFigure(&Props { ref scene, facing, ref caption }: &Props) -> Html {
    let crop = use_state_eq(|| None);
    let ranks = crop.unwrap_or(View::WHOLE);
    let view = View { ranks, ..View::new(crop.is_some(), facing, Trim::Plain) };
    let mut cropped = BattleScene::clone(scene);
    cropped.crop(|square| view.shows(square));
    let choose = |label, chosen: Option<(i8, i8)>| {
        let (is_on, setter) = (chosen.is_some() == crop.is_some(), crop.setter());
        toggle(label, is_on, Callback::from(move |()| setter.set(chosen)))
    };
    let end = |label,
               offered: std::ops::RangeInclusive<i8>,
               now: i8,
               with: fn((i8, i8), i8) -> (i8, i8)| {
        let options: Vec<_> =
            offered.map(|rank| (rank.to_string(), Phrase::verbatim(i32::from(rank) + 1))).collect();
        let setter = crop.setter();
        let on_change =
            move |rank: String| setter.set(Some(with(ranks, rank.parse().unwrap_or(now))));
        field(label, html! { <Select {options} current={now.to_string()} {on_change} /> })
    };
    let picture = html! { <BattleBoard scene={Rc::new(cropped)} {view} /> };
    html! {
        <FigureForm name="rithmomachia" {picture} caption={caption.clone()}>
            <div class="segments">
                {choose(say!("figure-whole"), None)}
                {choose(say!("figure-cropped"), Some(likely_ranks(scene)))}
            </div>
            if crop.is_some() {
                <div class="form">
                    {end(say!("figure-from"), 0..=ranks.1 + 1 - FEWEST_RANKS, ranks.0, |(_, last), first| (first, last))}
                    {end(say!("figure-to"), ranks.0 + FEWEST_RANKS - 1..=15, ranks.1, |(first, _), last| (first, last))}
                </div>
            }
        </FigureForm>
    }
}
