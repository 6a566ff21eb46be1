//! The 216 throws, and how they gather into 56 outcomes.

use super::chart::bars;
use super::parts::{paragraph, section, set, switch, virtue_chooser};
use super::table::figures;
use crate::ludus::{Cubes, Pips, Virtue};
use crate::model::odds::Options;
use crate::study::counting::{orders, sums_table};
use crate::text::say;
use crate::ui::art::{Point, rect, text};
use crate::ui::boards::dice::{cube, die_picture};
use crate::ui::markup::{El, el};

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

fn tiles(chosen: Virtue, piled: bool) -> El {
    let (mut tiles, mut headings) = (Vec::new(), Vec::new());
    for (height, tint, top) in PILES {
        let mut pile = 0;
        for virtue in Virtue::all() {
            let orders = orders(virtue);
            if orders.len() != height {
                continue;
            }
            let (column, row) = ((pile % PILES_IN_A_ROW) as f32, (pile / PILES_IN_A_ROW) as f32);
            for (level, &cubes) in orders.iter().enumerate() {
                let y = top + 21.0 + row * (height as f32 * TILE.1 + 6.0) + level as f32 * TILE.1;
                let digits = cubes.iter().map(|pips| char::from(b'0' + pips.count())).collect();
                let tile = el("g.throw-tile")
                    .class_if(virtue == chosen, "current")
                    .at(if piled { (16.0 + column * 35.1, y) } else { in_order(cubes) })
                    .on_click(set("virtue", virtue.latin().into()))
                    .child(rect(tint, [-13.5, -9.0, TILE.0 - 1.0, TILE.1 - 1.0]))
                    .child(text("", (0.0, 0.0), 14.0, digits));
                tiles.push(tile);
            }
            pile += 1;
        }
        let heading = say!("pile-heading", height = height, piles = pile, throws = pile * height);
        headings.push(text("start b", (2.0, top), 14.5, heading.plain()));
    }
    el("svg.throw-tiles")
        .class_if(piled, "piled")
        .attr("viewBox", "0 0 348 526")
        .attr("role", "img")
        .label(if piled { say!("throws-piled") } else { say!("throws-in-order") })
        .child(el("g.pile-headings").children(headings))
        .children(tiles)
}

/// The three cubes of a throw, with their vowels or as ordinary dice.
pub(super) fn cubes(cubes: Cubes, lettered: bool) -> El {
    let die = |(place, pips): (usize, Pips)| {
        die_picture(cube(pips, lettered.then(|| pips.vowels()[place]), None))
    };
    let [a, b, c] = cubes.map(Pips::count);
    el("span.three-cubes")
        .attr("role", "img")
        .set("aria-label", format!("{a}, {b}, {c}"))
        .children(cubes.into_iter().enumerate().map(die))
}

pub(super) fn view(options: &Options, width: f32) -> El {
    let chosen =
        options.virtue.unwrap_or(Virtue::thrown([Pips::ALL[0], Pips::ALL[1], Pips::ALL[2]]));
    let (orders, sums) = (orders(chosen), sums_table());
    let told = say!("throws-orders", virtue = chosen.latin(), count = orders.len());
    let beside = el("div.stack")
        .child(virtue_chooser(chosen))
        .child(paragraph(told).attr("aria-live", "polite"))
        .child(el("div.orders").children(orders.iter().map(|&order| cubes(order, false))))
        .child(paragraph(say!("throws-unequal")));
    let picture = el("div.stack.close")
        .child(switch("piles", options.piles, [say!("throws-in-order"), say!("throws-piled")]))
        .child(tiles(chosen, options.piles));
    let of_sum = |column, points: usize| sums.values(column)[points - 3] as u32;
    let sums_told = say!(
        "throws-sums-why",
        virtues = of_sum("virtues", 9),
        nine = of_sum("orders", 9),
        ten = of_sum("orders", 10)
    );
    el("div.stack")
        .child(paragraph(say!("throws-lead")))
        .child(el("div.spread").child(picture).child(beside))
        .child(
            section(say!("throws-sums"))
                .child(paragraph(sums_told))
                .child(bars(say!("chart-sums"), &sums, "orders", Some("virtues"), width))
                .child(figures("sums", &sums, None)),
        )
}
