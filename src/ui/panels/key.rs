//! What the marks on the battle board mean.

use yew::prelude::*;

use crate::rithmomachia::{Piece, Rules, Shape, Side};
use crate::text::{Phrase, say};
use crate::ui::art::{group, ornament, picture};
use crate::ui::boards::battle::marks::{captor_badge, target};
use crate::ui::boards::battle::pieces::piece;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub coached: bool,
    /// Only the marks that are seen on every turn, each in a word or two.
    #[prop_or_default]
    pub brief: bool,
}

#[function_component]
pub fn Key(&Props { rules, coached, brief }: &Props) -> Html {
    let line = |mark, meaning: Phrase| html! { <li>{picture("", [-34.0, -34.0, 68.0, 68.0], mark)}{meaning}</li> };
    let badge = |mark, x: i8| group("", format!("scale(2.2) translate({x} 22)"), mark);
    let example = |side| Piece::army(side).find(|own| own.shape() == Shape::Square);
    let sample = |own: Option<Piece>| Html::from_iter(own.map(|own| piece(own, true)));
    html! {
        <ul class="legend">
            {line(target(Shape::Circle, false, false, None), say!("square-target"))}
            if rules.gait(Shape::Triangle).leaps { {line(target(Shape::Circle, true, false, None), say!("square-leap"))} }
            if coached { {line(target(Shape::Circle, false, true, Some(16)), say!(if brief { "square-attacks" } else { "key-gain" }))} }
            if coached || !rules.captures_unasked() {
                {line(ornament("brackets"), say!(if rules.captures_unasked() { "square-falls" } else { "square-victim" }))}
            }
            if coached {
                {line(badge(captor_badge(), 22), say!("square-captor"))}
                {line(badge(ornament("alarm"), -22), say!(if brief { "square-endangered" } else { "key-danger" }))}
            }
            if coached && !brief { {line(html! { <g class="double">{sample(example(Side::Even))}</g> }, say!("key-post"))} }
            if rules.turns_prisoners() && !brief {
                {line(sample(example(Side::Odd).and_then(Piece::turned_over)), say!("key-turned"))}
            }
        </ul>
    }
}
