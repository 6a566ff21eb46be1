//! The teaching pages as the model holds them, with a device in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use cloister::model::battle::Input;
use cloister::model::school::{Drill, Editor, SchoolAction, SchoolPage};
use cloister::model::{Action, Address, Device, Effect, Model, Page, Viewport};
use cloister::rithmomachia::{Piece, Side};

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Device for Memory {
    fn now(&self) -> u64 {
        0
    }
    fn random(&self) -> u64 {
        0
    }
    fn languages(&self) -> Vec<String> {
        Vec::new()
    }
    fn reduced_motion(&self) -> bool {
        false
    }
    fn base_url(&self) -> String {
        String::new()
    }
    fn read(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }
    fn write(&self, key: &str, text: &str) -> bool {
        self.0.borrow_mut().insert(key.into(), text.into());
        true
    }
    fn erase(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

fn act(model: &mut Model, action: impl Into<Action>) {
    for effect in model.update(action.into()) {
        if let Effect::Fetch(path, fetched) = effect {
            act(model, fetched(std::fs::read_to_string(format!("static/{path}")).ok()));
        }
    }
}

fn open(device: &Rc<Memory>, address: &str) -> Model {
    let mut model =
        Model::new(device.clone(), Viewport { width: 1366, height: 768, framed: false });
    act(&mut model, Action::Arrive(Address::parse(address), None));
    model
}

fn touch(model: &mut Model, squares: &str) {
    for square in squares.split(' ') {
        act(model, SchoolAction::Board(Input::Touch(square.parse().unwrap())));
    }
}

fn page(model: &Model) -> &SchoolPage {
    let Page::School(page) = &model.page else { panic!("not a teaching page") };
    page
}

fn drill(model: &Model) -> &Drill {
    let SchoolPage::Drill(drill) = page(model) else { panic!("not an exercise") };
    drill
}

#[test]
fn a_lesson_goes_on_at_its_first_open_step() {
    let device = Rc::<Memory>::default();
    device.write("cloister:progress", include_str!("../fixtures/v1/progress.txt"));
    let mut model = open(&device, "learn/assault");
    assert_eq!(drill(&model).attempt.exercise.id, "assault-2");
    touch(&mut model, "e4 e7 e12");
    assert_eq!(drill(&open(&device, "learn/assault")).attempt.exercise.id, "assault-3");
    assert_eq!(drill(&open(&device, "learn/assault?step=1")).attempt.exercise.id, "assault-1");
}

#[test]
fn progress_that_cannot_be_read_is_kept_and_new_progress_is_saved_beside_it() {
    for stored in ["Cloister progress 2\nmoving-1\n", "\0\0"] {
        let device = Rc::<Memory>::default();
        device.write("cloister:progress", stored);
        touch(&mut open(&device, "learn/moving"), "d6 d7");
        assert_eq!(device.read("cloister:progress").as_deref(), Some(stored));
        assert_eq!(drill(&open(&device, "learn/moving")).attempt.exercise.id, "moving-2");
    }
}

#[test]
fn a_kiosk_stores_nothing_and_forgets_its_visitor() {
    let device = Rc::<Memory>::default();
    let mut model = open(&device, "learn/moving?kiosk=60");
    touch(&mut model, "d6 d7");
    assert!(drill(&model).attempt.is_solved() && device.keys().is_empty());
    act(&mut model, Action::Wake);
    assert_eq!(drill(&model).attempt.exercise.id, "moving-1");
}

#[test]
fn a_puzzle_does_not_mark_its_answer() {
    let mut model = open(
        &Rc::default(),
        "puzzles/own?position=C6d5,C8a7/T30d11,T16a11/-/-/even&victory=corpore-1",
    );
    assert!(drill(&model).scene().victims.is_empty());
    touch(&mut model, "a7");
    assert!(drill(&model).scene().targets.iter().all(|target| !target.attacks));
    assert!(drill(&model).choices(&model.address).is_empty());
}

#[test]
fn a_theme_of_puzzles_and_a_theme_of_colours_do_not_clash() {
    let model = open(&Rc::default(), "puzzles?theme=siege&theme=dark&grade=2");
    let SchoolPage::Puzzles(syllabus) = page(&model) else { panic!("not the puzzles") };
    let chosen = syllabus.puzzles(&model.address);
    assert!(!chosen.is_empty() && chosen.iter().all(|p| p.theme == "siege" && p.grade == 2));
    assert_eq!((model.cx.settings.theme, model.cx.notices.len()), ("dark", 0));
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
        let model = open(&Rc::default(), address);
        assert!(matches!(model.page, Page::School(_)) && model.cx.notices.len() == 1, "{address}");
    }
}

#[test]
fn the_editor_places_moves_captures_and_undoes() {
    let mut model = open(&Rc::default(), "editor");
    let written = |model: &Model| Editor::position(&model.address).to_string();
    let twins: Vec<Piece> = Piece::army(Side::Even).filter(|piece| piece.number() == 4).collect();
    for (piece, square) in [(twins[1], "a1"), (twins[1], "b1")] {
        act(&mut model, SchoolAction::Take(piece));
        touch(&mut model, square);
    }
    touch(&mut model, "a1 h9");
    assert_eq!(written(&model), "C4b1,C4h9/-/-/-/even");
    touch(&mut model, "b1");
    act(&mut model, SchoolAction::Remove(true));
    assert_eq!(written(&model), "C4h9/-/-/C4/even");
    act(&mut model, SchoolAction::Take(twins[1]));
    touch(&mut model, "c3");
    assert_eq!(written(&model), "C4c3,C4h9/-/-/-/even");
    act(&mut model, SchoolAction::Lay(""));
    act(&mut model, SchoolAction::Undo);
    assert_eq!(written(&model), "C4c3,C4h9/-/-/-/even");
}
