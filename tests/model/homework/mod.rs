//! Homework, from the teacher's link to the table of receipts.

mod doing;
mod marking;
mod receipts;
mod setting;

use std::rc::Rc;

use cloister::homework::worksheet::Wanted;
use cloister::model::pages::homework::{Homework, Opened};
use cloister::model::{Action, DrillAction, HomeworkAction, Input, OddsAction, Page};

use crate::model::tab::{Computer, Tab};

fn open(computer: &Rc<Computer>, address: &str) -> Tab {
    let mut tab = Tab::open(computer, address);
    tab.wait();
    tab
}

fn page(tab: &Tab) -> &Homework {
    let Page::Homework(page) = &tab.model.page else { panic!("not at a pupil's homework") };
    page
}

fn sign(tab: &mut Tab, name: &str) {
    tab.act(HomeworkAction::TypeName(name.into()));
    tab.act(HomeworkAction::ConfirmName);
}

/// A pupil who has given their name, on a computer of their own.
fn pupil(name: &str, address: &str) -> Tab {
    let mut tab = open(&Computer::new(), address);
    sign(&mut tab, name);
    tab
}

fn go(tab: &mut Tab, task: Option<usize>) {
    tab.act(Action::Go(page(tab).route(task)));
    tab.wait();
}

fn right_answer(wanted: &Wanted) -> String {
    match wanted {
        Wanted::Count(count) => count.to_string(),
        Wanted::About(exact) => format!("{exact:.0}"),
        Wanted::Quotient(exact) => format!("{exact:.5}"),
        Wanted::Numbers(lists) => lists[0].iter().map(|number| format!("{number} ")).collect(),
        Wanted::Choice(_, place) => place.to_string(),
    }
}

/// Solves what is left of a task.
fn solve(tab: &mut Tab, task: usize) {
    while !page(tab).standings[task].is_solved() {
        let before = page(tab).standings[task].solved;
        go(tab, Some(task));
        match page(tab).opened.clone() {
            Opened::Drill(..) => {
                while let Opened::Drill(_, drill) = &page(tab).opened
                    && !drill.attempt.is_solved()
                {
                    tab.act(DrillAction::Input(Input::Play(drill.attempt.best().unwrap())));
                    tab.wait();
                }
            }
            Opened::Sheet(_, answering) => {
                for (number, question) in answering.sheet.questions.iter().enumerate() {
                    for (index, blank) in question.blanks.iter().enumerate() {
                        tab.act(HomeworkAction::Type(number, index, right_answer(&blank.wanted)));
                    }
                    tab.act(HomeworkAction::Check(number));
                }
            }
            Opened::Odds(..) => (0..2).for_each(|_| tab.act(OddsAction::Predict(1))),
            Opened::List => panic!("task {task} does not open"),
        }
        assert!(page(tab).standings[task].solved > before, "{}", page(tab).tasks[task].id);
    }
}

fn solve_all(tab: &mut Tab) {
    (0..page(tab).tasks.len()).for_each(|task| solve(tab, task));
}

/// The parts solved, the tries and the hints of each task.
fn standings(tab: &Tab) -> Vec<(usize, u32, u32)> {
    page(tab).standings.iter().map(|own| (own.solved, own.tries, own.hints)).collect()
}
