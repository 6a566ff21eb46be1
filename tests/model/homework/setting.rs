//! The teacher's page, and the link that it makes.

use cloister::choice::Choice;
use cloister::homework::{Assignment, ready_made};
use cloister::model::Action;
use cloister::model::pages::homework::Setter;
use cloister::model::pages::study::Editor;
use cloister::route::Plan;
use cloister::route::{Address, Route};

use super::*;
use crate::model::fixture;

fn setter(tab: &Tab) -> &Setter {
    let Page::Setter(setter) = &tab.model.page else { panic!("not setting homework") };
    setter
}

fn change(tab: &mut Tab, edit: impl Fn(&Assignment) -> Assignment) {
    tab.act(Action::SetOptions(Route::SetHomework(edit(&setter(tab).assignment).options())));
    tab.wait();
}

/// Goes to the editor, and comes back with its problem.
fn add_problem(tab: &mut Tab, options: &str) {
    tab.act(Action::Go(Address::parse(&format!("editor?{options}")).route));
    let editor = tab.study().editor.as_ref().unwrap();
    let set = editor.draft.clone().with_problem(&Editor::puzzle(&editor.options).unwrap().game);
    tab.act(Action::Go(Route::SetHomework(set.options())));
    tab.wait();
}

#[test]
fn tasks_and_problems_are_chosen_ordered_and_then_solved() {
    let mut tab = open(&Computer::new(), "teach/homework?title=7b");
    for id in ["meeting", "fulke-moving", "assault-c17e1", "meeting"] {
        change(&mut tab, |set| set.toggled(id));
    }
    add_problem(&mut tab, "position=C8d7/T16d11/-/-/even&victory=corpore-1");
    add_problem(&mut tab, "position=C6d5/T30d11/-/-/even&victory=corpore-1");
    change(&mut tab, |set| set.toggled("own-1"));
    change(&mut tab, |set| set.raised("own-1").unwrap());
    let link = setter(&tab).address().to_string();
    assert_eq!(
        link.replace(&setter(&tab).assignment.id, "ID"),
        "#/homework?id=ID&tasks=fulke-moving,own-1,assault-c17e1\
         &own=smith-eaton_corpore-1_C6d5/T30d11/-/-/even&title=7b&v=2"
    );
    let mut tab = pupil("Ada", &link);
    solve_all(&mut tab);
    assert_eq!((page(&tab).tasks.len(), &*tab.notices()), (3, ""));
}

#[test]
fn every_ready_made_task_is_there() {
    for tasks in Plan::all().map(ready_made) {
        let tab = open(&Computer::new(), &format!("teach/homework?tasks={tasks}"));
        assert_eq!((&*setter(&tab).assignment.tasks.join(","), &*tab.notices()), (tasks, ""));
    }
}

#[test]
fn an_edit_keeps_the_pupils_work_and_their_receipts() {
    let mut teacher = open(&Computer::new(), "teach/homework");
    add_problem(&mut teacher, "position=C8d7/T16d11/-/-/even&victory=corpore-1");
    add_problem(&mut teacher, "position=C6d5/T30d11/-/-/even&victory=corpore-1");
    change(&mut teacher, |set| set.toggled("moving-1"));
    let computer = device();
    let mut tab = open(&computer, &setter(&teacher).address().to_string());
    sign(&mut tab, "Ada");
    (1..3).for_each(|task| solve(&mut tab, task));
    let receipt = page(&tab).receipt().unwrap();

    change(&mut teacher, |set| {
        set.toggled("own-1").raised("moving-1").unwrap().toggled("meeting-1")
    });
    change(&mut teacher, |set| {
        let mut retitled = set.clone();
        retitled.title = "Week 2".into();
        retitled
    });
    let link = setter(&teacher).address().to_string();
    let mut tab = open(&computer, &link);
    assert_eq!(standings(&tab), [(1, 1, 0), (1, 1, 0), (0, 0, 0)]);
    let table = paste(link.split_once('?').unwrap().1, &receipt);
    let register = &inbox(&table).register;
    assert_eq!((&register.rows[0].standings, faults(register)), (&page(&tab).standings, vec![]));

    // With no assignment to go by, the table has every task of either.
    solve(&mut tab, 2);
    let table = paste("", &(receipt + &page(&tab).receipt().unwrap()));
    let solved = inbox(&table).register.rows[0].standings.iter().map(|own| own.is_solved());
    assert!(solved.eq([false, true, true, true]));
}

#[test]
fn an_edit_of_a_link_of_version_1_keeps_its_work_and_receipts() {
    let link = fixture("homework-1/link.txt");
    let mut teacher = open(&Computer::new(), &link.trim().replace("#/", "teach/"));
    change(&mut teacher, |set| set.toggled("assault").toggled("moving-1"));
    let link = setter(&teacher).address().to_string();
    let computer = Computer::new();
    computer.stored.replace(serde_json::from_str(&fixture("homework-1/stored.json")).unwrap());
    assert_eq!(page(&open(&computer, &link)).next_task(0), Some(5));
    let table = paste(link.split_once('?').unwrap().1, &fixture("homework-1/mail.txt"));
    assert_eq!((inbox(&table).register.rows.len(), faults(&inbox(&table).register)), (3, vec![]));
}

#[test]
fn a_link_that_was_cut_anywhere_says_so_and_its_work_counts() {
    let teacher = open(&Computer::new(), "teach/homework?tasks=moving-1,assault&title=7b");
    let (link, computer) = (setter(&teacher).address().to_string(), Computer::new());
    for end in link.find("&tasks").unwrap()..link.rfind("&v=").unwrap() {
        assert!(page(&open(&computer, &link[..end])).assignment.is_cut, "{}", &link[..end]);
    }
    let mut tab = open(&computer, link.split(',').next().unwrap());
    solve(&mut tab, 0);
    assert!(page(&tab).assignment.is_cut);
    assert_eq!(page(&open(&computer, &link)).next_task(0), Some(1));
}

#[test]
fn a_draft_is_there_until_another_is_begun() {
    let computer = Computer::new();
    let released = "#/teach/homework?tasks=moving&title=7b&v=1";
    computer.stored.borrow_mut().insert("cloister:homework:1:draft".into(), released.into());
    let mut tab = open(&computer, "teach/homework");
    change(&mut tab, |set| set.toggled("assault"));
    let mut again = open(&computer, "teach/homework");
    assert_eq!(setter(&again).assignment.fields(), ["7b", "moving,assault", ""]);
    assert_eq!(again.model.address, tab.model.address);
    again.act(Action::Go(Setter::blank()));
    let blank = &setter(&again).assignment;
    assert!(blank.tasks.is_empty() && blank.id != setter(&tab).assignment.id);
}

#[test]
fn whatever_follows_a_links_version_does_no_harm() {
    for ending in ["2/", "2*", "2?utm_source=x", "2%E2%80%8B", "2Thanks", ""] {
        let tab =
            open(&Computer::new(), &format!("homework?id=7b&tasks=moving,assault&v={ending}"));
        assert_eq!((page(&tab).tasks.len(), &*tab.notices()), (2, ""), "{ending}");
    }
}
