//! A step of a lesson, or a puzzle.

use super::{desk, holding, paragraph};
use crate::course::{Aim, Attempt, Exercise, LESSONS};
use crate::engine::proof::Goal;
use crate::model::school::{Drill, SchoolAction, Series, Syllabus};
use crate::model::{Address, Layout, Model};
use crate::rithmomachia::{Rules, Side, Victory};
use crate::text::{Phrase, battle, course, say};
use crate::ui::art::icon;
use crate::ui::controls::{choices, tool};
use crate::ui::link::link_to;
use crate::ui::markup::{El, el};
use crate::ui::panels::tray::prisoners;
use crate::ui::shell::Screen;

/// A button for each step of the lesson.
fn steps(syllabus: &Syllabus, lesson: &str, current: usize) -> El {
    let mut buttons = Vec::new();
    for (place, step) in syllabus.of_theme(lesson).into_iter().enumerate() {
        let done = syllabus.progress.has(&step.id);
        let button = el("button")
            .class_if(done, "done")
            .attr_if(place == current, "aria-current", "step")
            .label(say!("lesson-step", number = place + 1, done = done))
            .on_click(SchoolAction::Show(place).into());
        buttons.push(button.child(el("span.bead")));
    }
    holding("div.stations", buttons)
}

/// The victory and the prisoners, unless the task is just to take a piece.
fn terms(attempt: &Attempt) -> Option<El> {
    let (position, victory) = (attempt.shown.position(), attempt.game.victory());
    let start = attempt.exercise.game.position();
    let defends = attempt.exercise.aim == Aim::Prove(Goal::Hold);
    let contender = if defends { !attempt.solver() } else { attempt.solver() };
    let tray = |side: Side| {
        let matters = side == contender || start.prisoners(side).next().is_some();
        let mut standing = el("p").child(paragraph("b", battle::side(side)));
        for measure in battle::progress(position, victory, side) {
            standing = standing.child(paragraph("span", measure));
        }
        matters.then(|| el("div.held-by").child(standing).child(prisoners(position, victory, side)))
    };
    (victory != Victory::Corpore { count: 1 }).then(|| {
        el("div.stakes")
            .child(paragraph("p", battle::victory(victory)))
            .child(tray(attempt.solver()))
            .child(tray(!attempt.solver()))
    })
}

pub(super) fn screen(model: &Model, drill: &Drill) -> Screen {
    let Exercise { id, theme, grade, game, .. } = &drill.attempt.exercise;
    let (rubric, title, beads, list) = match &drill.series {
        Series::Lesson(syllabus, step) => {
            let number = LESSONS.iter().position(|lesson| lesson == theme).unwrap_or_default() + 1;
            let rubric = say!("lesson-number", number = number, count = LESSONS.len());
            let list = (Address::parse("learn"), say!("all-lessons"));
            (rubric, course::lesson(theme), Some(steps(syllabus, theme, *step)), Some(list))
        }
        Series::Puzzles(_) => {
            let list = (Syllabus::puzzle_address("", &model.address), say!("all-puzzles"));
            (course::grade(*grade), course::topic(theme), None, Some(list))
        }
        Series::Own => (say!("rithmomachia"), say!("puzzle-own"), None, None),
    };
    let head = el("div.head")
        .child(el("div").child(paragraph("p.caps", rubric)).child(paragraph("h2", title.clone())))
        .child(beads);
    let other_moves = (game.rules() != Rules::default()).then(|| say!("puzzle-renaissance"));
    let teaching = other_moves.into_iter().fold(drill.teaching(), Phrase::then);
    // On a phone the prisoners stand beside the board, where there is room to spare.
    let mut stakes = terms(&drill.attempt);
    let beside = stakes.take_if(|_| model.viewport.layout() == Layout::Tall);
    let words = desk::words().child(paragraph("p.teaching", teaching)).child(stakes);

    let offered = drill.choices(&model.address);
    let may_hint = !drill.attempt.is_solved() && !drill.attempt.awaits_answer();
    let hint = tool("hint", say!("hint"), may_hint.then(|| SchoolAction::Hint.into()));
    let actions = el("div.actions")
        .child(hint.class_if(!offered.is_empty(), "wordless"))
        .child(choices(offered).attr_if(drill.attempt.is_solved(), "data-beckons", ""));
    let panel = el("div.desk").child(head).child(words).child(actions);

    let list = list.and_then(|(address, label)| {
        let link = link_to(address)?.class("quiet").child(icon("list"));
        Some(desk::bar_tool(model, link.child(paragraph("span", label))))
    });
    let main = desk::main(model, drill.scene(), drill.attempt.solver(), drill.is_open(), panel);
    // A new board for each step starts the keyboard on one of its pieces.
    let main = main.key(id.clone()).child(beside);
    Screen::board(title, drill.status(), list.into_iter().collect(), main)
}
