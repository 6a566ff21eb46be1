//! What any component may ask for, without its parent handing it down.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::Dispatch;
use crate::model::edition::Edition;
use crate::model::live::Prompt;
use crate::model::{Action, Dialog, Eviction, Model, Phase, Settings, Viewport};
use crate::route::{Address, GameOptions, Route, Section};
use crate::text::Phrase;

/// Where the page runs, and how. It seldom changes.
#[derive(Clone, PartialEq)]
pub struct Environment {
    pub settings: Settings,
    pub viewport: Viewport,
    pub edition: Rc<Edition>,
    /// The page's URL without its fragment.
    pub base_url: String,
    pub is_single_file: bool,
    pub eviction: Eviction,
}

impl Environment {
    pub(super) fn of(model: &Model) -> Environment {
        Environment {
            settings: model.cx.settings.clone(),
            viewport: model.viewport,
            edition: model.edition.clone(),
            base_url: model.cx.device.base_url(),
            is_single_file: model.cx.device.is_single_file(),
            eviction: model.cx.device.eviction(),
        }
    }

    /// Whether this is a gallery screen with its controls at the foot.
    pub fn is_docked(&self) -> bool {
        self.settings.kiosk && self.viewport.has_room_for_dock()
    }

    /// Whether the host names a relay, and this page may use it.
    pub fn offers_live(&self) -> bool {
        self.edition.relay.is_some() && !self.settings.kiosk && !self.is_single_file
    }

    /// An address as another browser would need it.
    pub fn url_of(&self, address: &Address) -> String {
        format!("{}{address}", self.base_url)
    }
}

/// What surrounds a page, whichever it is.
#[derive(PartialEq)]
pub struct ShellState {
    pub address: Address,
    /// Where Back leads.
    pub previous: Option<Route>,
    pub status: Option<Phrase>,
    pub notices: Vec<Phrase>,
    pub dialog: Option<Dialog>,
    /// What that dialog offers for copying.
    pub offered_address: Option<String>,
    /// Whether the last try at the clipboard worked.
    pub copied: Option<bool>,
    /// What the form for a new game holds, once it has been changed.
    pub new_terms: Option<GameOptions>,
    /// The last caption typed for a figure, after the one that it takes the place of.
    pub caption: Option<(String, String)>,
    pub update_ready: bool,
    pub is_in_play: bool,
    /// A live game waits for the player at this screen.
    pub is_called: bool,
    /// What its room asks of them.
    pub banner: Option<Prompt>,
    /// The room that the game on the board has left.
    pub left_room: Option<Route>,
    pub is_unsaved: bool,
    pub kiosk: Option<Phase>,
}

impl ShellState {
    pub(super) fn of(model: &Model) -> ShellState {
        ShellState {
            address: model.address.clone(),
            previous: model.previous().cloned(),
            status: model.status.clone(),
            notices: model.notices().to_vec(),
            dialog: model.cx.dialog,
            offered_address: model.offered_address(),
            copied: model.copied,
            new_terms: model.new_terms.clone(),
            caption: model.caption.clone(),
            update_ready: model.update_ready,
            is_in_play: model.page.is_in_play(),
            is_called: model.page.live().is_some_and(|live| live.is_called),
            banner: model.page.live().and_then(|live| live.roster.banner.clone()),
            left_room: model.left_room(),
            is_unsaved: model.cx.storage.is_failing(),
            kiosk: model.phase(),
        }
    }

    pub fn previous_section(&self) -> Option<Section> {
        self.previous.as_ref()?.section()
    }
}

#[hook]
pub fn use_environment() -> Rc<Environment> {
    use_context().expect("the screen provides it")
}

#[hook]
pub fn use_shell() -> Rc<ShellState> {
    use_context().expect("the screen provides it")
}

#[hook]
pub fn use_dispatch() -> Dispatch {
    use_context().expect("the screen provides it")
}

/// A callback that dispatches what it is given as an action. It stays the same from one drawing to
/// the next, so the child that gets it is not drawn again for its sake.
#[hook]
pub fn use_action<T: 'static>(action: fn(T) -> Action) -> Callback<T> {
    let dispatch = use_dispatch();
    use_callback((), move |value, ()| dispatch.emit(action(value)))
}

/// A callback that always dispatches the same action.
pub fn sends<T>(dispatch: &Dispatch, action: impl Into<Action>) -> Callback<T> {
    let action = action.into();
    dispatch.reform(move |_| action.clone())
}
