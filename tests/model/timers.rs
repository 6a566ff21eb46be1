//! Timers, and actions that come for a page which has closed.

use cloister::model::{Action, BattleAction, KioskAction, LudusAction, Phase};
use cloister::route::Route;

use crate::model::tab::{Computer, Tab};

#[test]
fn nothing_that_a_page_waits_for_reaches_the_next() {
    let mut tab = Tab::open(&Computer::new(), "#/rithmomachia?position=start&opponent=1");
    tab.play("f4-f5");
    tab.act(Action::Go(Route::Home));
    assert!(!tab.step(), "the computer's pause and its search are both over");
    tab.act(Action::Back);
    tab.wait();
    assert_eq!(tab.turns(), 2);
}

#[test]
fn an_action_for_a_page_that_is_not_open_is_reported_and_changes_nothing() {
    let mut tab = Tab::open(&Computer::new(), "#/ludus");
    tab.act(BattleAction::Resign);
    assert_eq!((std::mem::take(&mut tab.misrouted), tab.turns()), (1, 0));
}

#[test]
fn a_gallery_screen_keeps_its_clock_through_throws_and_pages_until_it_is_left() {
    let mut tab = Tab::open(&Computer::new(), "#/ludus?kiosk=2");
    tab.act(LudusAction::Throw);
    tab.act(Action::Go(Route::History));
    let mut after_a_second = || tab.tick().then(|| tab.model.phase()).flatten();
    let phases = [Phase::Visit, Phase::Warning(2), Phase::Warning(1), Phase::Attract];
    assert_eq!(phases.map(|_| after_a_second()), phases.map(Some));

    let (told, announced) = (tab.told.len(), tab.announced.len());
    (0..5).for_each(|_| assert!(tab.step()));
    assert_eq!((tab.turns(), tab.told.len(), tab.announced.len()), (5, told, announced));
    tab.act(KioskAction::VisitorArrived);
    assert_eq!((tab.turns(), tab.model.phase(), tab.step()), (0, Some(Phase::Visit), false));

    tab.act(Action::Arrive(Box::new(Route::Home.into()), None));
    assert!(!tab.tick());
}
