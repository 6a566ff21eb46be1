//! How a component learns that it is being drawn as plain HTML, where no script will run.

use std::rc::Rc;

use yew::prelude::*;

use crate::route::{Address, CommonOptions, Route, Theme};
use crate::text::Language;

#[derive(PartialEq)]
pub struct StaticPage {
    pub route: Route,
    pub language: Language,
    pub site: Rc<Site>,
}

/// What all of a site's static pages share.
#[derive(PartialEq)]
pub struct Site {
    /// Its URL, ending in `/`, if that is known.
    pub address: Option<String>,
    /// These three are paths from the site's root.
    pub styles: Vec<String>,
    pub icon: String,
    /// The picture for a link's preview, if the host has its own.
    pub preview: Option<String>,
    pub theme: Theme,
}

impl StaticPage {
    /// The way up to the site's root, such as `../../`.
    pub fn root(&self) -> String {
        "../".repeat(self.path_in(self.language).matches('/').count())
    }

    /// From the site's root.
    pub fn path_in(&self, language: Language) -> String {
        format!("{}/{}", language.code, self.route.static_path().unwrap_or_default())
    }

    /// Leads to a route's static page, or else into the app.
    pub fn link_to(&self, route: &Route) -> String {
        match route.static_path() {
            Some(path) => format!("{}{}/{path}", self.root(), self.language.code),
            None => self.link_into_app(route),
        }
    }

    pub fn link_into_app(&self, route: &Route) -> String {
        let common = CommonOptions { lang: self.language.into(), ..CommonOptions::default() };
        format!("{}{}", self.root(), Address::new(route.clone(), common))
    }
}

/// `None` in the app.
#[cfg(feature = "ssr")]
#[hook]
pub fn use_static_page() -> Option<Rc<StaticPage>> {
    use_context()
}

/// So the page's wasm carries nothing of the static pages.
#[cfg(not(feature = "ssr"))]
#[hook]
pub fn use_static_page() -> Option<Rc<StaticPage>> {
    None
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub children: Html,
}

/// What is of no use without the app.
#[function_component]
pub fn Scripted(Props { children }: &Props) -> Html {
    if use_static_page().is_some() { Html::default() } else { children.clone() }
}
