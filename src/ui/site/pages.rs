//! Every static page in every language on offer, and the sitemap that lists them.

use std::rc::Rc;

use yew::prelude::*;

use super::kit::Kit;
use crate::model::edition::Edition;
use crate::model::{FullScreen, Viewport};
use crate::route::Route;
use crate::text::Language;
use crate::ui::screen::{page, with_contexts};
use crate::ui::ssr::{newcomer, to_html, visit};
use crate::ui::static_page::{Site, StaticPage};

/// The most folders that a page stands in: `en/rules/rithmomachia/fulke/`.
pub(super) const DEEPEST: usize = 4;

/// Charts are drawn for this, and then scale to any window.
pub(super) const VIEWPORT: Viewport =
    Viewport { width: 560, height: 800, framed: false, full_screen: FullScreen::Unavailable };

/// Each with its path. `editions` has the edition as it is seen from each depth.
pub(super) async fn all(
    kit: &Kit,
    site: &Rc<Site>,
    editions: &[Rc<Edition>],
) -> Result<Vec<(String, String)>, String> {
    let index = kit.asset("kit/index.txt")?;
    let sprite = sprite(&index);
    let (mut files, mut folders) = (Vec::new(), vec![String::new()]);
    for language in Language::all() {
        let mut model = newcomer(language, VIEWPORT, editions[0].clone());
        for route in Route::static_pages() {
            visit(&mut model, route.clone().into(), |language| kit.messages(language));
            if model.language() != Some(language) {
                return Err(format!("{} cannot be read.", language.path()));
            }
            let context = Rc::new(StaticPage { route, language, site: site.clone() });
            let folder = context.path_in(language);
            model.edition = editions[folder.matches('/').count()].clone();
            let content = html! {
                <ContextProvider<Rc<StaticPage>> {context}>{page(&model)}</ContextProvider<Rc<StaticPage>>>
            };
            let drawn = to_html(with_contexts(&model, &Callback::noop(), content)).await;
            let whole = drawn.replace("</body>", &format!("{}</body>", ornaments(&drawn, &sprite)));
            files.push((format!("{folder}index.html"), format!("<!doctype html>\n{whole}\n")));
            folders.push(folder);
        }
    }
    if let Some(address) = &site.address {
        files.push(("sitemap.xml".into(), sitemap(address, &folders).await));
    }
    Ok(files)
}

/// Each ornament of `art.svg`, after the words that refer to it. `index.html` has one on each line.
fn sprite(index: &str) -> Vec<(String, &str)> {
    let lines = index.lines().skip_while(|line| !line.contains("class=\"sprite\""));
    lines
        .filter_map(|line| {
            let id = line.split_once(" id=\"")?.1.split('"').next()?;
            Some((format!(" href=\"#{id}\""), line))
        })
        .collect()
}

/// The part of the sprite that a page uses.
fn ornaments(page: &str, sprite: &[(String, &str)]) -> String {
    let mut used = String::new();
    // An ornament is made only of those above it.
    for (reference, line) in sprite.iter().rev() {
        if page.contains(reference) || used.contains(reference) {
            used += line;
        }
    }
    format!(r#"<svg class="sprite" aria-hidden="true"><defs>{used}</defs></svg>"#)
}

async fn sitemap(address: &str, folders: &[String]) -> String {
    let urls = html! {
        <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
            for folder in folders { <url><loc>{format!("{address}{folder}")}</loc></url> }
        </urlset>
    };
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", to_html(urls).await)
}
