//! A pupil's work: leaving and resuming it, what a host is told, and a platform's record.

use cloister::choice::Choice;
use cloister::homework::MOST_TASKS;
use cloister::homework::worksheet::LONGEST_ANSWER;
use cloister::learn::{Exercise, Lesson};
use cloister::model::{Action, Device, DrillAction, Enrolment, HomeworkAction, HostMessage, Input};
use cloister::route::{Chapter, OddsOptions, Route};

use super::*;

const LINK: &str = "homework?tasks=assault-1,worksheet-ludus,predict-throws";

fn type_turn(tab: &mut Tab, turn: &str) {
    tab.act(DrillAction::Input(Input::Typed(turn.into())));
}

fn enrolled(work: &str) -> Rc<Computer> {
    let computer = Computer::new();
    let enrolment = Enrolment { name: "Lovelace, Ada".into(), work: work.into() };
    computer.platform.replace(Some((enrolment, 0)));
    computer
}

#[test]
fn a_host_hears_of_each_task_once_and_then_of_the_end() {
    let mut tab = pupil("Ada", LINK);
    go(&mut tab, Some(0));
    type_turn(&mut tab, "d5-d4");
    tab.act(DrillAction::Hint);
    type_turn(&mut tab, "xd11");
    go(&mut tab, Some(0));
    tab.act(DrillAction::Hint);
    type_turn(&mut tab, "xd11");
    solve_all(&mut tab);
    let task = |id: &str, tries, hints| HostMessage::Task { id: id.into(), tries, hints };
    let done = HostMessage::Done { solved: 3, of: 3 };
    assert_eq!(
        tab.told,
        [
            task("assault-1", 2, 1),
            task("worksheet-ludus", 1, 0),
            task("predict-throws", 1, 0),
            done
        ]
    );
}

#[test]
fn work_is_resumed_and_two_tabs_add_to_it() {
    let computer = Computer::new();
    let mut first = open(&computer, LINK);
    sign(&mut first, "Ada");
    let mut second = open(&computer, LINK);
    solve(&mut first, 0);
    solve(&mut second, 1);
    assert_eq!(standings(&open(&computer, LINK)), [(1, 1, 0), (6, 1, 0), (0, 0, 0)]);
}

#[test]
fn a_name_that_was_only_typed_is_kept_and_takes_the_work_done_before() {
    let computer = Computer::new();
    let mut tab = open(&computer, LINK);
    solve(&mut tab, 0);
    go(&mut tab, None);
    "Ada".char_indices().for_each(|(at, _)| tab.act(HomeworkAction::TypeName("Ada"[..=at].into())));
    go(&mut tab, Some(1));
    assert_eq!((page(&tab).pupil.name(), standings(&tab)[0]), ("Ada", (1, 1, 0)));

    sign(&mut tab, "Ben");
    assert!(!page(&tab).is_begun());
    sign(&mut tab, "ada");
    assert!(page(&tab).standings[0].is_solved());
}

#[test]
fn checking_twice_costs_one_try_and_an_unreadable_answer_none() {
    let mut tab = pupil("Ada", "homework?tasks=worksheet-ludus&task=1");
    for (typed, tries) in [("many", 0), ("1", 1), ("2", 2)] {
        tab.act(HomeworkAction::Type(5, 0, typed.into()));
        (0..2).for_each(|_| tab.act(HomeworkAction::Check(5)));
        assert_eq!(standings(&tab), [(0, tries, 0)]);
    }
}

#[test]
fn a_prediction_is_asked_of_each_pupil_once() {
    let asks = |tab: &Tab| matches!(&page(tab).opened, Opened::Odds(_, screen) if screen.predictions.asked().is_some());
    let mut tab = pupil("Ada", LINK);
    solve(&mut tab, 2);
    go(&mut tab, Some(2));
    assert!(!asks(&tab));
    let piles = OddsOptions { piles: true.into(), ..OddsOptions::predicting() };
    tab.act(Action::SetOptions(Route::Odds(Chapter::Throws, piles.clone())));
    assert!(matches!(&page(&tab).opened, Opened::Odds(_, screen) if screen.options == piles));
    sign(&mut tab, "Ben");
    go(&mut tab, Some(2));
    assert!(asks(&tab));
}

#[test]
fn a_bad_link_says_what_is_wrong_and_keeps_the_rest() {
    let tab = open(&Computer::new(), "homework?tasks=moving,assau,own-1&own=nonsense");
    assert_eq!(page(&tab).tasks.len(), 1);
    assert!(tab.notices().contains("“assau”") && tab.notices().contains("“own-1”"));
    let many: Vec<String> = (0..=MOST_TASKS).map(|number| format!("task-{number}")).collect();
    for (options, told) in [(many.join(","), "at most 20"), ("moving&v=2".into(), "format 2")] {
        let tab = open(&Computer::new(), &format!("homework?tasks={options}"));
        assert!(page(&tab).tasks.is_empty() && tab.notices().contains(told), "{}", tab.notices());
    }
}

#[test]
fn a_platform_keeps_the_work_for_another_device() {
    let first = enrolled("");
    let mut tab = open(&first, LINK);
    (0..2).for_each(|task| solve(&mut tab, task));
    assert!(first.stored.borrow().is_empty());
    let (record, score) = first.platform.take().unwrap();
    assert_eq!(score, 66);
    assert_eq!(standings(&open(&enrolled(&record.work), LINK)), standings(&tab));
    assert!(open(&enrolled(&record.work[..40]), LINK).notices().contains("cannot be read"));
}

#[test]
fn the_most_work_fits_a_platforms_record() {
    let steps = Exercise::read_all(include_str!("../../../static/lessons.jsonl")).unwrap();
    let mut lessons: Vec<&str> = Lesson::all().map(Lesson::id).collect();
    let length = |id: &&str| steps.iter().filter(|step| step.theme == **id).count();
    lessons.sort_by_key(|id| std::cmp::Reverse(length(id)));
    let tasks = lessons[..MOST_TASKS - 2].join(",");
    let computer = enrolled("");
    let mut tab =
        open(&computer, &format!("homework?tasks=worksheet-ludus,worksheet-rithmomachia,{tasks}"));
    (2..MOST_TASKS).for_each(|task| solve(&mut tab, task));
    // Every blank gets a wrong answer, with as much as it takes of what no compression shortens.
    let noise = || {
        char::from(
            b'A' + (computer.random().swap_bytes().wrapping_mul(computer.random()) >> 40) as u8
                % 58,
        )
    };
    for task in 0..2 {
        go(&mut tab, Some(task));
        let Opened::Sheet(_, answering) = page(&tab).opened.clone() else { panic!("no sheet") };
        for (number, entries) in answering.entries.iter().enumerate() {
            for index in 0..entries.len() {
                let typed =
                    "999 ".chars().chain(std::iter::repeat_with(noise)).take(LONGEST_ANSWER);
                tab.act(HomeworkAction::Type(number, index, typed.collect()));
            }
            tab.act(HomeworkAction::Check(number));
        }
        assert_eq!(standings(&tab)[task], (0, 6, 0));
    }
    let length = computer.enrolment().unwrap().work.len();
    assert!((1000..=4096).contains(&length), "{length}");
    println!("{length} characters");
}
