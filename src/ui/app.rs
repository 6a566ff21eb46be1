//! The root component: it owns the model, runs its effects and draws it.

use std::rc::Rc;

use yew::AppHandle;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::screen::screen;
use crate::browser::focus::FocusKeeper;
use crate::browser::{
    self, Browser, Dispatch, Runtime, dom, edition, events, history, host, intl, loader,
};
use crate::model::edition::Edition;
use crate::model::{Action, HostMessage, Model, Settings};
use crate::route::Theme;
use crate::text::{Language, locale};

/// Has JavaScript write numbers and dates.
pub fn serve_intl() {
    locale::serve(intl::SERVICES);
}

/// Runs the page in the element `#app`.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| loader::fail(&panic.to_string())));
    serve_intl();
    let root = dom::find("#app").expect("the page has #app");
    let mut app: Option<AppHandle<App>> = None;
    // Nothing is drawn before the host's edition is known, so that ours never flashes by.
    spawn_local(edition::follow(move |edition| match &app {
        Some(app) => app.send_message(Action::Edition(edition)),
        None => {
            let (root, props) = (root.clone().into(), Props { edition });
            app = Some(yew::Renderer::with_root_and_props(root, props).render());
        }
    }));
}

#[derive(Properties, PartialEq)]
struct Props {
    edition: Rc<Edition>,
}

struct App {
    model: Model,
    dispatch: Dispatch,
    runtime: Runtime,
    focus: FocusKeeper,
    /// The arguments last given to `mark_document`.
    marked: Option<(Language, Settings, Option<Theme>)>,
    started: bool,
    told_height: u32,
}

impl Component for App {
    type Message = Action;
    type Properties = Props;

    fn create(cx: &Context<App>) -> App {
        // The page changes only once the event that caused the action has been handled.
        let dispatch = cx.link().callback_future(std::future::ready);
        events::listen(&dispatch);
        dispatch.emit(history::arrival());
        let edition = cx.props().edition.clone();
        App {
            model: Model::new(Rc::new(Browser), browser::screen::viewport(), edition),
            runtime: Runtime::new(dispatch.clone()),
            dispatch,
            focus: FocusKeeper::default(),
            marked: None,
            started: false,
            told_height: 0,
        }
    }

    fn update(&mut self, _: &Context<App>, action: Action) -> bool {
        self.focus.before_drawing();
        // The device's own theme may have changed.
        self.marked.take_if(|_| matches!(action, Action::Resize(_)));
        for effect in self.model.update(action) {
            self.runtime.perform(effect, &self.model.cx.settings);
        }
        true
    }

    fn view(&self, _: &Context<App>) -> Html {
        screen(&self.model, &self.dispatch)
    }

    fn rendered(&mut self, _: &Context<App>, _: bool) {
        let Some(language) = self.model.language() else { return };
        let settings = &self.model.cx.settings;
        let marks = Some((language, settings.clone(), self.model.edition.theme));
        if self.marked != marks {
            browser::screen::mark_document(language, settings, self.model.edition.theme);
            self.marked = marks;
        }
        if !std::mem::replace(&mut self.started, true) {
            loader::started();
            host::tell(&HostMessage::Ready, &settings.slot);
        }
        self.focus.after_drawing();
        if self.model.viewport.framed {
            let height = host::wanted_height(self.model.viewport);
            if std::mem::replace(&mut self.told_height, height) != height {
                host::tell(&HostMessage::Height { height }, &settings.slot);
            }
        }
    }
}
