//! Finishes a built site for its host: the static pages, and whatever bears the edition's name.
//!
//! `static/js/press.js` runs this, both in the build and for **Download your site**.

mod emblem;
mod front;
mod kit;
mod pages;

use std::rc::Rc;

pub use emblem::Emblem;
use front::EDITION_STYLES;
pub use kit::{Folder, Kit};

use super::static_page::Site;
use crate::model::edition::{Draft, Edition, on_disk};
use crate::route::Theme;
use crate::text::{Language, catalog};

/// The files to lay over the kit's, and the pictures that are still to be drawn.
pub struct Published {
    pub files: Folder,
    pub emblem: Option<Emblem>,
    /// What is amiss with the edition but does not refuse it, in English.
    pub warnings: Vec<String>,
}

/// `edition` is a host's folder with a `cloister.json`, or is empty. `address` is the site's, unless the edition names one.
pub async fn publish(kit: &Kit, edition: &Folder, address: &str) -> Result<Published, String> {
    catalog::adopt(&[]);
    catalog::add(Language::ENGLISH, kit.messages(Language::ENGLISH).unwrap_or_default());
    catalog::select(Language::ENGLISH);
    let is_ours = |path: &str| kit.files.contains_key(path) || front::FILES.contains(&path);
    let draft = Draft::in_folder(edition).map_err(|fault| fault.plain())?.gathered(is_ours);

    let warnings = draft.warnings(None, address).iter().map(|own| own.plain()).collect();

    let mut file = draft.file.clone();
    if file.address.trim().is_empty() {
        file.address = address.into();
    }
    // A page names its pictures from where it stands.
    let edition_at = |depth: usize| {
        let url = |path: &str| "../".repeat(depth) + &as_url(path);
        Edition::of(&file, &draft.files, &url)
            .map(Rc::new)
            .map_err(|fault| fault.told(None).plain())
    };
    let editions = (0..=pages::DEEPEST).map(edition_at).collect::<Result<Vec<_>, _>>()?;
    let edition = &editions[0];
    catalog::adopt(&edition.words);

    let emblem = Emblem::of(&draft, edition);
    let has_colours = !file.colours.is_empty();
    let has_look = has_colours || edition.logo.is_some() || !edition.objects.is_empty();
    let ours = format!("{}css/static.css", kit.assets);
    let site = Rc::new(Site {
        address: file.site().ok().flatten().as_deref().map(folder_of),
        styles: [ours].into_iter().chain(has_colours.then(|| EDITION_STYLES.into())).collect(),
        icon: if emblem.is_some() { emblem::ICON } else { "icons/icon.svg" }.into(),
        preview: emblem.is_some().then(|| emblem::PREVIEW.into()),
        // Only a script can fit a host's colours and pictures to the other theme.
        theme: if has_look { edition.theme.unwrap_or(Theme::Light) } else { Theme::Auto },
    });

    let mut texts = pages::all(kit, &site, &editions).await?;
    texts.extend(front::all(kit, &site, &draft, edition).await?);
    texts.extend(has_colours.then(|| (EDITION_STYLES.into(), edition.styles.clone())));
    let own = draft.contents().into_iter().filter(|_| !draft.is_empty());
    let own = own.map(|(path, bytes)| (on_disk(path), bytes));
    let files = own.chain(texts.into_iter().map(|(path, text)| (path, text.into()))).collect();
    Ok(Published { files, emblem, warnings })
}

fn as_url(path: &str) -> String {
    let encoded = |part| percent_encoding::utf8_percent_encode(part, UNSAFE).to_string();
    on_disk(path).split('/').map(encoded).collect::<Vec<_>>().join("/")
}

const UNSAFE: &percent_encoding::AsciiSet =
    &percent_encoding::NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

/// People give a site's address with or without its last slash, or with its page.
fn folder_of(address: &str) -> String {
    let page = address.split('?').next().unwrap_or_default();
    format!("{}/", page.trim_end_matches("index.html").trim_end_matches('/'))
}
