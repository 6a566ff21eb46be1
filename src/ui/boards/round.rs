//! The round board: 56 sectors, clockwise from the top, and a needle.

use std::cell::Cell;
use std::rc::Rc;

use yew::PointerEvent;
use yew::html::{onpointerdown, onpointerup};

use super::checker::livery;
use super::{checkers, tint, unions};
use crate::browser::dom::closest;
use crate::ludus::{Field, Game, Virtue};
use crate::model::ludus::{LudusAction, Motion};
use crate::ui::app::send;
use crate::ui::art::{Point, circle, ornament, path, polar, text};
use crate::ui::markup::{El, el, numbers};
use crate::ui::memo::memo;

const SECTOR: f32 = 360.0 / 56.0;
const RIM: f32 = 343.0;
/// The inner edge of the ring for which the rose and the needle are drawn.
const ROSE_RING: f32 = 214.0;

/// The radii of the ring of sectors.
#[derive(Clone, Copy)]
pub struct Wheel {
    inner: f32,
    /// Names lie inside this radius, and points outside it.
    divide: f32,
    hub: f32,
    checker: f32,
}

fn bearing(virtue: Virtue) -> f32 {
    (virtue.index() as f32 + 0.5) * SECTOR
}

fn sector(class: &str, virtue: Virtue, inner: f32, outer: f32) -> El {
    let (from, to) = (bearing(virtue) - SECTOR / 2.0, bearing(virtue) + SECTOR / 2.0);
    let [a, b, c, d] = [polar(outer, from), polar(outer, to), polar(inner, to), polar(inner, from)];
    path(
        class,
        numbers(
            "M# #A# # 0 0 1 # #L# #A# # 0 0 0 # #Z",
            &[a.0, a.1, outer, outer, b.0, b.1, c.0, c.1, inner, inner, d.0, d.1],
        ),
    )
}

impl Wheel {
    pub const FULL: Wheel = Wheel { inner: ROSE_RING, divide: 314.0, hub: 98.0, checker: 12.5 };
    /// Points alone, for a phone or a small frame.
    pub const COMPACT: Wheel = Wheel { inner: 292.0, divide: 292.0, hub: 168.0, checker: 17.5 };

    fn named(self) -> bool {
        self.divide > self.inner
    }

    fn points_at(self, virtue: Virtue) -> Point {
        polar((self.divide + RIM) / 2.0, bearing(virtue))
    }

    fn words(self, virtue: Virtue) -> El {
        let name = self.named().then(|| {
            // Names on the left are turned over, so that none is upside down.
            let left = bearing(virtue) > 180.0;
            let (x, y) = polar(self.divide - 7.0, bearing(virtue));
            let name =
                text(if left { "start" } else { "end" }, (0.0, 0.0), 15.2, virtue.latin().into());
            name.transform(
                "translate(# #) rotate(#)",
                &[x, y, bearing(virtue) + if left { 90.0 } else { -90.0 }],
            )
        });
        el("g").child(name).child(text(
            "points",
            self.points_at(virtue),
            self.checker * 1.25,
            virtue.points().to_string(),
        ))
    }

    /// Something drawn for the full wheel, grown to this one.
    fn grown(self, part: El) -> El {
        part.set("transform", format!("scale({}e-2)", (100.0 * self.inner / ROSE_RING) as u32))
    }

    /// The empty board, centred on the origin. Virtues outside the field are left pale.
    pub fn plate(self, field: Field) -> El {
        let cell = |virtue| {
            let cell = el("g.cell")
                .class_if(!field.contains(virtue), "out")
                .on_click(LudusAction::Inspect(virtue).into());
            let tinted = sector(
                tint(virtue),
                virtue,
                self.inner,
                if self.named() { self.divide } else { RIM },
            );
            cell.child(sector("f-leaf", virtue, self.inner, RIM))
                .child(tinted)
                .child(self.words(virtue))
        };
        el("g")
            .child(ornament("rim"))
            .children(Virtue::all().map(cell))
            .child(circle("f-none s-ink", (0.0, 0.0), RIM))
            .child(circle("f-paper s-ink", (0.0, 0.0), self.inner))
            .child(self.grown(ornament("rose")))
    }

    pub fn needle(self, virtue: Option<Virtue>, motion: Motion) -> El {
        let spin = match motion {
            Motion::Still => "",
            Motion::Flying { backwards: false } => "spin",
            Motion::Flying { backwards: true } => "spin backwards",
        };
        let needle = el("g").class(spin).child(self.grown(ornament("needle")));
        el("g.needle").transform("rotate(#)", &[virtue.map_or(0.0, bearing)]).child(needle)
    }

    /// The sector of the virtue in play.
    pub fn current(self, virtue: Virtue) -> El {
        el("g.current").child(sector("f-now", virtue, self.inner, RIM)).child(self.words(virtue))
    }

    fn union(self, (seat, lane, first, second): (u8, f32, Virtue, Virtue)) -> El {
        let radius = self.inner - 9.0 - 7.0 * lane;
        let (from, to) = match (bearing(first), bearing(second)) {
            (from, to) if to - from <= 180.0 => (from, to),
            (to, from) => (from, to + 360.0),
        };
        let [a, b, c, d] = [
            polar(self.inner, from),
            polar(radius, from),
            polar(radius, to),
            polar(self.inner, to),
        ];
        let line = numbers(
            "M# #L# #A# # 0 0 1 # #L# #",
            &[a.0, a.1, b.0, b.1, radius, radius, c.0, c.1, d.0, d.1],
        );
        let rings =
            ornament("rings").transform("rotate(#) translate(0 #)", &[(from + to) / 2.0, -radius]);
        el("g.union-link").class(livery(seat)).child(path("", line)).child(rings)
    }

    /// The board in play. The needle points at `pointed`, and `spins` restarts its animation.
    pub fn board(
        self,
        game: &Game,
        current: Option<Virtue>,
        pointed: Option<Virtue>,
        motion: Motion,
        spins: usize,
    ) -> El {
        let field = game.rules().field;
        let marks = el("g.untouchable")
            .child(current.map(|virtue| self.current(virtue)))
            .children(unions(game).into_iter().map(|union| self.union(union)))
            .children(checkers(game, self.checker, &|virtue| self.points_at(virtue)));
        let tap = || LudusAction::Flick { backwards: false }.into();
        let needle = self.needle(pointed, motion).class("grip").key(spins.to_string());
        el("svg")
            .attr("data-board", "round")
            .attr("viewBox", "-352 -352 704 704")
            .listen(Rc::new(onpointerdown::Wrapper::new(grasp.into())))
            .listen(Rc::new(onpointerup::Wrapper::new(release.into())))
            .child(memo((self.named(), field.id()), move || self.plate(field)))
            .child(marks)
            .child(circle("touchable", (0.0, 0.0), self.inner - 30.0).on_click(tap()))
            .child(needle)
            .child(circle("hub", (0.0, 0.0), self.hub).on_click(tap()))
            .child(circle("f-none s-rule untouchable", (0.0, 0.0), self.hub - 7.0))
    }
}

thread_local! {
    /// Where the needle was grasped, from the board's centre.
    static GRASPED: Cell<Option<(f64, f64)>> = const { Cell::new(None) };
}

fn from_centre(event: &PointerEvent) -> Option<(f64, f64)> {
    let board = closest(event, "[data-board]")?.get_bounding_client_rect();
    let centre = (board.x() + board.width() / 2.0, board.y() + board.height() / 2.0);
    Some((f64::from(event.client_x()) - centre.0, f64::from(event.client_y()) - centre.1))
}

fn grasp(event: PointerEvent) {
    let needle = closest(&event, ".grip");
    needle
        .iter()
        .for_each(|needle| needle.set_pointer_capture(event.pointer_id()).unwrap_or_default());
    GRASPED.set(needle.and_then(|_| from_centre(&event)));
}

/// The flick chooses only the direction. Where the needle stops is drawn by chance.
fn release(event: PointerEvent) {
    if let Some((from, to)) = GRASPED.take().zip(from_centre(&event)) {
        send(LudusAction::Flick { backwards: from.0 * to.1 < from.1 * to.0 }.into());
    }
}
