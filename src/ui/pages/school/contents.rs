//! The contents of the course: the lessons, the skirmishes, and the way on.

use super::{holding, paragraph, section};
use crate::course::{Exercise, LESSONS, SKIRMISH};
use crate::model::battle::Scene;
use crate::model::school::Syllabus;
use crate::rithmomachia::{Piece, Shape, Side};
use crate::text::{Phrase, battle, course, say};
use crate::ui::art::icon;
use crate::ui::boards::battle::{Trim, View, diagram, piece_picture};
use crate::ui::link::{link, link_to};
use crate::ui::markup::{El, el};
use crate::ui::shell::Screen;

/// Where each chapter begins among the lessons, and where it ends.
const CHAPTERS: [(&str, usize, usize); 3] =
    [("captures", 0, 5), ("stakes", 5, 8), ("triumphs", 8, 12)];

/// The pieces that stand for each lesson. Those in lower case are Odd's.
const EMBLEMS: [&str; 12] = [
    "C8 T20 S45",
    "C6 t30",
    "T25 c25",
    "C4 t12 C8",
    "C2 c7 C4",
    "P91 p190",
    "p190 t64",
    "t64 t56 s28",
    "C2 c3 C4",
    "C4 C8 t16",
    "C6 C8 t12",
    "C4 C6 C8 t12",
];

fn emblem(pieces: &str) -> El {
    let read = |name: &str| {
        let letter = name.chars().next()?;
        let shape = Shape::ALL.into_iter().find(|s| s.letter() == letter.to_ascii_uppercase())?;
        let side = Side::ALL[usize::from(letter.is_ascii_lowercase())];
        Piece::new(side, shape, name[1..].parse().ok()?).map(piece_picture)
    };
    holding("span.members", pieces.split(' ').filter_map(read).collect())
}

fn done(label: Phrase) -> El {
    el("span.won").child(icon("check")).child(label)
}

fn lesson(syllabus: &Syllabus, place: usize) -> Option<El> {
    let (id, steps) = (LESSONS[place], syllabus.of_theme(LESSONS[place]));
    let (solved, count) = (syllabus.solved(&steps), steps.len());
    let state = match solved == count {
        true => done(say!("lesson-done")),
        false => paragraph("span.soft", say!("lesson-progress", done = solved, count = count)),
    };
    let entry = link(&format!("learn/{id}"))?
        .class_if(syllabus.next_lesson() == Some(id), "next")
        .child(el("span.folio").child((place + 1).to_string()))
        .child(el("span.about").child(paragraph("b", course::lesson(id))).child(" ").child(state))
        .child(emblem(EMBLEMS[place]));
    Some(el("li").child(entry))
}

fn skirmish(syllabus: &Syllabus, skirmish: &Exercise) -> Option<El> {
    let (game, view) =
        (&skirmish.game, View { upright: false, facing: Side::Even, trim: Trim::Bare });
    let count = game.position().pieces().count();
    let scene = Scene::of(game.position().clone(), game.rules());
    let won = syllabus.progress.has(&skirmish.id).then(|| done(say!("skirmish-won")));
    let card = link_to(Syllabus::skirmish_address(skirmish))?
        .child(diagram(&scene, view, say!("skirmish-pieces", count = count)))
        .child(paragraph("h3", say!(skirmish.id.clone())).child(" ").child(won))
        .child(paragraph("p", battle::victory(game.victory())))
        .child(paragraph("p.soft", say!(format!("opponent-{}", skirmish.grade))));
    Some(el("li").child(card))
}

fn further(route: &str, id: &str) -> Option<El> {
    let card = link(route)?
        .child(paragraph("h3", say!(format!("further-{id}"))))
        .child(paragraph("p.soft", say!(format!("further-{id}-about"))));
    Some(el("li").child(card))
}

pub(super) fn screen(syllabus: &Syllabus) -> Screen {
    let begin = syllabus.next_lesson().and_then(|next| {
        let label = match syllabus.solved(&syllabus.of_theme(LESSONS[0])) {
            0 if next == LESSONS[0] => say!("learn-begin"),
            _ => say!("learn-resume", lesson = course::lesson(next)),
        };
        Some(link(&format!("learn/{next}"))?.class("primary").child(label))
    });
    let mut parts = Vec::new();
    for (name, first, end) in CHAPTERS {
        let lessons = (first..end).filter_map(|place| lesson(syllabus, place)).collect();
        let heading = paragraph("h2", say!(format!("learn-chapter-{name}")));
        parts.push(el("section").child(heading).child(holding("ol.lessons", lessons)));
    }
    let skirmishes: Vec<El> =
        syllabus.of_theme(SKIRMISH).iter().filter_map(|game| skirmish(syllabus, game)).collect();
    if !skirmishes.is_empty() {
        let list = holding("ul.plates", skirmishes);
        // Someone who has had every lesson comes back for these.
        let place = if begin.is_some() { parts.len() } else { 0 };
        parts.insert(place, section(say!("skirmishes"), say!("skirmishes-about")).child(list));
    }
    let ways = [("puzzles", "puzzles"), ("rithmomachia", "game"), ("editor", "editor")];
    let ways: Vec<El> = ways.iter().filter_map(|(route, id)| further(route, id)).collect();
    if !ways.is_empty() {
        let heading = paragraph("h2", say!("further"));
        parts.push(el("section").child(heading).child(holding("ul.plates.worded", ways)));
    }
    let lead = if begin.is_some() { say!("learn-lead") } else { say!("learn-finished") };
    let content = el("div.stack")
        .child(paragraph("p.lead", lead))
        .child(begin)
        .child(syllabus.is_partial.then(|| paragraph("p.problem", say!("progress-unreadable"))))
        .child(holding("div.stack", parts));
    Screen::document(say!("learn-title"), content)
}
