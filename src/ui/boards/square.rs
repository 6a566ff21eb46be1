//! The square board: four sides of 14 cells, clockwise from the top left.

use yew::prelude::*;

use super::dice::pip_heaps;
use super::virtues::{cell, checkers, on_virtue, tint, unions};
use crate::ludus::{Field, Virtue};
use crate::scene::{LudusScene, Union};
use crate::text::say;
use crate::ui::art::{
    Area, Point, emblem, group, label, ornament, outline, placed, rect, translate, turned, units,
    view_box,
};
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub struct Props {
    #[prop_or_default]
    pub scene: LudusScene,
    #[prop_or(Ring::FULL)]
    pub ring: Ring,
    #[prop_or_default]
    pub on_touch: Option<Callback<Virtue>>,
}

#[function_component]
pub fn SquareBoard(&Props { ref scene, ring, ref on_touch }: &Props) -> Html {
    let (plain, size) = (use_plain(), ring.size());
    let name =
        on_touch.as_ref().map(|_| say!("ludus-board", spins = false, held = scene.checkers.len()));
    html! {
        <svg
            data-board={name.as_ref().and(Some("square"))}
            role={name.as_ref().and(Some("img"))}
            aria-label={name.map(plain)}
            viewBox={view_box([0.0, 0.0, size, size])}
            width={units(size)}
            height={units(size)}
            onclick={on_touch.as_ref().map(on_virtue)}
        >
            <Plate {ring} field={scene.field} />
            <g class="untouchable">
                {scene.current.map(|virtue| ring.current(virtue))}
                {unions(scene, |union, lane| ring.union(union, lane))}
                {checkers(scene, 11.0, ring.named, |virtue| ring.points_at(virtue))}
            </g>
        </svg>
    }
}

#[derive(Properties, PartialEq)]
struct PlateProps {
    ring: Ring,
    field: Field,
}

/// The empty board.
#[function_component]
fn Plate(&PlateProps { ring, field }: &PlateProps) -> Html {
    let (size, inner) = (ring.size(), 14.0 * ring.width);
    let tinted = |virtue| {
        let whole = rect(tint(virtue), ring.area(virtue, ring.depth));
        let content = html! {
            <>
                if ring.named {
                    <g class="pale">{whole}</g>
                    {rect(tint(virtue), ring.area(virtue, 30.0))}
                } else {
                    {whole}
                }
                {ring.words(virtue)}
            </>
        };
        cell(virtue, field, content)
    };
    html! {
        <g class="plate">
            {rect("f-leaf", [0.0, 0.0, size, size])}
            {for Virtue::all().map(tinted)}
            if ring.named { {pip_heaps(Virtue::all().map(|virtue| ring.heap(virtue)))} }
            {for (0..4).map(|side| ring.corner(side))}
            {rect("f-paper s-ink", [ring.depth, ring.depth, inner, inner])}
            {rect("f-none s-ink outline", [0.0, 0.0, size, size])}
        </g>
    }
}

/// The measures of the ring of cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Ring {
    depth: f32,
    width: f32,
    named: bool,
}

impl Ring {
    /// Deep cells with pips and names.
    pub const FULL: Ring = Ring { depth: 140.0, width: 30.0, named: true };
    /// The first letters of each name, for a phone or a small frame.
    pub const COMPACT: Ring = Ring { depth: 24.0, width: 24.0, named: false };

    fn size(self) -> f32 {
        2.0 * self.depth + 14.0 * self.width
    }

    /// The point on a side (0 is the top) that lies `along` it and `inset` from the board's edge.
    fn point(self, side: usize, along: f32, inset: f32) -> Point {
        let size = self.size();
        [(along, inset), (size - inset, along), (size - along, size - inset), (inset, size - along)]
            [side % 4]
    }

    fn in_cell(self, virtue: Virtue, inset: f32) -> Point {
        let along = self.depth + self.width * ((virtue.index() % 14) as f32 + 0.5);
        self.point(virtue.index() / 14, along, inset)
    }

    /// A cell from the board's edge to so deep.
    fn area(self, virtue: Virtue, depth: f32) -> Area {
        let (x, y) = self.in_cell(virtue, depth / 2.0);
        let is_upright = (virtue.index() / 14).is_multiple_of(2);
        let (width, height) = if is_upright { (self.width, depth) } else { (depth, self.width) };
        [x - width / 2.0, y - height / 2.0, width, height]
    }

    fn points_at(self, virtue: Virtue) -> Point {
        self.in_cell(virtue, self.depth - if self.named { 12.5 } else { 12.0 })
    }

    fn heap(self, virtue: Virtue) -> (Virtue, Point) {
        (virtue, self.in_cell(virtue, 15.0))
    }

    fn words(self, virtue: Virtue) -> Html {
        if !self.named {
            return label("stub", self.points_at(virtue), 11.5, &virtue.latin()[..3]);
        }
        let side = virtue.index() / 14;
        let name = label(if side < 2 { "end" } else { "start" }, (0.0, 0.0), 14.3, virtue.latin());
        let place =
            turned(self.in_cell(virtue, 33.5), if side.is_multiple_of(2) { -90.0 } else { 0.0 });
        html! { <>{group("", place, name)}{label("points", self.points_at(virtue), 14.0, virtue.points())}</> }
    }

    fn corner(self, side: usize) -> Html {
        let (half, inner) = (self.depth / 2.0, self.depth / 2.0 - 5.5);
        html! {
            <g transform={translate(self.point(side, half, half))}>
                {rect("f-lapis", [-half, -half, self.depth, self.depth])}
                if self.named {
                    {rect("f-none s-gold", [-inner, -inner, 2.0 * inner, 2.0 * inner])}
                    {ornament("knot")}
                } else {
                    {emblem("f-gold", "star", (0.0, 0.0), 8.5)}
                }
            </g>
        }
    }

    /// The cell of the virtue in play, in vermilion.
    fn current(self, virtue: Virtue) -> Html {
        html! {
            <g class="current">
                {rect("f-now", self.area(virtue, self.depth))}
                {self.words(virtue)}
                if self.named { {pip_heaps([self.heap(virtue)])} }
            </g>
        }
    }

    /// A link between two cells, the shorter way round the inside of the ring.
    fn union(self, Union { first, second, .. }: Union, lane: f32) -> (String, Html) {
        let inset = self.depth + 7.0 + 5.0 * lane;
        let (from, to) =
            if second.index() - first.index() <= 28 { (first, second) } else { (second, first) };
        let last_side = to.index() / 14 + if to < from { 4 } else { 0 };
        let mut way = vec![self.in_cell(from, self.depth), self.in_cell(from, inset)];
        way.extend((from.index() / 14 + 1..=last_side).map(|side| self.point(side, inset, inset)));
        way.extend([self.in_cell(to, inset), self.in_cell(to, self.depth)]);
        let length =
            |leg: &&[Point]| ((leg[0].0 - leg[1].0).abs() + (leg[0].1 - leg[1].1).abs()) as u32;
        let rings = way.windows(2).max_by_key(length).map(|leg| {
            let middle = ((leg[0].0 + leg[1].0) / 2.0, (leg[0].1 + leg[1].1) / 2.0);
            placed("", "rings", Some(turned(middle, if leg[0].0 == leg[1].0 { 90.0 } else { 0.0 })))
        });
        let line: String = way.iter().map(|&(x, y)| outline("# # ", &[x, y])).collect();
        (format!("M{line}"), rings.unwrap_or_default())
    }
}
