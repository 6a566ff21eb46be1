//! The round board: 56 sectors, clockwise from the top, and a needle.

use yew::prelude::*;

use super::virtues::{cell, checkers, on_virtue, tint, unions};
use crate::browser::dom::closest;
use crate::ludus::{Field, Virtue};
use crate::scene::{LudusScene, Motion, Needle, Union};
use crate::text::say;
use crate::ui::art::{Point, circle, group, label, ornament, outline, path, placed, polar, turned};
use crate::ui::words::use_plain;

const SECTOR: f32 = 360.0 / 56.0;
const RIM: f32 = 343.0;
/// The inner edge of the ring for which the rose and the needle are drawn.
const ROSE_RING: f32 = 214.0;
/// How far a pointer moves, in pixels, before a tap on the needle becomes a flick.
const FLICK: f64 = 8.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    #[prop_or_default]
    pub scene: LudusScene,
    #[prop_or(Wheel::FULL)]
    pub wheel: Wheel,
    /// A printed board has none.
    #[prop_or_default]
    pub needle: Option<Needle>,
    #[prop_or_default]
    pub on_touch: Option<Callback<Virtue>>,
    /// The needle was tapped or flicked: `true` if backwards. Where it stops is left to chance.
    #[prop_or_default]
    pub on_spin: Option<Callback<bool>>,
}

#[function_component]
pub fn RoundBoard(&Props { ref scene, wheel, needle, ref on_touch, ref on_spin }: &Props) -> Html {
    let (plain, flick) = (use_plain(), use_flick(on_spin.clone().unwrap_or_default()));
    let name =
        on_touch.as_ref().map(|_| say!("ludus-board", spins = true, held = scene.checkers.len()));
    html! {
        <svg
            data-board={name.as_ref().and(Some("round"))}
            role={name.as_ref().and(Some("img"))}
            aria-label={name.map(plain)}
            viewBox="-352 -352 704 704"
            x="-352"
            y="-352"
            width="704"
            height="704"
            onclick={on_touch.as_ref().map(on_virtue)}
        >
            <Plate {wheel} field={scene.field} />
            <g class="untouchable">
                {scene.current.map(|virtue| wheel.current(virtue))}
                {unions(scene, |union, lane| wheel.union(union, lane))}
                {checkers(scene, wheel.checker, wheel.named(), |virtue| wheel.points_at(virtue))}
            </g>
            if on_spin.is_some() {
                <g onclick={flick.click} onpointerdown={flick.down} onpointerup={flick.up}>
                    {circle("touchable", (0.0, 0.0), wheel.inner - 30.0)}
                    {needle.map(|needle| wheel.needle(needle))}
                    {circle("hub", (0.0, 0.0), wheel.hub)}
                    {circle("f-none s-rule untouchable", (0.0, 0.0), wheel.hub - 7.0)}
                </g>
            } else {
                {needle.map(|needle| wheel.needle(needle))}
            }
        </svg>
    }
}

struct Flick {
    down: Callback<PointerEvent>,
    up: Callback<PointerEvent>,
    click: Callback<MouseEvent>,
}

#[derive(Clone, Copy, Default)]
enum Grasp {
    #[default]
    Loose,
    /// By this pointer, at this place from the board's centre.
    Held(i32, (f64, f64)),
    /// The click that may follow a flick is no tap.
    Flicked,
}

fn from_centre(event: &PointerEvent) -> Option<(f64, f64)> {
    let board = closest(event, "[data-board]")?.get_bounding_client_rect();
    let centre = (board.x() + board.width() / 2.0, board.y() + board.height() / 2.0);
    Some((f64::from(event.client_x()) - centre.0, f64::from(event.client_y()) - centre.1))
}

#[hook]
fn use_flick(on_spin: Callback<bool>) -> Flick {
    let grasp = use_memo((), |()| std::cell::Cell::new(Grasp::Loose));
    let (held, released, spin) = (grasp.clone(), grasp.clone(), on_spin.clone());
    let down = move |event: PointerEvent| {
        if event.is_primary() && event.button() == 0 {
            let needle = closest(&event, ".grip");
            needle.iter().for_each(|needle| {
                needle.set_pointer_capture(event.pointer_id()).unwrap_or_default()
            });
            let place = needle.and_then(|_| from_centre(&event));
            held.set(place.map_or(Grasp::Loose, |place| Grasp::Held(event.pointer_id(), place)));
        }
    };
    let up = move |event: PointerEvent| {
        if let (Grasp::Held(pointer, from), Some(to)) = (released.get(), from_centre(&event))
            && pointer == event.pointer_id()
            && (to.0 - from.0).abs() + (to.1 - from.1).abs() > FLICK
        {
            released.set(Grasp::Flicked);
            spin.emit(from.0 * to.1 < from.1 * to.0);
        }
    };
    let click = move |_| {
        if !matches!(grasp.take(), Grasp::Flicked) {
            on_spin.emit(false);
        }
    };
    Flick { down: down.into(), up: up.into(), click: click.into() }
}

#[derive(Properties, PartialEq)]
struct PlateProps {
    wheel: Wheel,
    field: Field,
}

/// The empty board, centred on the origin.
#[function_component]
fn Plate(&PlateProps { wheel, field }: &PlateProps) -> Html {
    let tinted = |virtue| {
        let content = html! {
            <>
                {sector("f-leaf", virtue, wheel.inner, RIM)}
                {sector(tint(virtue), virtue, wheel.inner, if wheel.named() { wheel.divide } else { RIM })}
                {wheel.words(virtue)}
            </>
        };
        cell(virtue, field, content)
    };
    html! {
        <g class="plate">
            {ornament("rim")}
            {for Virtue::all().map(tinted)}
            {circle("f-none s-ink", (0.0, 0.0), RIM)}
            {circle("f-paper s-ink", (0.0, 0.0), wheel.inner)}
            {wheel.grown("rose")}
        </g>
    }
}

fn bearing(virtue: Virtue) -> f32 {
    (virtue.index() as f32 + 0.5) * SECTOR
}

fn sector(class: &'static str, virtue: Virtue, inner: f32, outer: f32) -> Html {
    let (from, to) = (bearing(virtue) - SECTOR / 2.0, bearing(virtue) + SECTOR / 2.0);
    let [a, b, c, d] = [polar(outer, from), polar(outer, to), polar(inner, to), polar(inner, from)];
    let figures = [a.0, a.1, outer, outer, b.0, b.1, c.0, c.1, inner, inner, d.0, d.1];
    path(class, outline("M# #A# # 0 0 1 # #L# #A# # 0 0 0 # #Z", &figures))
}

/// The radii of the ring of sectors.
#[derive(Clone, Copy, PartialEq)]
pub struct Wheel {
    inner: f32,
    /// Names lie inside this radius, and points outside it.
    divide: f32,
    hub: f32,
    checker: f32,
}

impl Wheel {
    pub const FULL: Wheel = Wheel { inner: ROSE_RING, divide: 314.0, hub: 98.0, checker: 12.5 };
    /// The first letters of each name, for a phone or a small frame.
    pub const COMPACT: Wheel = Wheel { inner: 292.0, divide: 292.0, hub: 168.0, checker: 17.5 };

    fn named(self) -> bool {
        self.divide > self.inner
    }

    fn points_at(self, virtue: Virtue) -> Point {
        polar((self.divide + RIM) / 2.0, bearing(virtue))
    }

    fn words(self, virtue: Virtue) -> Html {
        // Names on the left are turned over, so that none is upside down.
        let (anchor, turn) = if bearing(virtue) > 180.0 { ("start", 90.0) } else { ("end", -90.0) };
        let along = |at, name| group("", turned(at, bearing(virtue) + turn), name);
        if !self.named() {
            return along(
                self.points_at(virtue),
                label("stub", (0.0, 0.0), 22.0, &virtue.latin()[..3]),
            );
        }
        let name = along(
            polar(self.divide - 7.0, bearing(virtue)),
            label(anchor, (0.0, 0.0), 15.2, virtue.latin()),
        );
        html! { <>{name}{label("points", self.points_at(virtue), self.checker * 1.25, virtue.points())}</> }
    }

    /// An ornament drawn for the full wheel, grown to this one.
    fn grown(self, name: &str) -> Html {
        placed(
            "",
            name,
            Some(format!("scale({})", (100.0 * self.inner / ROSE_RING).floor() / 100.0)),
        )
    }

    fn needle(self, Needle { virtue, motion, spins }: Needle) -> Html {
        let spin = match motion {
            Motion::Still => "",
            Motion::Flying { backwards: false } => "spin",
            Motion::Flying { backwards: true } => "spin backwards",
        };
        html! {
            <g key={spins} class="needle grip" transform={outline("rotate(#)", &[virtue.map_or(0.0, bearing)])}>
                <g class={spin}>{self.grown("needle")}</g>
            </g>
        }
    }

    /// The sector of the virtue in play.
    fn current(self, virtue: Virtue) -> Html {
        html! { <g class="current">{sector("f-now", virtue, self.inner, RIM)}{self.words(virtue)}</g> }
    }

    fn union(self, Union { first, second, .. }: Union, lane: f32) -> (String, Html) {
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
        let figures = [a.0, a.1, b.0, b.1, radius, radius, c.0, c.1, d.0, d.1];
        let rings = outline("rotate(#) translate(0 #)", &[(from + to) / 2.0, -radius]);
        (outline("M# #L# #A# # 0 0 1 # #L# #", &figures), placed("", "rings", Some(rings)))
    }
}
