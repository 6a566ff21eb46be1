//! Homework that a learning platform has launched.

use cloister::choice::Choice;
use cloister::homework::MOST_TASKS;
use cloister::homework::worksheet::LONGEST_ANSWER;
use cloister::learn::{Exercise, Lesson};
use cloister::model::Report;
use cloister::model::saved::Delivery;
use rand_core::{RngCore, SeedableRng};

use super::*;
use crate::model::fixture;

const LINK: &str = "homework?tasks=assault-1,worksheet-ludus,predict-throws";

fn result(course: &Course) -> (u32, bool) {
    (course.record.borrow().score, course.record.borrow().is_complete)
}

fn delivery(tab: &Tab) -> Delivery {
    page(tab).platform.unwrap().delivery
}

#[test]
fn work_goes_on_on_another_device_and_only_a_later_launch_calls_it_recorded() {
    let course = Rc::default();
    let mut tab = launch(&device(), &course, LINK);
    assert_eq!(delivery(&tab), Delivery::Idle);
    (0..2).for_each(|task| solve(&mut tab, task));
    assert_eq!((result(&course), delivery(&tab)), ((66, false), Delivery::Sent));
    let later = launch(&device(), &course, LINK);
    assert_eq!((standings(&later), delivery(&later)), (standings(&tab), Delivery::Recorded));
    course.record.borrow_mut().work.truncate(40);
    assert!(launch(&device(), &course, LINK).notices().contains("cannot be read"));
}

#[test]
fn a_result_is_not_lowered_when_the_platform_has_dropped_the_work() {
    let course = Rc::<Course>::default();
    course.record.replace(Report { work: String::new(), score: 100, is_complete: true });
    let mut tab = launch(&device(), &course, LINK);
    solve(&mut tab, 0);
    assert_eq!(
        (result(&course), page(&tab).platform.unwrap().higher_score),
        ((100, true), Some(100))
    );
}

#[test]
fn a_longer_name_from_the_platform_changes_no_figure() {
    let course = Rc::default();
    solve(&mut launch(&device(), &course, LINK), 1);
    let mut tab = launch_as(&device(), &course, LINK, "Lovelace, Ada A.", false);
    solve(&mut tab, 0);
    assert_eq!((result(&course), page(&tab).pupil().name()), ((66, false), "Lovelace, Ada A."));
}

#[test]
fn a_preview_sends_nothing_and_its_work_counts_at_the_next_launch() {
    let (computer, course) = (device(), Rc::default());
    let mut tab = launch_as(&computer, &course, LINK, "Ada", true);
    solve(&mut tab, 0);
    assert_eq!((course.record.take(), delivery(&tab)), (Report::default(), Delivery::Unrecorded));
    assert!(page(&tab).receipt().is_some());
    launch(&computer, &course, LINK);
    assert_eq!(result(&course), (33, false));
}

#[test]
fn work_that_never_arrived_is_sent_at_the_next_launch() {
    let (computer, course) = (device(), Rc::<Course>::default());
    let mut tab = launch(&computer, &course, LINK);
    course.outage.set(Some(true));
    solve_all(&mut tab);
    assert_eq!((result(&course), delivery(&tab)), ((0, false), Delivery::Sent));
    course.outage.set(None);
    launch(&computer, &course, LINK);
    assert_eq!(result(&course), (100, true));
}

#[test]
fn a_failure_is_told_and_tried_again() {
    let course = Rc::<Course>::default();
    let mut tab = launch(&device(), &course, &format!("{LINK}&task=3"));
    course.outage.set(Some(false));
    (0..2).for_each(|_| tab.act(OddsAction::Predict(1)));
    assert_eq!(delivery(&tab), Delivery::Failed);
    course.outage.set(None);
    tab.wait();
    assert_eq!((result(&course), delivery(&tab)), ((33, false), Delivery::Sent));
}

#[test]
fn a_new_attempt_begins_afresh() {
    let (computer, course) = (device(), Rc::<Course>::default());
    solve_all(&mut launch(&computer, &course, LINK));
    launch(&computer, &course, LINK);
    course.record.take();
    assert!(!page(&launch(&computer, &course, LINK)).is_begun());
}

#[test]
fn work_of_version_1_is_read_from_the_platform_and_from_what_was_never_sent() {
    let stored: serde_json::Value =
        serde_json::from_str(&fixture("homework-1/stored.json")).unwrap();
    let work = stored["cloister:homework:1:728e4494833d3bfd:b1923b6a39aca58d"].as_str().unwrap();
    let (link, course) = (fixture("homework-1/link.txt"), Rc::<Course>::default());
    course.record.borrow_mut().work = work.into();
    assert!(page(&launch(&device(), &course, link.trim())).is_over());

    let (computer, course) = (device(), Rc::default());
    let unsent = serde_json::json!({ "over": "", "work": work }).to_string();
    computer
        .stored
        .borrow_mut()
        .insert("cloister:homework:1:728e4494833d3bfd:unsent:17".into(), unsent);
    launch(&computer, &course, link.trim());
    assert_eq!(result(&course), (100, true));
}

#[test]
fn the_most_work_fits_a_platforms_record() {
    let steps = Exercise::read_all(include_str!("../../../static/lessons.jsonl")).unwrap();
    let mut lessons: Vec<&str> = Lesson::all().map(Lesson::id).collect();
    let length = |id: &&str| steps.iter().filter(|step| step.theme == **id).count();
    lessons.sort_by_key(|id| std::cmp::Reverse(length(id)));
    let tasks = lessons[..MOST_TASKS - 2].join(",");
    let (course, mut dice) = (Rc::default(), rand_pcg::Pcg32::seed_from_u64(1));
    let link = format!("homework?tasks=worksheet-ludus,worksheet-rithmomachia,{tasks}");
    let mut tab = launch(&device(), &course, &link);
    (2..MOST_TASKS).for_each(|task| solve(&mut tab, task));
    // Every answer is followed by as much as it takes of what no compression shortens.
    let mut noise = std::iter::repeat_with(|| char::from(b'A' + (dice.next_u32() % 58) as u8));
    for task in 0..2 {
        go(&mut tab, Some(task));
        for (number, question) in answering(&tab).sheet.questions.clone().iter().enumerate() {
            for (index, blank) in question.blanks.iter().enumerate() {
                let right = right_answer(&blank.wanted) + " ";
                let typed = right.chars().chain(&mut noise).take(LONGEST_ANSWER);
                tab.act(HomeworkAction::Type(number, index, typed.collect()));
            }
            tab.act(HomeworkAction::Check(number));
        }
    }
    let length = course.record.borrow().work.len();
    assert!((2000..=4096).contains(&length), "{length}");
}
