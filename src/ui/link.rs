//! The one way to go anywhere. A plain link would add to the history of a page that frames us.

use std::cell::RefCell;
use std::rc::Rc;

use yew::MouseEvent;
use yew::html::onclick;

use super::app::send;
use super::markup::{El, el};
use crate::model::{Action, Address, Settings};

thread_local! {
    static SETTINGS: RefCell<Settings> = RefCell::default();
}

/// Gives the links about to be drawn the options that they carry and obey.
pub(super) fn use_settings(settings: &Settings) {
    SETTINGS.set(settings.clone());
}

/// Whether this is a kiosk, where nothing may lead to a file, a printer or another site.
pub fn is_kiosk() -> bool {
    SETTINGS.with_borrow(|settings| settings.kiosk.is_some())
}

/// A link to a route such as `ludus?mode=pointer`, or `None` if that page is not on offer.
pub fn link(route: &str) -> Option<El> {
    link_to(Address::parse(route))
}

#[inline(never)]
pub fn link_to(target: Address) -> Option<El> {
    let href = SETTINGS.with_borrow(|settings| {
        settings.offers(target.section()).then(|| settings.carry(target.clone()))
    })?;
    let follow = move |event: MouseEvent| {
        let wants_new_tab = event.ctrl_key() || event.meta_key() || event.shift_key();
        if is_kiosk() || !wants_new_tab {
            event.prevent_default();
            send(Action::Go(target.clone()));
        }
    };
    Some(
        el("a").set("href", href.to_string()).listen(Rc::new(onclick::Wrapper::new(follow.into()))),
    )
}

/// A link out of the product, or `None` in a kiosk.
pub fn outward_link(url: String) -> Option<El> {
    (!is_kiosk()).then(|| el("a").set("href", url).attr("target", "_blank").attr("rel", "noopener"))
}
