//! The 216 throws, and how they gather into 56 outcomes.

use yew::prelude::*;

use super::chart::BarChart;
use super::choosers::{self, OddsForm};
use super::table::figures;
use crate::ludus::{Cubes, Pips, Virtue};
use crate::odds::counting::{orders, sums_table};
use crate::text::say;
use crate::ui::art::{Point, label, rect, translate};
use crate::ui::boards::dice::{Die, DiePicture};
use crate::ui::boards::virtues::on_virtue;
use crate::ui::panels::prose::{Section, paragraph};
use crate::ui::words::use_plain;

/// The room for one throw.
const TILE: Point = (28.0, 19.0);
const PILES_IN_A_ROW: usize = 10;

/// Piles of one, three and six throws: their height, their tint, and where their heading stands.
const PILES: [(usize, &str, f32); 3] = [(1, "g0", 10.0), (3, "g1", 59.0), (6, "g2", 272.0)];

/// In six squares, one for each face of the first die.
fn in_order(cubes: Cubes) -> Point {
    let [first, second, third] = cubes.map(|pips| pips.count() - 1);
    let square = (f32::from(first % 2) * 176.0, f32::from(first / 2) * 176.0);
    (square.0 + 16.0 + f32::from(third) * TILE.0, square.1 + 14.0 + f32::from(second) * 28.0)
}

#[derive(Properties, PartialEq)]
struct Props {
    chosen: Virtue,
    piled: bool,
    on_pick: Callback<Virtue>,
}

#[function_component]
fn Tiles(&Props { chosen, piled, ref on_pick }: &Props) -> Html {
    let plain = use_plain();
    let (mut tiles, mut headings) = (Vec::new(), Vec::new());
    for (height, tint, top) in PILES {
        let virtues: Vec<Virtue> =
            Virtue::all().filter(|&virtue| orders(virtue).len() == height).collect();
        for (pile, &virtue) in virtues.iter().enumerate() {
            let (column, row) = ((pile % PILES_IN_A_ROW) as f32, (pile / PILES_IN_A_ROW) as f32);
            for (level, cubes) in orders(virtue).into_iter().enumerate() {
                let y = top + 21.0 + row * (height as f32 * TILE.1 + 6.0) + level as f32 * TILE.1;
                let at = if piled { (16.0 + column * 35.1, y) } else { in_order(cubes) };
                let class = classes!("throw-tile", (virtue == chosen).then_some("current"));
                tiles.push(html! {
                    <g {class} transform={translate(at)} data-virtue={virtue.latin()}>
                        {rect(tint, [-13.5, -9.0, TILE.0 - 1.0, TILE.1 - 1.0])}
                        {label("", (0.0, 0.0), 14.0, cubes.map(|pips| pips.count().to_string()).concat())}
                    </g>
                });
            }
        }
        let heading = say!(
            "pile-heading",
            height = height,
            piles = virtues.len(),
            throws = virtues.len() * height
        );
        headings.push(label("start b", (2.0, top), 14.5, plain(heading)));
    }
    html! {
        <svg
            class={classes!("throw-tiles", piled.then_some("piled"))}
            viewBox="0 0 348 526"
            role="img"
            aria-label={plain(if piled { say!("throws-piled") } else { say!("throws-in-order") })}
            onclick={on_virtue(on_pick)}
        >
            <g class="pile-headings">{headings}</g>
            {tiles}
        </svg>
    }
}

/// The three cubes of a throw, with their vowels or as ordinary dice.
pub(super) fn three_cubes(cubes: Cubes, lettered: bool) -> Html {
    let [a, b, c] = cubes.map(Pips::count);
    html! {
        <span class="three-cubes" role="img" aria-label={format!("{a}, {b}, {c}")}>
            for (place, pips) in cubes.into_iter().enumerate() {
                <DiePicture die={Die::Cube(pips, lettered.then_some(place))} />
            }
        </span>
    }
}

pub(super) fn chapter(form: &OddsForm) -> Html {
    let chosen = form.options.virtue.get().unwrap_or(Virtue::thrown([
        Pips::ALL[0],
        Pips::ALL[1],
        Pips::ALL[2],
    ]));
    let (orders, sums, piled) =
        (orders(chosen), sums_table(), form.options.piles.get().unwrap_or_default());
    let of_sum = |column, points: usize| sums.values(column)[points - 3] as u32;
    let sums_told = say!(
        "throws-sums-why",
        virtues = of_sum("virtues", 9),
        nine = of_sum("orders", 9),
        ten = of_sum("orders", 10)
    );
    html! {
        <>
            {paragraph(say!("throws-lead"))}
            <div class="spread">
                <div class="stack close">
                    {choosers::switch(form.bind(|options| &mut options.piles), [say!("throws-in-order"), say!("throws-piled")])}
                    <Tiles {chosen} {piled} on_pick={choosers::on_pick(form)} />
                </div>
                <div class="stack">
                    {choosers::virtue(form, chosen)}
                    <p aria-live="polite">{say!("throws-orders", virtue = chosen.latin(), count = orders.len())}</p>
                    <div class="orders">{for orders.iter().map(|&order| three_cubes(order, false))}</div>
                    {paragraph(say!("throws-unequal"))}
                </div>
            </div>
            <Section id="sums" heading={say!("throws-sums")}>
                {paragraph(sums_told)}
                <BarChart caption={say!("chart-sums")} table={sums.clone()} bar="orders" mark="virtues" />
                {figures("sums", sums)}
            </Section>
        </>
    }
}
