//! The surroundings of a text that scrolls.

use yew::prelude::*;

use super::dock::Dock;
use super::edition::credit;
use super::frame::use_title;
use super::modal::modal;
use super::navigation::{
    about_link, back_button, brand, home_button, leads_back_to_game, sections, settings_button,
};
use super::notices::{notices, unsaved_warning};
use super::settings::SettingsForm;
use super::static_document::static_document;
use crate::model::edition::Edition;
use crate::model::{Dialog, Layout};
use crate::route::Route;
use crate::text::{Phrase, say};
use crate::ui::context::{use_environment, use_shell};
use crate::ui::controls::button::tool;
use crate::ui::controls::link::text_link;
use crate::ui::static_page::use_static_page;
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The home page has none, and so no bar or heading either.
    #[prop_or_default]
    pub title: Option<Phrase>,
    /// The title and the content of the page's own dialog, while that is open.
    #[prop_or_default]
    pub dialog: Option<(Phrase, Html)>,
    pub children: Html,
}

#[function_component]
pub fn Document(Props { title, dialog, children }: &Props) -> Html {
    let (environment, shell, plain) = (use_environment(), use_shell(), use_plain());
    use_title(
        title
            .clone()
            .map_or(home_title(&environment.edition), |title| say!("page-title", title = title)),
    );
    if let Some(page) = use_static_page() {
        return static_document(&page, &environment, title.clone(), children.clone(), plain);
    }
    let (is_embed, is_docked) = (environment.settings.embed, environment.is_docked());
    let edition = &environment.edition;
    // In a frame there is no other way back.
    let offers_back = is_embed || environment.viewport.framed || leads_back_to_game(&shell);
    let route = &shell.address.route;
    let common = match shell.dialog {
        Some(Dialog::Settings) => Some((say!("settings"), html! { <SettingsForm /> })),
        Some(Dialog::Pages) => Some((say!("nav-pages"), sections("menu", route, plain))),
        _ => None,
    };
    // A gallery's controls are all at its foot, and a frame leads nowhere else.
    let leads_on = title.is_some() && !is_embed && !is_docked;
    let is_wide = environment.viewport.layout() == Layout::Wide;
    html! {
        <>
            <div class={classes!("document", edition.has_title.then_some("titled"))}>
                if title.is_some() {
                    <header class="bar">
                        <div class="start">{(!is_embed).then(|| brand(&environment))}</div>
                        <div class="end">
                            if !is_docked {
                                {back_button(&shell, false).filter(|_| offers_back)}
                                if leads_on && !is_wide { {tool("menu", say!("nav-pages"), Dialog::Pages)} }
                                {settings_button()}
                            }
                        </div>
                    </header>
                    if leads_on && is_wide { {sections("sections unprinted", route, plain)} }
                }
                {notices(&shell, &environment)}
                {unsaved_warning(&shell)}
                <main class={if title.is_some() { "text" } else { "home" }} tabindex="-1">
                    if let Some(title) = title { <h1>{title.clone()}</h1> }
                    {children.clone()}
                </main>
                <footer>
                    if is_embed {
                        {about_link()}
                    } else if !leads_on {
                        {sections("sections", route, plain)}
                        {(title.is_none() && !is_docked).then(settings_button)}
                    }
                    if leads_on { {text_link(say!("access-title"), Route::Accessibility)} }
                    {credit(edition)}
                    if is_docked && environment.settings.language.is_model_translated() {
                        <p class="credit">{say!("model-translated")}</p>
                    }
                </footer>
                if is_docked {
                    <Dock>
                        {(title.is_some() && !is_embed).then(home_button)}
                        {back_button(&shell, false).filter(|_| title.is_some())}
                        {settings_button()}
                    </Dock>
                }
            </div>
            {modal(&shell, common.or(dialog.clone()))}
        </>
    }
}

/// A host's title stands alone. Ours would not say what the site is about.
fn home_title(edition: &Edition) -> Phrase {
    if edition.has_title { say!("product") } else { say!("page-title", title = say!("home-title")) }
}

/// A column of paragraphs and figures under a title.
pub fn document(title: Phrase, class: &'static str, content: Html) -> Html {
    html! { <Document {title}><div class={classes!("stack", class)}>{content}</div></Document> }
}
