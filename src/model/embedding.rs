//! The `<iframe>` that puts a page of ours on someone else's.

use super::{Address, Settings, Storage};
use crate::text::{Arg, Phrase, say};

/// Options of the frame itself, which the form keeps among those of its address.
const FRAME_OPTIONS: [&str; 4] = ["title", "width", "height", "idle"];

pub struct Embedding {
    /// What the frame opens.
    pub address: Address,
    pub title: String,
    /// `None` fills the host's column.
    pub width: Option<u32>,
    pub height: u32,
    pub problems: Vec<Phrase>,
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

impl Embedding {
    pub fn of(draft: &Address, default_title: &str) -> Embedding {
        let address = Embedding::game_options(draft);
        let (_, mut problems) = Settings::read(&address, &Storage::in_memory(), &[]);
        let mut pixels = |name| {
            let text = draft.get(name)?;
            let pixels = text.trim().parse().ok().filter(|pixels| (300..=4000).contains(pixels));
            problems
                .extend(pixels.is_none().then(|| say!("embed-bad-size", text = Arg::quote(text))));
            pixels
        };
        let (width, height) = (pixels("width"), pixels("height").unwrap_or(620));
        let title = draft.get("title").unwrap_or(default_title).into();
        Embedding { address: address.with("embed", "1"), title, width, height, problems }
    }

    /// The game's own options, without those of the frame.
    pub fn game_options(draft: &Address) -> Address {
        FRAME_OPTIONS.iter().fold(draft.clone(), |address, name| address.with(name, ""))
    }

    pub fn snippet(&self, base_url: &str) -> String {
        format!(
            r#"<iframe src="{}" title="{}" width="{}" height="{}" allow="fullscreen; clipboard-write" loading="lazy" frameborder="0"></iframe>"#,
            escaped(&format!("{base_url}{}", self.address)),
            escaped(&self.title),
            self.width.map_or("100%".into(), |width| width.to_string()),
            self.height,
        )
    }
}
