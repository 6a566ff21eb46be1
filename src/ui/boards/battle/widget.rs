//! The board as a control: taps, drags and keys become [`Input`]s.

use std::rc::Rc;

use yew::html::{onclick, onkeydown, onpointercancel, onpointerdown, onpointermove, onpointerup};
use yew::virtual_dom::VComp;
use yew::{Component, Context, Html, KeyboardEvent, MouseEvent, PointerEvent, Properties};

use super::grid::{cell_id, rows};
use super::view::{CELL, Trim, View};
use super::{marks, piece, plate};
use crate::browser::dom::closest;
use crate::model::Action;
use crate::model::battle::{Input, Scene};
use crate::rithmomachia::{Piece, Square};
use crate::text::{Phrase, battle, say};
use crate::ui::app::send;
use crate::ui::art::{Point, rect};
use crate::ui::markup::{Content, El, el, numbers};
use crate::ui::memo::memo;

/// How far a pointer moves, in SVG units, before a tap becomes a drag.
const DRAG_SLACK: f32 = 22.0;

/// A board to play on. A page has only one.
pub fn board(scene: Scene, view: View, report: fn(Input) -> Action) -> Html {
    VComp::new::<Board>(Rc::new(Props { scene, view, report }), None).into()
}

/// A board to look at.
pub fn diagram(scene: &Scene, view: View, label: Phrase) -> El {
    frame(view).attr("role", "img").label(label).child(drawing(scene, view, None))
}

fn frame(view: View) -> El {
    el("svg.battlefield").set("viewBox", numbers("# # # #", &view.bounds()))
}

/// The squares, the marks and the pieces. `lifted` is a piece being dragged, and where it is.
pub fn drawing(scene: &Scene, view: View, lifted: Option<(Square, Point)>) -> El {
    let large = view.trim != Trim::Rich;
    let standing = |(square, own): (Square, Piece)| {
        let mut body = el("g").child(memo((own, large), move || piece(own, large)));
        if let Some(step) = scene.slide.filter(|step| step.to == square) {
            let (from, to) = (view.cell(step.from), view.cell(step.to));
            body = body
                .class("slide")
                .key(step.from.to_string())
                .nums("data-dx data-dy", &[f32::from(from.0 - to.0), f32::from(from.1 - to.1)]);
        }
        let is_lifted = lifted.is_some_and(|(from, _)| from == square);
        (
            own,
            el("g")
                .class_if(is_lifted, "lifted")
                .key(own.index().to_string())
                .at(view.centre(square))
                .child(body),
        )
    };
    // In the order of the armies, so that a move never reorders the elements.
    let mut pieces: [Option<El>; 48] = std::array::from_fn(|_| None);
    scene
        .position
        .pieces()
        .map(standing)
        .for_each(|(own, drawn)| pieces[own.index()] = Some(drawn));
    let carried = lifted.and_then(|(square, at)| {
        Some(el("g").at(at).child(piece(scene.position.piece_at(square)?, large)))
    });
    el("g")
        .silent()
        .child(memo(view, move || plate::plate(view)))
        .child(marks::beneath(scene, view))
        .children(pieces.into_iter().flatten())
        .child(marks::above(scene, view))
        .child(carried)
}

#[derive(Properties)]
struct Props {
    scene: Scene,
    view: View,
    report: fn(Input) -> Action,
}

impl PartialEq for Props {
    fn eq(&self, _: &Props) -> bool {
        false
    }
}

enum Gesture {
    Click(MouseEvent),
    Key(KeyboardEvent),
    Down(PointerEvent),
    Move(PointerEvent),
    Up,
    Lost,
}

struct Drag {
    from: Square,
    start: Point,
    /// `None` while it could still be a tap.
    at: Option<Point>,
}

struct Board {
    /// The square that the keyboard is on.
    cursor: Option<Square>,
    drag: Option<Drag>,
    /// A drag ends in a click, which must not count as a tap too.
    dropped: bool,
}

fn touched(event: &web_sys::Event) -> Option<Square> {
    closest(event, "[data-square]")?.get_attribute("data-square")?.parse().ok()
}

/// The pointer's place in SVG units, measured from the square that it went down on.
fn place(event: &PointerEvent, view: View) -> Option<Point> {
    let cell = closest(event, "[data-square]")?.get_bounding_client_rect();
    let [left, top, ..] = view.area(touched(event)?);
    let units = |pixels: i32, edge: f64| ((f64::from(pixels) - edge) / cell.width()) as f32 * CELL;
    Some((left + units(event.client_x(), cell.x()), top + units(event.client_y(), cell.y())))
}

impl Board {
    fn cursor(&self, props: &Props) -> Square {
        let own = || props.scene.position.army(props.view.facing).map(|(square, _)| square);
        let foremost = own().min_by_key(|square| square.ranks_short(props.view.facing));
        self.cursor.or(foremost).unwrap_or(Square::from_index(0))
    }

    /// Whether the key meant anything.
    fn key(&mut self, key: &str, props: &Props) -> bool {
        let Props { scene, view, report } = props;
        let (cursor, side) = (self.cursor(props), scene.grips.unwrap_or(view.facing));
        let ((column, row), (columns, rows)) = (view.cell(cursor), view.shape());
        let mut go = |cell| self.cursor = view.square(cell).or(Some(cursor));
        match key.to_ascii_lowercase().as_str() {
            "arrowleft" => go((column - 1, row)),
            "arrowright" => go((column + 1, row)),
            "arrowup" => go((column, row - 1)),
            "arrowdown" => go((column, row + 1)),
            "home" => go((0, row)),
            "end" => go((columns - 1, row)),
            "pageup" => go((column, 0)),
            "pagedown" => go((column, rows - 1)),
            "enter" | " " => {
                go((column, row));
                send(report(Input::Touch(cursor)));
            }
            "escape" => send(report(Input::Cancel)),
            "p" => send(Action::Announce(scene.describe_pieces(side))),
            "e" => send(Action::Announce(scene.describe_pieces(!side))),
            "t" => send(Action::Announce(
                scene.describe_threats(side).then(scene.describe_threats(!side)),
            )),
            "m" => send(Action::Announce(scene.describe_moves())),
            "l" => send(Action::Announce(scene.last_told.clone())),
            _ => return false,
        }
        true
    }

    fn carry(&mut self, event: &PointerEvent, props: &Props) -> Option<()> {
        let (drag, at) = (self.drag.as_mut()?, place(event, props.view)?);
        if drag.at.is_none() {
            ((at.0 - drag.start.0).abs() + (at.1 - drag.start.1).abs() > DRAG_SLACK)
                .then_some(())?;
            send((props.report)(Input::Lift(drag.from)));
        }
        drag.at = Some(at);
        Some(())
    }

    fn drop_piece(&mut self, props: &Props) -> Option<()> {
        let Drag { from, at, .. } = self.drag.take()?;
        let (x, y) = at?;
        self.dropped = true;
        let cell = |units: f32| (units / CELL).floor().clamp(-1.0, 16.0) as i8;
        let target = props.view.square((cell(x), cell(y))).filter(|&target| target != from);
        target.iter().for_each(|&target| send((props.report)(Input::Touch(target))));
        Some(())
    }
}

impl Component for Board {
    type Message = Gesture;
    type Properties = Props;

    fn create(_: &Context<Board>) -> Board {
        Board { cursor: None, drag: None, dropped: false }
    }

    fn update(&mut self, cx: &Context<Board>, gesture: Gesture) -> bool {
        let props = cx.props();
        match gesture {
            Gesture::Click(event) => {
                if let Some(square) = touched(&event).filter(|_| !std::mem::take(&mut self.dropped))
                {
                    self.cursor = Some(square);
                    send((props.report)(Input::Touch(square)));
                }
                false
            }
            Gesture::Key(event) => self.key(&event.key(), props),
            Gesture::Down(event) => {
                self.dropped = false;
                let gripped = touched(&event)
                    .zip(place(&event, props.view))
                    .filter(|_| closest(&event, ".grip").is_some());
                self.drag = gripped.map(|(from, start)| Drag { from, start, at: None });
                false
            }
            Gesture::Move(event) => self.carry(&event, props).is_some(),
            Gesture::Up => self.drop_piece(props).is_some(),
            Gesture::Lost => self.drag.take().is_some(),
        }
    }

    fn view(&self, cx: &Context<Board>) -> Html {
        let (Props { scene, view, .. }, link) = (cx.props(), cx.link());
        let cursor = self.cursor(cx.props());
        let lifted = self.drag.as_ref().and_then(|drag| Some((drag.from, drag.at?)));
        let facing =
            say!("battle-facing", side = battle::side(view.facing), upright = view.upright);
        // These two must act while the event is still being dispatched.
        let down = |event: PointerEvent| {
            closest(&event, ".grip")
                .iter()
                .for_each(|grip| grip.set_pointer_capture(event.pointer_id()).unwrap_or_default());
            Gesture::Down(event)
        };
        let key = |event: KeyboardEvent| {
            let is_ours = !(event.ctrl_key() || event.meta_key() || event.alt_key());
            // These would scroll the page, or press the button that the turn gives the focus to.
            let acts = ["Arrow", "Page", "Home", "End", " ", "Enter"]
                .iter()
                .any(|name| event.key().starts_with(name));
            if is_ours && acts {
                event.prevent_default();
            }
            is_ours.then_some(Gesture::Key(event))
        };
        frame(*view)
            .attr("data-board", "battle")
            .attr("data-resting-focus", "")
            .attr("role", "grid")
            .attr("tabindex", "0")
            .label(say!("battle-board").then(facing))
            .set("aria-activedescendant", cell_id(cursor))
            .listen(Rc::new(onclick::Wrapper::new(link.callback(Gesture::Click))))
            .listen(Rc::new(onkeydown::Wrapper::new(link.batch_callback(key))))
            .listen(Rc::new(onpointerdown::Wrapper::new(link.callback(down))))
            .listen(Rc::new(onpointermove::Wrapper::new(link.callback(Gesture::Move))))
            .listen(Rc::new(onpointerup::Wrapper::new(link.callback(|_| Gesture::Up))))
            .listen(Rc::new(onpointercancel::Wrapper::new(link.callback(|_| Gesture::Lost))))
            .child(drawing(scene, *view, lifted))
            .children(
                ["cursor halo", "cursor"].map(|class| rect(class, view.area(cursor)).silent()),
            )
            .children(rows(scene, *view))
            .into_html()
    }
}
