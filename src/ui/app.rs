//! The root component: it owns the model, runs its effects and draws it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Interval;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::html::Scope;
use yew::{Component, Context, Html};

use super::announcer::Announcer;
use super::markup::Content;
use super::{link, pages, shell};
use crate::browser::{Browser, Runtime, dom, events, history, host, intl, loader, screen};
use crate::model::{Action, HostMessage, Model};
use crate::text::{Phrase, catalog};

thread_local! {
    static APP: OnceCell<Scope<App>> = const { OnceCell::new() };
}

/// Hands an action to the model.
pub(super) fn send(action: Action) {
    APP.with(|app| app.get().map(|app| app.send_message(action)));
}

/// Runs the page in the element `#app`.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| loader::fail(&panic.to_string())));
    catalog::serve(intl::SERVICES);
    let root = dom::find("#app").expect("the page has #app");
    yew::Renderer::<App>::with_root(root.into()).render();
}

struct App {
    model: Model,
    runtime: Runtime,
    kiosk_clock: Option<Interval>,
    /// The title and the status line that were last drawn.
    drawn: RefCell<(String, Option<Phrase>)>,
    announcer: Announcer,
    started: bool,
    held_focus: bool,
    /// Something that takes the focus from the board was on the page.
    was_beckoning: bool,
    told_height: u32,
}

impl Component for App {
    type Message = Action;
    type Properties = ();

    fn create(cx: &Context<App>) -> App {
        APP.with(|app| drop(app.set(cx.link().clone())));
        events::listen(send);
        send(history::arrival());
        App {
            model: Model::new(Rc::new(Browser), screen::viewport()),
            runtime: Runtime::new(send),
            kiosk_clock: None,
            drawn: RefCell::default(),
            announcer: Announcer::default(),
            started: false,
            held_focus: false,
            was_beckoning: false,
            told_height: 0,
        }
    }

    fn update(&mut self, _: &Context<App>, action: Action) -> bool {
        let (is_idle, phase) = (matches!(action, Action::Tick | Action::Stir), self.model.phase());
        let visits = self.model.visits;
        self.held_focus = dom::holds_focus();
        for effect in self.model.update(action) {
            self.runtime.perform(effect, &self.model.cx.settings.slot);
        }
        if self.model.phase().is_some() != self.kiosk_clock.is_some() {
            self.kiosk_clock = self.model.phase().map(|_| events::every_second(send));
        }
        !is_idle || (phase, visits) != (self.model.phase(), self.model.visits)
    }

    fn view(&self, _: &Context<App>) -> Html {
        if self.model.language().is_none() {
            return Html::default();
        }
        link::use_settings(&self.model.cx.settings);
        let screen = pages::screen(&self.model);
        self.drawn.replace((screen.document_title(), screen.status()));
        shell::view(&self.model, screen).into_html()
    }

    fn rendered(&mut self, _: &Context<App>, _: bool) {
        let Some(language) = self.model.language() else { return };
        let (title, status) = self.drawn.take();
        self.announcer.speak(&mut self.model, status);
        let settings = &self.model.cx.settings;
        screen::dress(&title, language.code, settings.theme, settings.kiosk.is_some());
        if !std::mem::replace(&mut self.started, true) {
            loader::started();
            host::tell(&HostMessage::Ready, &settings.slot);
        }
        self.settle_dialog();
        self.settle_focus();
        follow_current_turn();
        if self.model.viewport.framed {
            self.tell_height();
        }
    }
}

impl App {
    fn settle_dialog(&self) {
        let Some(dialog) = dom::find("dialog").map(JsCast::unchecked_into::<HtmlDialogElement>)
        else {
            return;
        };
        match (dialog.child_element_count() > 0, dialog.open()) {
            (true, false) => dialog.show_modal().unwrap_or_default(),
            (false, true) => dialog.close(),
            _ => {}
        }
    }

    fn settle_focus(&mut self) {
        // The control that had the focus may have gone; the keyboard must not be left nowhere.
        if self.held_focus && !dom::holds_focus() {
            ["dialog[open] button", "[data-resting-focus]", "main"].into_iter().any(dom::focus);
        }
        let beckons = dom::find("[data-beckons]").is_some();
        let is_new = beckons && !self.was_beckoning;
        self.was_beckoning = beckons;
        if is_new && dom::find("[data-board]:focus-visible").is_some() {
            ["[data-beckons] .primary", "[data-beckons]"].into_iter().any(dom::focus);
        }
    }

    fn tell_height(&mut self) {
        let height = match dom::find(".document") {
            Some(text) => text.offset_height() as u32,
            None => self.model.viewport.board_height(),
        };
        if std::mem::replace(&mut self.told_height, height) != height {
            host::tell(&HostMessage::Height(height), &self.model.cx.settings.slot);
        }
    }
}

/// Keeps the turn in view in the middle of its list. `scrollIntoView` would move a host page too.
fn follow_current_turn() {
    let list = dom::find("dialog [data-follows]").or_else(|| dom::find("[data-follows]"));
    let Some(list) = list
        .filter(|list| list.get_attribute("data-follows") != list.get_attribute("data-followed"))
    else {
        return;
    };
    list.set_attribute("data-followed", &list.get_attribute("data-follows").unwrap_or_default())
        .unwrap_or_default();
    if let Ok(Some(current)) = list.query_selector("[aria-current]") {
        let top = current.unchecked_into::<web_sys::HtmlElement>().offset_top();
        list.set_scroll_top(top - list.client_height() / 2);
    }
}
