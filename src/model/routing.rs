//! Handing an action to the page that it is for, with the owners that the page needs.

use std::rc::Rc;

use super::memory::Memory;
use super::opening::{Wanted, open};
use super::pages::open::Opening;
use super::{Effect, ExerciseFile, Model, Page, PageAction};
use crate::route::Route;

impl Model {
    pub(super) fn deliver(&mut self, action: PageAction) {
        let (cx, Memory { exercises, last_runs, .. }) = (&mut self.cx, &mut self.memory);
        let action = match &mut self.session {
            Some(session) => session.intercept(action, &self.page, cx),
            None => Some(action),
        };
        let Some(action) = action else { return };
        match (action, &mut self.page) {
            (PageAction::Ludus(action), Page::Ludus(page)) => Rc::make_mut(page).update(action, cx),
            (PageAction::Battle(action), Page::Battle(page)) => {
                Rc::make_mut(page).update(action, cx)
            }
            (PageAction::Drill(action), Page::Drill(page)) => Rc::make_mut(page).update(action, cx),
            (PageAction::Drill(action), Page::Homework(page)) => {
                Rc::make_mut(page).play(action, cx)
            }
            (PageAction::Odds(action), Page::Odds(page)) => {
                Rc::make_mut(page).update(action, last_runs, cx)
            }
            (PageAction::Odds(action), Page::Homework(page)) => {
                Rc::make_mut(page).predict(action, last_runs, cx)
            }
            (PageAction::Homework(action), Page::Homework(page)) => {
                Rc::make_mut(page).update(action, cx)
            }
            (PageAction::Inbox(action), Page::Inbox(page)) => {
                Rc::make_mut(page).update(action, exercises, cx)
            }
            (PageAction::Study(action), Page::Study(page)) => page.update(action, cx),
            (PageAction::Editor(action), Page::Study(page)) => page.set_up(action, cx),
            (PageAction::Games(action), Page::Games(page)) => {
                Rc::make_mut(page).update(action, cx);
                // Preferences are cleared and restored with all else.
                self.read_settings(&self.address.common.clone());
            }
            (PageAction::Open(action), Page::Open(form)) => {
                match form.update(action, &mut cx.storage) {
                    Some(Opening::Record(pasted)) => self.import(*pasted, true),
                    Some(Opening::Page(route)) => self.follow(*route, Wanted::Resumed),
                    None => {}
                }
            }
            // Each is named, so that a new kind does not compile until it has its page above.
            (
                PageAction::Ludus(_)
                | PageAction::Battle(_)
                | PageAction::Drill(_)
                | PageAction::Odds(_)
                | PageAction::Homework(_)
                | PageAction::Inbox(_)
                | PageAction::Study(_)
                | PageAction::Editor(_)
                | PageAction::Games(_)
                | PageAction::Open(_),
                _,
            ) => cx.effects.push(Effect::Misrouted),
        }
    }

    pub(super) fn set_options(&mut self, route: Route) {
        let effects = &mut self.cx.effects;
        match (&mut self.page, &route) {
            // The address stays that of the task.
            (Page::Homework(page), Route::Odds(_, options)) => {
                return Rc::make_mut(page).set_odds(options.clone(), effects);
            }
            _ if route.section() != self.address.route.section() => {
                return effects.push(Effect::Misrouted);
            }
            (Page::Odds(page), Route::Odds(_, options)) => {
                Rc::make_mut(page).set_options(options.clone(), effects)
            }
            (Page::Drill(_) | Page::Puzzles(_) | Page::Setter(_), _) => self.reopen(&route),
            // Any other page is drawn from the options in its address.
            _ => {}
        }
        (self.address.route, self.copied) = (route, None);
    }

    pub(super) fn receive_exercises(&mut self, file: ExerciseFile, text: Option<String>) {
        let has_arrived = self.memory.exercises.keep(file, text);
        if matches!(self.page, Page::Loading(awaited) if awaited == file) {
            match has_arrived {
                true => self.reopen(&self.address.route.clone()),
                false => self.page = Page::Unavailable,
            }
        } else if let (Page::Battle(page), true) = (&mut self.page, has_arrived) {
            Rc::make_mut(page).find_skirmish(&self.memory.exercises, &mut self.cx);
        }
    }

    pub(super) fn retry_loading(&mut self) {
        match self.page {
            // This version's files may have gone from the host.
            Page::Unavailable if self.update_ready => self.cx.effects.push(Effect::Update),
            Page::Unavailable => self.reopen(&self.address.route.clone()),
            _ => {}
        }
    }

    /// Keeps whatever speaks of today true.
    pub(super) fn begin_day(&mut self) {
        let today = self.cx.device.today();
        match &mut self.page {
            Page::Home(_) => self.reopen(&Route::Home),
            Page::Drill(drill) if drill.is_spent(today) => {
                self.address.route = Route::Daily(Default::default());
                self.reopen(&self.address.route.clone())
            }
            Page::Drill(drill) => Rc::make_mut(drill).set_date(today),
            _ => {}
        }
    }

    /// Opens the page anew within the same visit, so the notices and the focus stay.
    fn reopen(&mut self, route: &Route) {
        self.cx.effects.close_page();
        self.page = open(route, Wanted::Resumed, &mut self.memory, &mut self.cx);
    }
}
