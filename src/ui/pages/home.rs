//! The home page: an arcade with a board in each bay.

use crate::ludus::{Field, Virtue};
use crate::model::battle::Scene;
use crate::model::ludus::Motion;
use crate::rithmomachia::{Position, Rules, Side};
use crate::text::{Phrase, say};
use crate::ui::art::{circle, emblem, ornament, picture, rect};
use crate::ui::boards::battle::{Trim, View, drawing};
use crate::ui::boards::dice::still_life;
use crate::ui::boards::round::Wheel;
use crate::ui::boards::square::Ring;
use crate::ui::link::link;
use crate::ui::markup::{El, el};
use crate::ui::memo::memo;
use crate::ui::panels::forms::quick_game;
use crate::ui::shell::Screen;

fn stars(places: &[(f32, f32, f32)]) -> impl Iterator<Item = El> {
    places.iter().map(|&(x, y, radius)| emblem("star", (x, y), radius).class("f-gold"))
}

fn square_board() -> El {
    let places =
        [(265.0, 265.0, -6.0), (435.0, 272.0, 5.0), (265.0, 440.0, 3.0), (440.0, 445.0, 0.0)];
    let dice = still_life().into_iter().zip(places).map(|(die, (x, y, turn))| {
        die.transform("translate(# #) rotate(#) scale(2)", &[x, y, turn])
    });
    let board = el("g")
        .attr("transform", "translate(-136.5 -46) scale(.39)")
        .child(rect("f-gold", [-8.0, -8.0, 716.0, 716.0]));
    el("g")
        .children(stars(&[(0.0, -94.0, 16.0), (-52.0, -84.0, 7.0), (52.0, -84.0, 7.0)]))
        .child(board.child(Ring::FULL.plate(Field::All)).children(dice))
}

fn round_board() -> El {
    let virtue = Virtue::all().nth(10);
    let wheel = el("g")
        .attr("transform", "translate(0 80) scale(.425)")
        .child(Wheel::FULL.plate(Field::All))
        .child(virtue.map(|virtue| Wheel::FULL.current(virtue)))
        .child(Wheel::FULL.needle(virtue, Motion::Still))
        .child(ornament("medallion").attr("transform", "scale(1.15)"));
    el("g")
        .children(stars(&[(0.0, -106.0, 11.0), (-132.0, 222.0, 8.0), (132.0, 222.0, 8.0)]))
        .child(circle("f-gold", (0.0, 80.0), 152.0))
        .child(wheel)
}

fn battle_board() -> El {
    let view = View { upright: true, facing: Side::Even, trim: Trim::Bare };
    let board = el("g")
        .attr("transform", "translate(-86 -117) scale(.316)")
        .child(rect("f-gold", [-14.0, -14.0, 572.0, 1116.0]));
    let flanks: Vec<_> = [-56.0, 32.0, 120.0, 208.0]
        .into_iter()
        .flat_map(|y| [(-126.0, y, 7.0), (126.0, y, 7.0)])
        .collect();
    el("g").children(stars(&flanks)).child(board.child(drawing(
        &Scene::of(Position::start(), Rules::default()),
        view,
        None,
    )))
}

fn bay(route: &str, id: &'static str, board: fn() -> El, call: Phrase) -> Option<El> {
    let column = |side, x| {
        el("g")
            .class(side)
            .at((x, 0.0))
            .child(ornament("column-spiral").class("outer"))
            .child(ornament("column-chevron").class("inner"))
    };
    let art = picture([-194.0, -196.0, 388.0, 464.0])
        .child(ornament("arch"))
        .child(memo(id, move || board().class("untouchable")))
        .child(column("left", -194.0))
        .child(column("right", 194.0))
        .child(
            ornament("medallion")
                .class("spandrel")
                .attr("transform", "translate(194 -154) scale(.4)"),
        );
    let words = el("div")
        .child(el("h2").child(say!(format!("home-{id}"))))
        .child(el("p").child(say!(format!("home-{id}-about"))))
        .child(el("p.caps").child(call));
    Some(link(route)?.class("bay").child(art).child(words))
}

pub(super) fn screen() -> Screen {
    let arcade = el("div.arcade")
        .child(bay("ludus", "square", square_board, say!("button-throw", spins = false)))
        .child(bay("ludus?mode=pointer", "round", round_board, say!("button-throw", spins = true)))
        .child(bay("rithmomachia", "battle", battle_board, say!("home-begin")));
    let aside = |route: &str, label| link(route).map(|link| link.class("quiet").child(label));
    let newcomers = el("p.newcomers")
        .child(aside("learn", say!("home-learn")))
        .child(aside(&quick_game(), say!("quick-game")));
    let heading = el("div.masthead")
        .child(el("h1").child(say!("product")))
        .child(el("p").child(say!("home-motto")));
    Screen::bare(say!("product"), el("main.home").child(heading).child(arcade).child(newcomers))
}
