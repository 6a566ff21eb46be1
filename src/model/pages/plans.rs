//! The plan of each lesson for a class, stage by stage.

use crate::choice::Choice;
use crate::learn::Lesson;
use crate::ludus::{Ending, Virtue};
use crate::record::Opponent;
use crate::rithmomachia::Rules;
use crate::route::{
    Address, BattleOptions, Chapter, CommonOptions, LudusOptions, OddsOptions, Plan, Route,
    Section, Whole,
};
use crate::text::{Phrase, say};

/// A page, and its name.
pub type Screen = (Phrase, Route);

pub struct Stage {
    pub minutes: u8,
    /// The suffix of its message ids.
    pub id: &'static str,
    /// Pupils open its screens on their own devices. Otherwise the teacher projects them.
    pub is_for_pupils: bool,
    pub screens: Vec<Screen>,
}

fn projected(minutes: u8, id: &'static str, screens: Vec<Screen>) -> Stage {
    Stage { minutes, id, is_for_pupils: false, screens }
}

fn for_pupils(minutes: u8, id: &'static str, screens: Vec<Screen>) -> Stage {
    Stage { is_for_pupils: true, ..projected(minutes, id, screens) }
}

fn odds(name: Phrase, chapter: Chapter) -> Screen {
    (name, Route::Odds(chapter, OddsOptions::predicting()))
}

fn race_to(virtues: u8) -> LudusOptions {
    LudusOptions {
        players: Whole(2).into(),
        ending: Ending::First(virtues).into(),
        ..Default::default()
    }
}

fn lessons(lessons: &[Lesson]) -> Vec<Screen> {
    let screen = |&lesson: &Lesson| {
        (say!(format!("screen-{}", lesson.id())), Route::Lesson(lesson, Default::default()))
    };
    lessons.iter().map(screen).collect()
}

/// A quarter of an hour that stands by itself.
pub fn starter(plan: Plan) -> Stage {
    let (id, screens) = match plan {
        Plan::Chances => {
            let game = LudusOptions { judge: true.into(), ..race_to(3) };
            ("starter-ludus", vec![(say!("screen-judged"), Route::Ludus(game))])
        }
        Plan::Captures => (
            "starter-rithmomachia",
            vec![(say!("screen-first"), Route::Battle(BattleOptions::first()))],
        ),
        Plan::Means => {
            ("starter-means", vec![(say!("screen-numbers"), Route::Armies(Default::default()))])
        }
    };
    for_pupils(15, id, screens)
}

/// They take 45 minutes together.
pub fn stages(plan: Plan) -> Vec<Stage> {
    match plan {
        Plan::Chances => chances(),
        Plan::Captures => captures(),
        Plan::Means => means(),
    }
}

fn chances() -> Vec<Stage> {
    let story = vec![
        (say!("history-title"), Route::History),
        (say!("screen-teams"), Route::Ludus(race_to(5))),
    ];
    let pasted = OddsOptions { game: OddsOptions::pasting().game, ..OddsOptions::predicting() };
    let dice = vec![
        (say!("live-class"), Route::LastClass),
        (say!("screen-class"), Route::Ludus(LudusOptions::for_a_class())),
        odds(say!("chart-throws"), Chapter::Game),
        (say!("paste-throws"), Route::Odds(Chapter::Game, pasted)),
    ];
    let piles = Route::Odds(
        Chapter::Throws,
        OddsOptions { piles: true.into(), ..OddsOptions::predicting() },
    );
    let oratio = Virtue::named("Oratio")
        .map(|oratio| (say!("screen-oratio"), Route::Virtue(oratio, OddsOptions::predicting())));
    vec![
        projected(8, "play", story),
        projected(10, "dice", dice),
        for_pupils(
            12,
            "count",
            vec![odds(say!("screen-throws"), Chapter::Throws), (say!("screen-piles"), piles)],
        ),
        for_pupils(
            10,
            "spell",
            oratio.into_iter().chain([odds(say!("screen-points"), Chapter::Points)]).collect(),
        ),
        projected(5, "fair", vec![odds(say!("screen-symbolism"), Chapter::Symbolism)]),
    ]
}

fn captures() -> Vec<Stage> {
    let battle =
        BattleOptions { opponent: Opponent::Human.into(), ..BattleOptions::fair(Rules::default()) };
    vec![
        projected(5, "armies", vec![(say!("screen-numbers"), Route::Armies(Default::default()))]),
        for_pupils(
            18,
            "capture",
            lessons(&[Lesson::Moving, Lesson::Assault, Lesson::Meeting, Lesson::Ambush]),
        ),
        for_pupils(
            10,
            "reckon",
            vec![(say!("screen-editor"), Route::setting_up(Default::default()))],
        ),
        for_pupils(12, "battle", vec![(say!("screen-battle"), Route::Battle(battle))]),
    ]
}

fn means() -> Vec<Stage> {
    vec![
        projected(5, "guess", Vec::new()),
        for_pupils(
            18,
            "means",
            lessons(&[Lesson::Arithmetic, Lesson::Geometric, Lesson::Harmonic]),
        ),
        for_pupils(
            15,
            "middle",
            vec![(say!("screen-rows"), Route::Progressions(Default::default()))],
        ),
        projected(7, "music", vec![(say!("screen-music"), Route::Music(Default::default()))]),
    ]
}

/// What pupils do on their own devices, the starter first.
pub fn pupils_stages(plan: Plan) -> impl Iterator<Item = Stage> {
    [starter(plan)].into_iter().chain(stages(plan)).filter(|stage| stage.is_for_pupils)
}

/// The one link that pupils get. No link leads from it to the teachers' pages, which have the answers.
pub fn pupils_address(plan: Plan) -> Address {
    let used: Vec<_> = pupils_stages(plan)
        .flat_map(|stage| stage.screens)
        .map(|(_, route)| route.section())
        .collect();
    let pages: Vec<Section> =
        Section::all().filter(|&section| used.contains(&Some(section))).collect();
    Address::new(
        Route::Class(plan),
        CommonOptions { embed: true.into(), pages: pages.into(), ..Default::default() },
    )
}
