//! Homework, from the teacher's link to the table of receipts.

mod doing;
mod marking;
mod naming;
mod platforms;
mod receipts;
mod setting;

use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use cloister::homework::Register;
use cloister::homework::worksheet::Wanted;
use cloister::model::pages::homework::{Answering, Homework, Inbox, Opened};
use cloister::model::{
    Action, DrillAction, Enrolment, HomeworkAction, InboxAction, Input, OddsAction, Page,
};

use crate::model::tab::{Computer, Course, Tab};

/// A computer that does not draw the same random numbers as the last.
pub fn device() -> Rc<Computer> {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let computer = Computer::new();
    computer.pass(COUNT.fetch_add(10_000, Ordering::Relaxed));
    computer
}

pub fn open(computer: &Rc<Computer>, address: &str) -> Tab {
    let mut tab = Tab::open(computer, address);
    tab.wait();
    tab
}

pub fn page(tab: &Tab) -> &Homework {
    let Page::Homework(page) = &tab.model.page else { panic!("not at a pupil's homework") };
    page
}

pub fn sign(tab: &mut Tab, name: &str) {
    tab.act(HomeworkAction::TypeName(name.into()));
    tab.act(HomeworkAction::ConfirmName);
}

/// A pupil who has given their name, on a computer of their own.
fn pupil(name: &str, address: &str) -> Tab {
    let mut tab = open(&device(), address);
    sign(&mut tab, name);
    tab
}

pub fn go(tab: &mut Tab, task: Option<usize>) {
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
pub fn solve(tab: &mut Tab, task: usize) {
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

/// Launches the package from a course, as Ada.
pub fn launch(computer: &Rc<Computer>, course: &Rc<Course>, address: &str) -> Tab {
    launch_as(computer, course, address, "Lovelace, Ada", false)
}

fn launch_as(
    computer: &Rc<Computer>,
    course: &Rc<Course>,
    address: &str,
    name: &str,
    is_looking: bool,
) -> Tab {
    let held = course.record.borrow().clone();
    let (id, name, launched) = ("17".into(), name.into(), Some(held.clone()));
    let enrolment = Enrolment { id, name, is_looking, held, launched };
    computer.platform.replace(Some((course.clone(), enrolment)));
    open(computer, address)
}

/// The teacher's table for some receipts.
pub fn paste(options: &str, text: &str) -> Tab {
    let mut tab = open(&Computer::new(), &format!("teach/receipts?{options}"));
    tab.act(InboxAction::Paste(text.into()));
    tab
}

pub fn inbox(tab: &Tab) -> &Inbox {
    let Page::Inbox(inbox) = &tab.model.page else { panic!("not at the receipts") };
    inbox
}

fn faults(register: &Register) -> Vec<String> {
    register.faults.iter().map(|fault| fault.plain()).collect()
}

pub fn answering(tab: &Tab) -> &Answering {
    let Opened::Sheet(_, answering) = &page(tab).opened else { panic!("not at a worksheet") };
    answering
}

/// The parts solved, the tries and the hints of each task.
fn standings(tab: &Tab) -> Vec<(usize, u32, u32)> {
    page(tab).standings.iter().map(|own| (own.solved, own.tries, own.hints)).collect()
}
