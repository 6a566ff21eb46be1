//! The lessons, the skirmishes, and the way on.

use yew::prelude::*;

use crate::choice::Choice;
use crate::learn::{Exercise, Lesson};
use crate::model::pages::learn::Syllabus;
use crate::model::skirmish_route;
use crate::rithmomachia::{Piece, Rules, Shape, Side};
use crate::route::{BattleOptions, PuzzleOptions, Route};
use crate::text::{Phrase, battle, learn, say};
use crate::ui::art::{icon, view_box};
use crate::ui::boards::battle::board::diagram;
use crate::ui::boards::battle::pieces::piece_pictures;
use crate::ui::boards::battle::view::{Trim, View};
use crate::ui::context::use_environment;
use crate::ui::controls::link::{Link, button_link, text_link};
use crate::ui::panels::prose::{Section, paragraph, styled};
use crate::ui::shell::document::document;
use crate::ui::words::{Plain, space, use_plain, verbatim};

/// The end of each heading's message id, and the first lesson under it.
const CHAPTERS: [(&str, Lesson); 3] =
    [("captures", Lesson::Moving), ("stakes", Lesson::Pyramid), ("triumphs", Lesson::Arithmetic)];

/// The lessons from the first of a chapter up to the next chapter.
fn chapter(first: Lesson) -> impl Iterator<Item = Lesson> {
    let goes_on = |next: &Lesson| CHAPTERS.iter().all(|(_, begins)| begins != next);
    std::iter::successors(Some(first), move |lesson| lesson.next().filter(goes_on))
}

/// The pieces that stand for a lesson. Those in lower case are Odd's.
const fn emblems(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Moving | Lesson::FulkeMoving | Lesson::ModernMoving => "C8 T20 S45",
        Lesson::Assault | Lesson::ModernAssault => "C6 t30",
        Lesson::Meeting => "T25 c25",
        Lesson::Ambush => "C4 t12 C8",
        Lesson::Siege => "C2 c7 C4",
        Lesson::Pyramid | Lesson::FulkePyramid | Lesson::ModernPyramid => "P91 p190",
        Lesson::Ransom => "p190 t64",
        Lesson::Victories => "t64 t56 s28",
        Lesson::Arithmetic => "C2 c3 C4",
        Lesson::Geometric => "C4 C8 t16",
        Lesson::Harmonic => "C6 C8 t12",
        Lesson::Triumph => "C4 C6 C8 t12",
        Lesson::FulkeCapture => "T25 c5 T20",
        Lesson::FulkePrisoners => "T49 s49",
        Lesson::ModernCapture => "T49 c7 T42",
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub syllabus: Syllabus,
}

#[function_component]
pub fn LessonsPage(Props { syllabus }: &Props) -> Html {
    let (environment, plain, next) =
        (use_environment(), use_plain(), syllabus.progress.next_lesson());
    let begin = next.map(|next| {
        let label = match syllabus.solved(&syllabus.of_theme(next.id())) {
            0 if next.index() == 0 => say!("learn-begin"),
            _ => say!("learn-resume", lesson = learn::lesson(next.id())),
        };
        button_link("primary", label, Route::Lesson(next, Default::default()))
    });
    let has_games = environment.settings.offers(&Route::Battle(Default::default()));
    let mut skirmishes = has_games.then(|| {
        html! {
            <Section class="stack close" heading={say!("skirmishes")}>
                {paragraph(say!("skirmishes-about"))}
                <ul class="plates">{for syllabus.skirmishes(Rules::default()).map(|game| skirmish(syllabus, game, plain))}</ul>
            </Section>
        }
    });
    let mut ways = vec![
        ("puzzles", Route::Puzzles(Default::default())),
        ("game", Route::Battle(BattleOptions::full())),
        ("study", Route::Study(Default::default())),
        ("editor", Route::setting_up(Default::default())),
    ];
    ways.retain(|(_, route)| environment.settings.offers(route));
    let content = html! {
        <>
            {styled("lead", if next.is_some() { say!("learn-lead") } else { say!("learn-finished") })}
            {begin}
            if syllabus.is_partial { {styled("problem", say!("progress-unreadable"))} }
            <div class="stack">
                // Someone who has had every lesson comes back for these.
                {skirmishes.take_if(|_| next.is_none())}
                for (name, first) in CHAPTERS {
                    <Section class="" heading={say!(format!("learn-chapter-{name}"))}>
                        <ol class="lessons">{for chapter(first).map(|own| lesson(syllabus, own))}</ol>
                    </Section>
                }
                {skirmishes}
                <Section class="" heading={say!("courses")}>
                    {paragraph(say!("courses-about"))}
                    {for Lesson::taught().skip(1).map(|rules| course(syllabus, rules, has_games, plain))}
                </Section>
                if !ways.is_empty() {
                    <Section class="" heading={say!("further")}>
                        <ul class="plates worded">{for ways.into_iter().map(further)}</ul>
                    </Section>
                }
            </div>
        </>
    };
    document(say!("learn-title"), "", content)
}

/// The lessons on a further rule set. They stay folded until one is begun.
fn course(syllabus: &Syllabus, rules: Rules, has_games: bool, plain: Plain) -> Html {
    let puzzles = Route::Puzzles(PuzzleOptions { rules: rules.into(), ..Default::default() });
    html! {
        <details class="course" open={syllabus.progress.has_begun(rules)}>
            <summary>{learn::rule_set(rules)}</summary>
            <div class="stack close">
                {paragraph(say!(format!("rules-{rules}-about")))}
                <ol class="lessons">{for Lesson::course(rules).map(|own| lesson(syllabus, own))}</ol>
                if has_games {
                    <ul class="plates">{for syllabus.skirmishes(rules).map(|game| skirmish(syllabus, game, plain))}</ul>
                }
                <p class="row">
                    {text_link(say!("further-puzzles"), puzzles)}
                    {text_link(say!("rules-and-sources"), Route::RuleSet(rules))}
                </p>
            </div>
        </details>
    }
}

fn emblem(name: &str) -> Option<Piece> {
    let letter = name.chars().next()?;
    let shape =
        Shape::ALL.into_iter().find(|shape| shape.letter() == letter.to_ascii_uppercase())?;
    Piece::new(Side::ALL[usize::from(letter.is_ascii_lowercase())], shape, name[1..].parse().ok()?)
}

pub fn done(label: Phrase) -> Html {
    html! { <span class="won">{icon("check")}{label}</span> }
}

fn lesson(syllabus: &Syllabus, lesson: Lesson) -> Html {
    let steps = syllabus.of_theme(lesson.id());
    let (solved, count) = (syllabus.solved(&steps), steps.len());
    let class = classes!((syllabus.progress.next_lesson() == Some(lesson)).then_some("next"));
    html! {
        <li>
            <Link {class} to={Route::Lesson(lesson, Default::default())}>
                <span class="folio">{verbatim(lesson.number())}</span>
                <span class="about">
                    <b>{learn::lesson(lesson.id())}</b>
                    {" "}
                    if solved == count {
                        {done(say!("lesson-done"))}
                    } else {
                        <span class="soft">{say!("lesson-progress", done = solved, count = count)}</span>
                    }
                </span>
                <span class="members">{piece_pictures(emblems(lesson).split(' ').filter_map(emblem))}</span>
            </Link>
        </li>
    }
}

fn skirmish(syllabus: &Syllabus, skirmish: &Exercise, plain: Plain) -> Html {
    let (position, view) = (skirmish.game.position(), View::new(false, Side::Even, Trim::Bare));
    let name = plain(say!("skirmish-pieces", count = position.pieces().count()));
    html! {
        <li>
            <Link to={skirmish_route(skirmish)}>
                <svg viewBox={view_box(view.bounds())} role="img" aria-label={name}>{diagram(position.clone(), view)}</svg>
                <h3>
                    {say!(skirmish.id.clone())}
                    if syllabus.progress.has(&skirmish.id) { {space()}{done(say!("skirmish-won"))} }
                </h3>
                {paragraph(battle::victory(skirmish.game.victory()))}
                {styled("soft", say!(format!("opponent-{}", skirmish.grade)))}
            </Link>
        </li>
    }
}

fn further((id, to): (&str, Route)) -> Html {
    html! {
        <li>
            <Link {to}>
                <h3>{say!(format!("further-{id}"))}</h3>
                {styled("soft", say!(format!("further-{id}-about")))}
            </Link>
        </li>
    }
}
