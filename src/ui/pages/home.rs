//! The home page: an arcade with a board in each bay.

use std::rc::Rc;

use yew::prelude::*;

use crate::ludus::{Mode, Virtue};
use crate::model::Dialog;
use crate::model::pages::home::Welcome;
use crate::record::Opponent;
use crate::rithmomachia::{Position, Rules, Side};
use crate::route::{BattleOptions, GameOptions, LudusOptions, Route, Whole};
use crate::scene::{LudusScene, Needle};
use crate::text::{Phrase, say};
use crate::ui::art::{circle, emblem, group, ornament, outline, picture, placed, rect, translate};
use crate::ui::boards::battle::board::diagram;
use crate::ui::boards::battle::view::{Trim, View};
use crate::ui::boards::dice::Die;
use crate::ui::boards::round::RoundBoard;
use crate::ui::boards::square::SquareBoard;
use crate::ui::context::{use_environment, use_shell};
use crate::ui::controls::button::quiet;
use crate::ui::controls::link::{Link, button_link, text_link};
use crate::ui::panels::prose::{paragraph, styled};
use crate::ui::shell::document::Document;
use crate::ui::shell::edition::{introduction, masthead};
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub welcome: Rc<Welcome>,
}

#[function_component]
pub fn HomePage(Props { welcome }: &Props) -> Html {
    let (environment, plain) = (use_environment(), use_plain());
    let round = Route::Ludus(LudusOptions { mode: Mode::Pointer.into(), ..Default::default() });
    let call = welcome
        .level
        .map_or(say!("home-begin"), |level| say!("home-begin-level", level = level.number()));
    let friend = (use_shell().dialog == Some(Dialog::Friend))
        .then(|| (say!("home-friend"), html! { <PlayAFriend /> }));
    let (odds, numbers) =
        (Route::OddsContents(Default::default()), Route::Armies(Default::default()));
    html! {
        <Document dialog={friend}>
            {masthead(&environment.edition)}
            if !welcome.unfinished.is_empty() {
                <p class="resume">
                    for (words, game) in welcome.unfinished.clone() { {button_link("secondary", words, game)} }
                </p>
            }
            <div class="arcade">
                <Bay to={Route::Ludus(Default::default())} id="square" board={square_board()} call={say!("button-throw", spins = false)} beneath={(say!("nav-odds"), odds)} />
                <Bay to={round} id="round" board={round_board()} call={say!("button-throw", spins = true)} />
                <Bay to={Route::Battle(welcome.battle.clone())} id="battle" board={battle_board()} {call} beneath={(say!("nav-numbers"), numbers)} />
            </div>
            {next_steps(welcome)}
            {introduction(&environment.edition, plain)}
        </Document>
    }
}

/// A friend, the next lesson and today's puzzle.
fn next_steps(welcome: &Welcome) -> Html {
    let lesson = match welcome.lesson.filter(|_| welcome.has_learnt) {
        Some(lesson) => {
            text_link(say!("home-next-lesson"), Route::Lesson(lesson, Default::default()))
        }
        None => text_link(say!("home-learn"), Route::Lessons),
    };
    let daily = say!("home-daily", days = welcome.streak.days, solved = welcome.streak.has_today);
    html! { <p class="newcomers">{quiet(say!("home-friend"), Dialog::Friend)}{lesson}{text_link(daily, Route::Daily(Default::default()))}</p> }
}

/// Each game, and the ways to play it with someone.
#[function_component]
fn PlayAFriend() -> Html {
    let environment = use_environment();
    let battle = |opponent: Opponent| {
        let options =
            BattleOptions { opponent: opponent.into(), ..BattleOptions::fair(Rules::default()) };
        button_link("secondary", say!(format!("opponent-{opponent}")), Route::Battle(options))
    };
    let ludus = LudusOptions { players: Whole(2).into(), ..Default::default() };
    let live = GameOptions::Ludus(ludus.clone()).live();
    html! {
        <div class="stack close friends">
            if environment.settings.offers(&Route::Battle(Default::default())) {
                <h3>{say!("home-battle")}</h3>
                {battle(Opponent::Human)}
                if environment.offers_live() { {battle(Opponent::Live)} }
                if !environment.settings.kiosk { {battle(Opponent::Friend)} }
            }
            if environment.settings.offers(&Route::Ludus(Default::default())) {
                <h3>{say!("home-square")}</h3>
                {button_link("secondary", say!("opponent-human"), Route::Ludus(ludus))}
                if environment.offers_live() { {button_link("secondary", say!("company-live"), live.into())} }
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct BayProps {
    to: Route,
    /// The suffix of its message ids.
    id: &'static str,
    board: Html,
    call: Phrase,
    /// The pages that belong to its game.
    #[prop_or_default]
    beneath: Option<(Phrase, Route)>,
}

#[function_component]
fn Bay(BayProps { to, id, board, call, beneath }: &BayProps) -> Html {
    if !use_environment().settings.offers(to) {
        return Html::default();
    }
    let arch = html! {
        <>
            {ornament("arch")}
            <g class="untouchable">{board.clone()}</g>
            for (side, x) in [("left", -194.0), ("right", 194.0)] {
                <g class={side} transform={translate((x, 0.0))}>
                    {placed("outer", "column-spiral", None)}
                    {placed("inner", "column-chevron", None)}
                </g>
            }
            {placed("spandrel", "medallion", Some("translate(194 -154) scale(.4)".into()))}
        </>
    };
    html! {
        <div class="bay">
            <Link to={to.clone()}>
                {picture("", [-194.0, -196.0, 388.0, 464.0], arch)}
                <div>
                    <h2>{say!(format!("home-{id}"))}</h2>
                    {paragraph(say!(format!("home-{id}-about")))}
                    {styled("caps", call.clone())}
                </div>
            </Link>
            {beneath.clone().map(|(label, to)| text_link(label, to))}
        </div>
    }
}

fn stars(places: &[(f32, f32, f32)]) -> Html {
    places.iter().map(|&(x, y, radius)| emblem("f-gold", "star", (x, y), radius)).collect()
}

fn square_board() -> Html {
    let places =
        [[265.0, 265.0, -6.0], [435.0, 272.0, 5.0], [265.0, 440.0, 3.0], [440.0, 445.0, 0.0]];
    let die = |(die, place): (Die, [f32; 3])| {
        group("", outline("translate(# #) rotate(#) scale(2)", &place), die.draw(None))
    };
    html! {
        <>
            {stars(&[(0.0, -94.0, 16.0), (-52.0, -84.0, 7.0), (52.0, -84.0, 7.0)])}
            <g transform="translate(-136.5 -46) scale(.39)">
                {rect("f-gold", [-8.0, -8.0, 716.0, 716.0])}
                <SquareBoard />
                {for Die::STILL_LIFE.into_iter().zip(places).map(die)}
            </g>
        </>
    }
}

fn round_board() -> Html {
    let virtue = Virtue::all().nth(10);
    html! {
        <>
            {stars(&[(0.0, -106.0, 11.0), (-132.0, 222.0, 8.0), (132.0, 222.0, 8.0)])}
            {circle("f-gold", (0.0, 80.0), 152.0)}
            <g transform="translate(0 80) scale(.425)">
                <RoundBoard
                    scene={LudusScene { current: virtue, ..LudusScene::default() }}
                    needle={Needle { virtue, ..Needle::default() }}
                />
                {placed("", "medallion", Some("scale(1.15)".into()))}
            </g>
        </>
    }
}

fn battle_board() -> Html {
    let flanks = [-56.0, 32.0, 120.0, 208.0].map(|y| [(-126.0, y, 7.0), (126.0, y, 7.0)]);
    html! {
        <>
            {stars(flanks.as_flattened())}
            <g transform="translate(-86 -117) scale(.316)">
                {rect("f-gold", [-14.0, -14.0, 572.0, 1116.0])}
                {diagram(Position::start(), View::new(true, Side::Even, Trim::Bare))}
            </g>
        </>
    }
}
