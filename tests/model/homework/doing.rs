//! A pupil's work: leaving and resuming it, and what a host is told.

use cloister::homework::MOST_TASKS;
use cloister::model::{Action, DrillAction, HomeworkAction, HostMessage, Input};
use cloister::route::{Address, Chapter, OddsOptions, Route};

use super::*;

const LINK: &str = "homework?tasks=assault-1,worksheet-ludus,predict-throws";

fn type_turn(tab: &mut Tab, turn: &str) {
    tab.act(DrillAction::Input(Input::Typed(turn.into())));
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
    assert_eq!((page(&tab).pupil().name(), standings(&tab)[0]), ("Ada", (1, 1, 0)));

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
    for (options, told) in [
        (many.join(","), "at most 20"),
        ("moving&v=3".into(), "format 3"),
        (format!("own-1&own={}", "x.".repeat(3000)), "at most 20"),
    ] {
        let tab = open(&Computer::new(), &format!("homework?tasks={options}"));
        assert!(page(&tab).tasks.is_empty() && tab.notices().contains(told), "{}", tab.notices());
    }
}

#[test]
fn a_title_that_is_too_long_is_cut_with_a_word() {
    let tab = open(&Computer::new(), &format!("{LINK}&title={}", "x".repeat(10_000)));
    assert_eq!(page(&tab).assignment.title.len(), 80);
    assert!(tab.notices().contains("first 80 characters"));
}

#[test]
fn a_link_may_end_a_sentence() {
    for link in [
        "homework?id=7b&tasks=moving,assault&v=2",
        "homework?tasks=moving,assault&v=1",
        "homework?tasks=moving,assault",
    ] {
        for ending in [".", ")", ").", "!", "%22", "%E2%80%9D,"] {
            let tab = open(&Computer::new(), &format!("{link}{ending}"));
            assert_eq!((page(&tab).tasks.len(), &*tab.notices()), (2, ""), "{link}{ending}");
        }
    }
    assert_eq!(Address::parse("daily).").route, Route::Daily(Default::default()));
    assert_eq!(page(&open(&Computer::new(), &format!("{LINK}&title=Go!"))).assignment.title, "Go!");
}

#[test]
fn answers_that_were_only_typed_outlast_a_reload_and_count_on_going_on() {
    let (computer, address) = (Computer::new(), format!("{LINK}&task=2"));
    let mut tab = open(&computer, &address);
    sign(&mut tab, "Ada");
    let right = right_answer(&answering(&tab).sheet.questions[5].blanks[0].wanted);
    for (question, typed) in [(5, &*right), (0, "1"), (1, "lots")] {
        tab.act(HomeworkAction::Type(question, 0, typed.into()));
    }
    let typed =
        |tab: &Tab| [5, 0, 1].map(|question| answering(tab).entries[question][0].typed.clone());
    let mut tab = open(&computer, &address);
    assert_eq!(
        (typed(&tab), standings(&tab)[1]),
        ([right.clone(), "1".into(), "lots".into()], (0, 0, 0))
    );
    go(&mut tab, Some(2));
    go(&mut tab, Some(1));
    assert_eq!((typed(&tab), standings(&tab)[1]), ([right, "1".into(), "lots".into()], (1, 1, 0)));
}

#[test]
fn work_that_the_page_holds_outlasts_cleared_storage() {
    let computer = Computer::new();
    let mut tab = open(&computer, LINK);
    sign(&mut tab, "Ada");
    solve(&mut tab, 0);
    computer.stored.take();
    go(&mut tab, Some(2));
    computer.stored.take();
    (0..2).for_each(|_| tab.act(OddsAction::Predict(1)));
    let again = open(&computer, LINK);
    assert_eq!(page(&again).pupil().name(), "Ada");
    assert_eq!(standings(&again), [(1, 1, 0), (0, 0, 0), (1, 1, 0)]);
}

#[test]
fn no_link_leads_a_pupil_to_the_answers_and_a_teacher_still_goes_back() {
    let mut tab = open(&Computer::new(), "teach");
    tab.act(Action::Go(Address::parse(LINK).route));
    tab.wait();
    tab.act(Action::Go(Route::About));
    let reloaded = open(&Computer::new(), &tab.model.address.to_string());
    tab.act(Action::Go(Route::Home));
    assert!([&tab, &reloaded].iter().all(|tab| !tab.model.cx.settings.offers(&Route::Teach)));
    (0..3).for_each(|_| tab.act(Action::Back));
    assert_eq!(tab.model.address.to_string(), "#/teach");
}

#[test]
fn a_gallery_asks_for_no_name_and_leads_to_no_homework() {
    let tab = open(&Computer::new(), &format!("{LINK}&kiosk=60"));
    assert_eq!(page(&tab).naming, None);
    assert!(!tab.model.cx.settings.offers(&Route::Receipts(Default::default())));
}
