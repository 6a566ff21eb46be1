//! The teacher's page, and the link that it makes.

use cloister::homework::{Assignment, READY_MADE};
use cloister::model::Action;
use cloister::model::pages::editor::Editor;
use cloister::model::pages::homework::Setter;
use cloister::route::{Address, Route};

use super::*;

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
    let Page::Editor(editor) = &tab.model.page else { panic!("not the editor") };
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
        link,
        "#/homework?tasks=fulke-moving,own-1,assault-c17e1\
         &own=smith-eaton_corpore-1_C6d5/T30d11/-/-/even&title=7b&v=1"
    );
    let mut tab = pupil("Ada", &link);
    solve_all(&mut tab);
    assert_eq!((page(&tab).tasks.len(), &*tab.notices()), (3, ""));
}

#[test]
fn every_ready_made_task_is_there() {
    for (_, tasks) in READY_MADE {
        let tab = open(&Computer::new(), &format!("teach/homework?tasks={tasks}"));
        assert_eq!((&*setter(&tab).assignment.tasks.join(","), &*tab.notices()), (tasks, ""));
    }
}
