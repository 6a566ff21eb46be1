//! A host's icons, and the picture for a link's preview.

use serde::Serialize;

use crate::model::edition::{Colours, Draft, Edition, Role, on_disk, picture};

pub(super) const ICON: &str = "icons/edition-192.png";
pub(super) const LARGE_ICON: &str = "icons/edition-512.png";
pub(super) const PREVIEW: &str = "icons/edition-preview.png";

/// What `static/js/emblem.js` draws them from.
#[derive(Serialize)]
pub struct Emblem {
    title: String,
    /// Its path and its media type.
    logo: Option<(String, &'static str)>,
    paper: String,
    ink: String,
    accent: String,
    /// The path, the width and the height of each.
    pictures: [(&'static str, u32, u32); 3],
}

impl Emblem {
    pub(super) fn of(draft: &Draft, edition: &Edition) -> Option<Emblem> {
        let path = draft.file.logo.trim();
        let bytes = draft.files.get(path).cloned().flatten().filter(|_| edition.logo.is_some());
        let [paper, ink, accent] =
            [Role::Paper, Role::Ink, Role::Accent].map(|role| colour(draft, role));
        (edition.has_title || edition.logo.is_some()).then(|| Emblem {
            title: if edition.has_title { draft.file.title.trim() } else { "Cloister" }.into(),
            logo: bytes.and_then(|bytes| Some((on_disk(path), picture::media_type(&bytes)?))),
            paper,
            ink,
            accent,
            pictures: [(ICON, 192, 192), (LARGE_ICON, 512, 512), (PREVIEW, 1200, 630)],
        })
    }
}

pub(super) fn colour(draft: &Draft, role: Role) -> String {
    Colours::read(&draft.file.colours).unwrap_or_default().shown(role).to_string()
}
