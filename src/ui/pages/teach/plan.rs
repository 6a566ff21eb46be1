//! The plan of each lesson, stage by stage.

use yew::prelude::*;

use crate::choice::Choice;
use crate::learn::{Grade, Lesson, Topic};
use crate::ludus::{Ending, Virtue};
use crate::record::Opponent;
use crate::rithmomachia::{Position, Victory};
use crate::route::{
    BattleOptions, Chapter, GameKind, LudusOptions, OddsOptions, PuzzleOptions, Route, Whole,
};
use crate::text::{Phrase, say};
use crate::ui::context::use_environment;
use crate::ui::controls::link::tool_link;
use crate::ui::panels::prose::paragraph;

/// A page to project, and its name.
type Screen = (Phrase, Route);

/// Its minutes, the suffix of its message ids, and its screens.
type Stage = (u8, &'static str, Vec<Screen>);

fn odds(name: Phrase, chapter: Chapter, set: fn(&mut OddsOptions)) -> Screen {
    let mut options = OddsOptions::predicting();
    set(&mut options);
    (name, Route::Odds(chapter, options))
}

/// The stages, and a screen for those who finish early.
fn ludus() -> (Vec<Stage>, Screen) {
    let teams = LudusOptions {
        players: Whole(2).into(),
        ending: Ending::First(5).into(),
        ..Default::default()
    };
    let class = Route::Ludus(LudusOptions::for_a_class());
    let pasted = odds(say!("paste-throws"), Chapter::Game, |options| {
        options.game = OddsOptions::pasting().game
    });
    let oratio = Virtue::named("Oratio")
        .map(|oratio| (say!("screen-oratio"), Route::Virtue(oratio, OddsOptions::predicting())));
    let piles = odds(say!("screen-piles"), Chapter::Throws, |options| options.piles = true.into());
    let hundred = odds(say!("screen-hundred"), Chapter::Simulate, |options| {
        options.throws = Whole(100).into()
    });
    let chapter = |name, chapter| odds(name, chapter, |_| {});
    let stages = vec![
        (
            7,
            "play",
            vec![
                (say!("history-title"), Route::History),
                (say!("screen-teams"), Route::Ludus(teams)),
            ],
        ),
        (
            8,
            "dice",
            vec![
                (say!("live-class"), Route::LastClass),
                (say!("screen-class"), class),
                chapter(say!("chart-throws"), Chapter::Game),
                pasted,
            ],
        ),
        (10, "count", vec![chapter(say!("screen-throws"), Chapter::Throws), piles]),
        (
            10,
            "spell",
            oratio.into_iter().chain([chapter(say!("screen-points"), Chapter::Points)]).collect(),
        ),
        (5, "simulate", vec![hundred, chapter(say!("screen-million"), Chapter::Simulate)]),
        (5, "fair", vec![chapter(say!("screen-symbolism"), Chapter::Symbolism)]),
    ];
    (
        stages,
        odds(say!("screen-four-dice"), Chapter::Sampling, |options| options.dice = Whole(4).into()),
    )
}

fn rithmomachia() -> (Vec<Stage>, Screen) {
    let lessons = |lessons: &[Lesson]| {
        let screen = |&lesson: &Lesson| {
            (say!(format!("screen-{}", lesson.id())), Route::Lesson(lesson, Default::default()))
        };
        lessons.iter().map(screen).collect()
    };
    let puzzles = PuzzleOptions {
        topic: Topic::Assault.into(),
        grade: Grade::Easy.into(),
        ..Default::default()
    };
    let battle = BattleOptions {
        victory: Victory::Corpore { count: 2 }.into(),
        position: Position::forward().into(),
        opponent: Opponent::Human.into(),
        ..Default::default()
    };
    let stages = vec![
        (5, "armies", vec![(say!("screen-numbers"), Route::Armies(Default::default()))]),
        (
            12,
            "capture",
            lessons(&[Lesson::Moving, Lesson::Assault, Lesson::Meeting, Lesson::Ambush]),
        ),
        (8, "reckon", vec![(say!("screen-puzzles"), Route::Puzzles(puzzles))]),
        (8, "battle", vec![(say!("screen-battle"), Route::Battle(battle))]),
        (9, "means", lessons(&[Lesson::Arithmetic, Lesson::Geometric, Lesson::Harmonic])),
        (3, "music", vec![(say!("screen-music"), Route::Music(Default::default()))]),
    ];
    (stages, (say!("screen-editor"), Route::Editor(Default::default())))
}

#[derive(Properties, PartialEq)]
struct Props {
    screens: Vec<Screen>,
}

#[function_component]
fn Screens(Props { screens }: &Props) -> Html {
    let offers_live = use_environment().offers_live();
    let offered = screens.iter().filter(|(_, route)| offers_live || !route.is_live()).cloned();
    html! { <div class="row">for (name, route) in offered { {tool_link("forward", name, route)} }</div> }
}

pub(super) fn plan(game: GameKind) -> Html {
    let (stages, further) = match game {
        GameKind::Ludus => ludus(),
        GameKind::Rithmomachia => rithmomachia(),
    };
    html! {
        <div class="stack plan">
            {paragraph(say!(format!("class-{}-aim", game.id())))}
            {paragraph(say!(format!("class-{}-needs", game.id())))}
            <ol class="stages">
                for (minutes, id, screens) in stages {
                    <li>
                        <span class="minutes">{say!("stage-minutes", minutes = minutes)}</span>
                        <div>
                            <h2>{say!(format!("stage-{id}"))}</h2>
                            {paragraph(say!(format!("stage-{id}-told")))}
                            <Screens {screens} />
                        </div>
                    </li>
                }
            </ol>
            <div>{paragraph(say!(format!("class-{}-further", game.id())))}<Screens screens={vec![further]} /></div>
        </div>
    }
}
