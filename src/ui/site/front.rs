//! What a visitor meets before the app runs: `index.html`, the installed app's name and icon, and the single file.

use std::rc::Rc;

use serde_json::json;
use sha2::{Digest, Sha256};
use yew::prelude::*;

use super::emblem::{ICON, LARGE_ICON, PREVIEW, colour};
use super::kit::Kit;
use super::pages::VIEWPORT;
use crate::choice::Choice;
use crate::model::Model;
use crate::model::edition::{Draft, Edition, Role};
use crate::model::pages::edition_form::SINGLE_FILE;
use crate::route::{Route, Theme};
use crate::text::{Language, say};
use crate::ui::context::Environment;
use crate::ui::screen::with_contexts;
use crate::ui::shell::edition::masthead;
use crate::ui::shell::head::{Head, description};
use crate::ui::shell::navigation::brand;
use crate::ui::ssr::{newcomer, to_html, visit};
use crate::ui::static_page::Site;

pub(super) const EDITION_STYLES: &str = "edition.css";

/// What is written here, and so may not be the name of a host's file.
pub(super) const FILES: [&str; 9] = [
    "index.html",
    "manifest.json",
    "gallery.json",
    "sw.js",
    "sitemap.xml",
    EDITION_STYLES,
    ICON,
    LARGE_ICON,
    PREVIEW,
];

/// Each with its path.
pub(super) async fn all(
    kit: &Kit,
    site: &Site,
    draft: &Draft,
    edition: &Rc<Edition>,
) -> Result<Vec<(String, String)>, String> {
    let at_home = |language| {
        let mut model = newcomer(language, VIEWPORT, edition.clone());
        visit(&mut model, Route::Home.into(), |language| kit.messages(language));
        model
    };
    let mut brands = String::new();
    for language in Language::all().filter(|_| !draft.is_empty()) {
        brands += &branding(&at_home(language)).await;
    }
    // From here on the words are in the edition's first language.
    at_home(Language::fallback());
    let index = index(&kit.asset("kit/index.txt")?, site, draft, edition, &brands).await;
    let mut manifest = manifest(&kit.asset("kit/manifest.json")?, site, draft)?;
    let single =
        draft.inside(&kit.text(SINGLE_FILE)?).ok_or(format!("{SINGLE_FILE} is another page."))?;
    // A browser that has the site renews its copy only when this file changes.
    let stamp = Sha256::digest(format!("{index}{}", draft.packed()));
    let worker = kit.asset("kit/sw.txt").map(|own| format!("{own}// {stamp:.12x}\n"));

    let mut files =
        vec![("index.html", index), (SINGLE_FILE, single), ("manifest.json", manifest.to_string())];
    // Without it, a home screen keeps the address that is open, with its `kiosk` and `pages`.
    manifest.as_object_mut().map(|own| own.remove("start_url"));
    files.push(("gallery.json", manifest.to_string()));
    files.extend(worker.map(|worker| ("sw.js", worker)));
    Ok(files.into_iter().map(|(path, text)| (path.into(), text)).collect())
}

/// What `static/js/poster.js` puts in place of our name, in the model's language.
async fn branding(model: &Model) -> String {
    let parts = html! {
        <div lang={model.cx.settings.language.code}>{brand(&Environment::of(model))}{masthead(&model.edition)}</div>
    };
    to_html(with_contexts(model, &Callback::noop(), parts)).await
}

/// The whole head takes the place of the blank's `<title>`.
async fn index(blank: &str, site: &Site, draft: &Draft, edition: &Edition, brands: &str) -> String {
    let papers = [Theme::Light, Theme::Dark].map(|theme| {
        (
            theme.id(),
            edition
                .theme
                .map_or(Role::Paper.usual(theme).to_string(), |_| colour(draft, Role::Paper)),
        )
    });
    let head = Head {
        site,
        root: "",
        path: "",
        // Our name waits until the app knows that no edition replaces it.
        title: say!(if edition.has_title { "product" } else { "home-title" }),
        description: description(&Route::Home, edition),
        picture: "battle",
    };
    let head = html! {
        <>
            {head.tags(|words| words.plain())}
            <link rel="apple-touch-icon" href={if site.preview.is_some() { ICON } else { "icons/apple-180.png" }} />
            for (scheme, content) in papers { <meta name="theme-color" {content} media={format!("(prefers-color-scheme: {scheme})")} /> }
        </>
    };
    let fronts = html! {
        <nav>for Language { code, name } in Language::all() { <a href={format!("{code}/")} hreflang={code} lang={code}>{name}</a> }</nav>
    };
    let branding = html! {
        if !brands.is_empty() {
            <template
                id="branding"
                data-styles={edition.styles.replace(":root", ":root:has(#boot)")}
                data-own-theme={edition.theme.map(Theme::id)}
                data-titled={edition.has_title.then_some("")}
            >
                {Html::from_html_unchecked(brands.to_owned().into())}
            </template>
        }
    };
    let (before, rest) = blank.split_once("<title>").unwrap_or_default();
    let after = rest.split_once("</title>").unwrap_or_default().1;
    let after = after.replacen("</noscript>", &format!("{}</noscript>", to_html(fronts).await), 1);
    let after = after.replacen(
        "<div id=\"app\">",
        &format!("{}<div id=\"app\">", to_html(branding).await),
        1,
    );
    format!("{before}{}{after}", to_html(head).await)
}

fn manifest(ours: &str, site: &Site, draft: &Draft) -> Result<serde_json::Value, String> {
    let mut manifest: serde_json::Map<_, _> =
        serde_json::from_str(ours).map_err(|error| format!("manifest.json: {error}"))?;
    let (name, paper) = (say!("product").plain(), colour(draft, Role::Paper));
    let own = [
        ("name", &name),
        ("short_name", &name),
        ("description", &say!("home-motto").plain()),
        ("lang", &Language::fallback().code.into()),
        ("background_color", &paper),
        ("theme_color", &paper),
    ];
    manifest.extend(own.map(|(key, value)| (key.into(), json!(value))));
    if site.preview.is_some() {
        let icon = |(src, sizes, purpose)| json!({ "src": src, "sizes": sizes, "type": "image/png", "purpose": purpose });
        let icons = [
            (ICON, "192x192", "any"),
            (LARGE_ICON, "512x512", "any"),
            (LARGE_ICON, "512x512", "maskable"),
        ];
        manifest.insert("icons".into(), icons.map(icon).into_iter().collect());
        // They show our name.
        manifest.remove("screenshots");
    }
    Ok(manifest.into())
}
