//! The teachers' plans.

use cloister::choice::Choice;
use cloister::homework::ready_made;
use cloister::model::Action;
use cloister::model::pages::plans::{pupils_address, pupils_stages, stages, starter};
use cloister::route::{Handout, Plan, Route};

use crate::model::tab::{Computer, Tab};

#[test]
fn a_plan_takes_45_minutes_and_its_homework_repeats_none_of_its_screens() {
    for plan in Plan::all() {
        assert_eq!(
            (starter(plan).minutes, stages(plan).iter().map(|own| own.minutes).sum()),
            (15, 45_u8)
        );
        for (_, route) in
            stages(plan).into_iter().chain([starter(plan)]).flat_map(|own| own.screens)
        {
            let task = route.path().replace("learn/", "").replace("odds/", "predict-");
            assert!(ready_made(plan).split(',').all(|own| own != task), "{task}");
        }
    }
}

#[test]
fn the_pupils_link_leads_to_each_of_their_screens_and_not_to_the_answers() {
    for plan in Plan::all() {
        for (_, route) in pupils_stages(plan).flat_map(|stage| stage.screens) {
            let mut tab = Tab::open(&Computer::new(), &pupils_address(plan).to_string());
            assert!(tab.model.cx.settings.offers(&route));
            tab.act(Action::Go(route));
            let answers = Route::Handout(plan, Handout::Answers, Default::default());
            assert!(!tab.model.cx.settings.offers(&answers) && tab.notices().is_empty());
            assert_eq!(tab.model.previous(), Some(&Route::Class(plan)));
        }
    }
}
