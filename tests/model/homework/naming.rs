//! Correcting a name, and handing the device to another pupil.

use super::*;

const LINK: &str = "homework?tasks=moving-1,worksheet-ludus";

fn at_work(computer: &Rc<Computer>, name: &str) -> Tab {
    let mut tab = open(computer, LINK);
    sign(&mut tab, name);
    solve(&mut tab, 0);
    go(&mut tab, None);
    tab
}

fn is_solved(tab: &Tab) -> (&str, bool) {
    (page(tab).pupil().name(), page(tab).standings[0].is_solved())
}

#[test]
fn a_corrected_name_keeps_the_work_and_the_figures() {
    let computer = Computer::new();
    let mut tab = at_work(&computer, "Sam");
    go(&mut tab, Some(1));
    let sheet = answering(&tab).sheet.clone();
    tab.act(HomeworkAction::Type(5, 0, right_answer(&sheet.questions[5].blanks[0].wanted)));
    sign(&mut tab, "Sam Smith");
    let tab = open(&computer, &format!("{LINK}&task=2"));
    assert_eq!((is_solved(&tab), standings(&tab)[1].0), (("Sam Smith", true), 1));
    assert_eq!(answering(&tab).sheet, sheet);
}

#[test]
fn a_typed_answer_counts_though_another_tab_corrects_the_name() {
    let computer = Computer::new();
    let mut tab = at_work(&computer, "Sam");
    let mut other = open(&computer, LINK);
    go(&mut tab, Some(1));
    let answer = right_answer(&answering(&tab).sheet.questions[5].blanks[0].wanted);
    sign(&mut other, "Sam Smith");
    tab.act(HomeworkAction::Type(5, 0, answer));
    go(&mut tab, None);
    assert_eq!((page(&tab).pupil().name(), standings(&tab)[1].0), ("Sam Smith", 1));
}

#[test]
fn the_pupil_can_overrule_the_guess_either_way() {
    for (name, is_correction) in [("Sma", true), ("Sam Jones", false)] {
        let mut tab = at_work(&Computer::new(), "Sam");
        tab.act(HomeworkAction::ChangeName);
        tab.act(HomeworkAction::IsCorrection(is_correction));
        sign(&mut tab, name);
        assert_eq!(is_solved(&tab), (name, is_correction));
    }
}

#[test]
fn another_first_name_is_another_pupil() {
    let mut tab = at_work(&Computer::new(), "Maria");
    sign(&mut tab, "Ana Maria");
    assert_eq!(is_solved(&tab), ("Ana Maria", false));
}

#[test]
fn work_that_is_joined_on_the_device_is_one_row_for_the_teacher() {
    for [first, second] in [["Sma", "Sam"], ["Sam", "Sma"]] {
        let mut tab = at_work(&device(), first);
        let mut mail = page(&tab).receipt().unwrap();
        sign(&mut tab, second);
        solve(&mut tab, 1);
        mail += &page(&tab).receipt().unwrap();
        sign(&mut tab, "Sma");
        tab.act(HomeworkAction::IsCorrection(true));
        sign(&mut tab, "Sam");
        mail += &page(&tab).receipt().unwrap();
        let register = inbox(&paste("", &mail)).register.clone();
        assert!(
            matches!(&register.rows[..], [row] if row.standings.iter().all(|own| own.is_solved()))
        );
        let told = faults(&register).concat();
        assert!(told.contains("handed in as “Sam”") && !told.contains("another device"), "{told}");
    }
}

#[test]
fn answers_that_were_typed_before_the_tab_closed_are_handed_in() {
    let computer = Computer::new();
    let mut tab = at_work(&computer, "Sam");
    let mut other = open(&computer, LINK);
    go(&mut tab, Some(1));
    let sheet = answering(&tab).sheet.clone();
    let mut answer = |at: usize| {
        for (blank, own) in sheet.questions[at].blanks.iter().enumerate() {
            tab.act(HomeworkAction::Type(at, blank, right_answer(&own.wanted)));
        }
    };
    answer(0);
    assert_eq!(standings(&open(&computer, LINK))[1].0, 1);
    answer(5);
    other.act(HomeworkAction::HandIn);
    assert_eq!(standings(&other)[1].0, 2);
}

#[test]
fn a_name_with_its_own_work_is_another_pupil() {
    let mut tab = at_work(&Computer::new(), "Sam");
    tab.act(HomeworkAction::IsCorrection(false));
    sign(&mut tab, "Sam Jones");
    solve(&mut tab, 1);
    sign(&mut tab, "sam");
    assert_eq!(standings(&tab), [(1, 1, 0), (0, 0, 0)]);
}

#[test]
fn a_name_that_was_typed_and_not_saved_outlasts_a_reload_and_gets_the_next_task() {
    let computer = Computer::new();
    let mut tab = at_work(&computer, "Ada");
    tab.act(HomeworkAction::ChangeName);
    tab.act(HomeworkAction::TypeName("Ben".into()));
    let mut tab = open(&computer, LINK);
    go(&mut tab, Some(0));
    assert_eq!(is_solved(&tab), ("Ben", false));
    sign(&mut tab, "Ada");
    assert_eq!(is_solved(&tab), ("Ada", true));
}

#[test]
fn each_tab_stays_with_its_own_pupil() {
    let computer = Computer::new();
    let mut ada = at_work(&computer, "Ada");
    let mut ben = open(&computer, LINK);
    sign(&mut ben, "Ben");
    go(&mut ada, Some(1));
    go(&mut ben, Some(1));
    assert_eq!([is_solved(&ada), is_solved(&ben)], [("Ada", true), ("Ben", false)]);
}
