//! Lessons, puzzles and the editor, touch by touch.

use std::rc::Rc;

use cloister::model::pages::battle::Input;
use cloister::model::pages::editor::EditorAction;
use cloister::model::pages::learn::{Drill, DrillAction};
use cloister::model::{Action, Device, Page};
use cloister::rithmomachia::{Piece, Side};
use cloister::route::{Route, Theme};
use cloister::scene::Touch;

use crate::tab::{Computer, Tab};

fn open(computer: &Rc<Computer>, address: &str) -> Tab {
    let mut tab = Tab::open(computer, address);
    tab.wait();
    tab
}

fn touch(tab: &mut Tab, squares: &str) {
    for square in squares.split(' ') {
        let touch = Touch::Tap(square.parse().unwrap());
        match tab.model.page {
            Page::Editor(_) => tab.act(EditorAction::Board(touch)),
            _ => tab.act(DrillAction::Input(Input::Board(touch))),
        }
    }
}

fn drill(tab: &Tab) -> &Drill {
    let Page::Drill(drill) = &tab.model.page else { panic!("not an exercise") };
    drill
}

#[test]
fn a_lesson_goes_on_at_its_first_open_step() {
    let computer = Computer::new();
    computer.write("cloister:progress", include_str!("../fixtures/v1/progress.txt"));
    let mut tab = open(&computer, "learn/assault");
    assert_eq!(drill(&tab).attempt.exercise.id, "assault-2");
    touch(&mut tab, "e4 e7 e12");
    assert_eq!(drill(&open(&computer, "learn/assault")).attempt.exercise.id, "assault-3");
    assert_eq!(drill(&open(&computer, "learn/assault?step=1")).attempt.exercise.id, "assault-1");
}

#[test]
fn progress_that_cannot_be_read_is_kept_and_new_progress_is_saved_beside_it() {
    for stored in ["Cloister progress 2\nmoving-1\n", "\0\0"] {
        let computer = Computer::new();
        computer.write("cloister:progress", stored);
        touch(&mut open(&computer, "learn/moving"), "d6 d7");
        assert_eq!(computer.read("cloister:progress").as_deref(), Some(stored));
        assert_eq!(drill(&open(&computer, "learn/moving")).attempt.exercise.id, "moving-2");
    }
}

#[test]
fn a_kiosk_stores_nothing_and_forgets_its_visitor() {
    let computer = Computer::new();
    let mut tab = open(&computer, "learn/moving?kiosk=60");
    touch(&mut tab, "d6 d7");
    assert!(drill(&tab).attempt.is_solved() && computer.keys().is_empty());
    tab.act(Action::VisitorArrived);
    tab.wait();
    assert_eq!(drill(&tab).attempt.exercise.id, "moving-1");
}

#[test]
fn a_puzzle_does_not_mark_its_answer() {
    let mut tab = open(
        &Computer::new(),
        "puzzles/own?position=C6d5,C8a7/T30d11,T16a11/-/-/even&victory=corpore-1",
    );
    assert!(drill(&tab).scene().victims.is_empty());
    touch(&mut tab, "a7");
    assert!(drill(&tab).scene().targets.iter().all(|target| !target.attacks));
    assert!(drill(&tab).choices().is_empty());
}

#[test]
fn puzzles_are_chosen_by_topic_and_grade() {
    let tab = open(&Computer::new(), "puzzles?topic=siege&theme=dark&grade=2");
    let (Page::Puzzles(syllabus), Route::Puzzles(options)) =
        (&tab.model.page, &tab.model.address.route)
    else {
        panic!("not the puzzles")
    };
    let chosen = syllabus.puzzles(options);
    assert!(!chosen.is_empty() && chosen.iter().all(|p| p.theme == "siege" && p.grade == 2));
    assert_eq!((tab.model.cx.settings.theme, tab.model.notices().len()), (Theme::Dark, 0));
}

#[test]
fn a_bad_option_is_named_and_the_page_still_opens() {
    let addresses = [
        "learn/siege?step=0",
        "puzzles?grade=9",
        "puzzles/nothing",
        "puzzles/own?position=start&victory=magna",
        "editor?position=Z1",
        "review?game=gone",
        "numbers?piece=even-T21",
        "numbers/progressions?kind=cubic",
        "numbers/progressions?number=1",
    ];
    for address in addresses {
        let tab = open(&Computer::new(), address);
        assert!(
            !matches!(tab.model.address.route, Route::Missing(_)) && tab.model.notices().len() == 1,
            "{address}"
        );
    }
}

#[test]
fn the_editor_places_moves_captures_and_undoes() {
    let mut tab = open(&Computer::new(), "editor");
    let written = |tab: &Tab| match &tab.model.address.route {
        Route::Editor(options) => options.edited_position().to_string(),
        other => panic!("{other:?} is not the editor"),
    };
    let twins: Vec<Piece> = Piece::army(Side::Even).filter(|piece| piece.number() == 4).collect();
    for (piece, square) in [(twins[1], "a1"), (twins[1], "b1")] {
        tab.act(EditorAction::Take(piece));
        touch(&mut tab, square);
    }
    touch(&mut tab, "a1 h9");
    assert_eq!(written(&tab), "C4b1,C4h9/-/-/-/even");
    touch(&mut tab, "b1");
    tab.act(EditorAction::Remove { as_prisoner: true });
    assert_eq!(written(&tab), "C4h9/-/-/C4/even");
    tab.act(EditorAction::Take(twins[1]));
    touch(&mut tab, "c3");
    assert_eq!(written(&tab), "C4c3,C4h9/-/-/-/even");
    tab.act(EditorAction::Clear);
    tab.act(EditorAction::Undo);
    assert_eq!(written(&tab), "C4c3,C4h9/-/-/-/even");
}

#[test]
fn a_set_puzzle_is_for_the_side_that_the_teacher_chose() {
    let solver = |options: &str| {
        let address = format!("puzzles/own?position=C8d7,T20b5/T16d11,C5b10/-/-/{options}");
        drill(&open(&Computer::new(), &address)).attempt.solver()
    };
    assert_eq!(solver("even"), Side::Even);
    assert_eq!(solver("even&side=odd"), Side::Odd);
    assert_eq!(solver("odd"), Side::Odd);
    assert_eq!(solver("even&utm_source=x"), Side::Even);
}

#[test]
fn the_teachers_side_follows_the_first_turn() {
    for given in ["", "&side=even"] {
        let mut tab =
            open(&Computer::new(), &format!("editor?position=C8d7/T16d11/-/-/even{given}"));
        tab.act(EditorAction::ToPlay(Side::Odd));
        let Route::Editor(options) = &tab.model.address.route else { panic!("not the editor") };
        assert_eq!(options.of_editor().draft().record.side, Side::Odd, "{given}");
    }
}

#[test]
fn the_hint_of_a_hard_defence_names_the_threat() {
    let mut tab = open(&Computer::new(), "puzzles/defence-30f05");
    tab.act(DrillAction::Hint);
    tab.act(DrillAction::Hint);
    assert!(tab.status().contains("by force"), "{}", tab.status());
}
