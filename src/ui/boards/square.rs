//! The square board: four sides of 14 cells, clockwise from the top left.

use super::checker::livery;
use super::dice::PipHeaps;
use super::{checkers, tint, unions};
use crate::ludus::{Field, Game, Virtue};
use crate::model::ludus::LudusAction;
use crate::ui::art::{Point, emblem, ornament, path, rect, text};
use crate::ui::markup::{El, el, numbers};
use crate::ui::memo::memo;

/// The measures of the ring of cells.
#[derive(Clone, Copy)]
pub struct Ring {
    depth: f32,
    width: f32,
    named: bool,
}

impl Ring {
    /// Deep cells with pips and names.
    pub const FULL: Ring = Ring { depth: 140.0, width: 30.0, named: true };
    /// Points alone, for a phone or a small frame.
    pub const COMPACT: Ring = Ring { depth: 24.0, width: 24.0, named: false };

    pub fn size(self) -> f32 {
        2.0 * self.depth + 14.0 * self.width
    }

    /// The point on a side (0 is the top) that lies `along` it and `inset` from the board's edge.
    fn point(self, side: usize, along: f32, inset: f32) -> Point {
        let size = self.size();
        [(along, inset), (size - inset, along), (size - along, size - inset), (inset, size - along)]
            [side % 4]
    }

    fn in_cell(self, virtue: Virtue, inset: f32) -> Point {
        self.point(
            virtue.index() / 14,
            self.depth + self.width * ((virtue.index() % 14) as f32 + 0.5),
            inset,
        )
    }

    /// A cell from the board's edge to so deep.
    fn area(self, virtue: Virtue, depth: f32) -> [f32; 4] {
        let (x, y) = self.in_cell(virtue, depth / 2.0);
        let (width, height) = if (virtue.index() / 14).is_multiple_of(2) {
            (self.width, depth)
        } else {
            (depth, self.width)
        };
        [x - width / 2.0, y - height / 2.0, width, height]
    }

    fn points_at(self, virtue: Virtue) -> Point {
        self.in_cell(virtue, self.depth - if self.named { 12.5 } else { 12.0 })
    }

    fn words(self, virtue: Virtue) -> El {
        let name = self.named.then(|| {
            let (x, y) = self.in_cell(virtue, 33.5);
            let side = virtue.index() / 14;
            let name = text(
                if side < 2 { "end" } else { "start" },
                (0.0, 0.0),
                14.3,
                virtue.latin().into(),
            );
            name.transform(
                "translate(# #) rotate(#)",
                &[x, y, if side.is_multiple_of(2) { -90.0 } else { 0.0 }],
            )
        });
        el("g").child(name).child(text(
            "points",
            self.points_at(virtue),
            14.0,
            virtue.points().to_string(),
        ))
    }

    fn corner(self, side: usize) -> El {
        let (half, inner) = (self.depth / 2.0, self.depth / 2.0 - 5.5);
        let corner = el("g")
            .at(self.point(side, half, half))
            .child(rect("f-lapis", [-half, -half, self.depth, self.depth]));
        match self.named {
            true => corner
                .child(rect("f-none s-gold", [-inner, -inner, 2.0 * inner, 2.0 * inner]))
                .child(ornament("knot")),
            false => corner.child(emblem("star", (0.0, 0.0), 8.5).class("f-gold")),
        }
    }

    /// The empty board. Virtues outside the field are left pale.
    pub fn plate(self, field: Field) -> El {
        let (size, inner) = (self.size(), 14.0 * self.width);
        let mut heaps = PipHeaps::default();
        let cell = |virtue| {
            let band = self.named.then(|| rect(tint(virtue), self.area(virtue, 30.0)));
            let cell = el("g.cell")
                .class_if(!field.contains(virtue), "out")
                .on_click(LudusAction::Inspect(virtue).into());
            cell.child(
                rect(tint(virtue), self.area(virtue, self.depth)).class_if(self.named, "pale"),
            )
            .child(band)
            .child(self.words(virtue))
        };
        Virtue::all()
            .filter(|_| self.named)
            .for_each(|virtue| heaps.add(virtue, self.in_cell(virtue, 15.0)));
        el("g")
            .child(rect("f-leaf", [0.0, 0.0, size, size]))
            .children(Virtue::all().map(cell))
            .child(heaps.draw().class("untouchable"))
            .children((0..4).map(|side| self.corner(side)))
            .child(rect("f-paper s-ink", [self.depth, self.depth, inner, inner]))
            .child(rect("f-none s-ink outline", [0.0, 0.0, size, size]))
    }

    /// A link between two cells, the shorter way round the inside of the ring.
    fn union(self, (seat, lane, first, second): (u8, f32, Virtue, Virtue)) -> El {
        let inset = self.depth + 7.0 + 5.0 * lane;
        let (from, to) =
            if second.index() - first.index() <= 28 { (first, second) } else { (second, first) };
        let last_side = to.index() / 14 + if to < from { 4 } else { 0 };
        let corners =
            (from.index() / 14 + 1..=last_side).map(|side| self.point(side, inset, inset));
        let mut way = vec![self.in_cell(from, self.depth), self.in_cell(from, inset)];
        way.extend(corners);
        way.extend([self.in_cell(to, inset), self.in_cell(to, self.depth)]);
        let length =
            |leg: &&[Point]| ((leg[0].0 - leg[1].0).abs() + (leg[0].1 - leg[1].1).abs()) as u32;
        let rings = way.windows(2).max_by_key(length).map(|leg| {
            let turn = if leg[0].0 == leg[1].0 { 90.0 } else { 0.0 };
            ornament("rings").transform(
                "translate(# #) rotate(#)",
                &[(leg[0].0 + leg[1].0) / 2.0, (leg[0].1 + leg[1].1) / 2.0, turn],
            )
        });
        let line = way.iter().map(|&(x, y)| numbers("# # ", &[x, y])).collect::<String>();
        el("g.union-link").class(livery(seat)).child(path("", format!("M{line}"))).child(rings)
    }

    /// The board in play, with `current` in vermilion.
    pub fn board(self, game: &Game, current: Option<Virtue>) -> El {
        let field = game.rules().field;
        let current = current.map(|virtue| {
            let mut heap = PipHeaps::default();
            heap.add(virtue, self.in_cell(virtue, 15.0));
            el("g.current")
                .child(rect("f-now", self.area(virtue, self.depth)))
                .child(self.words(virtue))
                .child(self.named.then(|| heap.draw()))
        });
        let marks = el("g.untouchable")
            .child(current)
            .children(unions(game).into_iter().map(|union| self.union(union)))
            .children(checkers(game, 11.0, &|virtue| self.points_at(virtue)));
        el("svg")
            .attr("data-board", "square")
            .set("viewBox", numbers("0 0 # #", &[self.size(); 2]))
            .child(memo((self.named, field.id()), move || self.plate(field)))
            .child(marks)
    }
}
