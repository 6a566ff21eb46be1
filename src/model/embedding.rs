//! What a curator takes away: an `<iframe>` for a page, or the address for a gallery screen.

use super::values::whole;
use super::{Address, SECTIONS, Settings, Storage};
use crate::text::Phrase;

/// The form keeps these among the options of its address, but they belong to no address.
const FORM_OPTIONS: [&str; 5] = ["place", "title", "width", "height", "idle"];

pub struct Embedding {
    pub is_gallery: bool,
    /// What the frame or the screen opens.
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
    pub const USUAL_HEIGHT: u32 = 620;
    pub const USUAL_IDLE: &str = "90";

    pub fn of(draft: &Address, default_title: &str) -> Embedding {
        let is_gallery = draft.get("place") == Some("gallery");
        let page = Embedding::game_options(draft);
        let address = match is_gallery {
            true => {
                page.with("slot", "").with("kiosk", draft.get("idle").unwrap_or(Self::USUAL_IDLE))
            }
            false => page.with("pages", "").with("sound", "").with("embed", "1"),
        };
        let (_, mut problems) = Settings::read(&address, &Storage::in_memory(), &[]);
        let mut pixels = |name| {
            let text = draft.get(name).filter(|_| !is_gallery)?;
            whole(text, 300..=4000).map_err(|cause| problems.push(cause)).ok()
        };
        let (width, height) = (pixels("width"), pixels("height").unwrap_or(Self::USUAL_HEIGHT));
        let title = draft.get("title").unwrap_or(default_title).into();
        Embedding { is_gallery, address, title, width, height, problems }
    }

    /// The options of the page to be shown, without those of the form.
    pub fn game_options(draft: &Address) -> Address {
        FORM_OPTIONS.iter().fold(draft.clone(), |address, name| address.with(name, ""))
    }

    /// The text to copy.
    pub fn code(&self, base_url: &str) -> String {
        let url = format!("{base_url}{}", self.address);
        if self.is_gallery {
            return url;
        }
        format!(
            r#"<iframe src="{}" title="{}" width="{}" height="{}" allow="fullscreen; clipboard-write" loading="lazy" frameborder="0"></iframe>"#,
            escaped(&url),
            escaped(&self.title),
            self.written_width(),
            self.height,
        )
    }

    pub fn written_width(&self) -> String {
        self.width.map_or("100%".into(), |width| width.to_string())
    }

    /// Each section that a gallery screen can offer, whether it does, and the value of `pages=` that changes that.
    pub fn pages(&self) -> Vec<(&'static str, bool, String)> {
        let offered = |address: &Address| {
            let (settings, _) = Settings::read(address, &Storage::in_memory(), &[]);
            SECTIONS.into_iter().filter(|own| *own != "rules" && settings.offers(own)).collect()
        };
        let all: Vec<&str> = offered(&self.address.clone().with("pages", ""));
        let now: Vec<&str> = offered(&self.address);
        let toggled = |section: &str| {
            let next = all.iter().filter(|own| now.contains(own) != (**own == section));
            match next.copied().collect::<Vec<_>>() {
                next if next.len() == all.len() => String::new(),
                // An empty list would offer everything, and the rules are always there.
                next if next.is_empty() => "rules".into(),
                next => next.join(","),
            }
        };
        all.iter().map(|&section| (section, now.contains(&section), toggled(section))).collect()
    }

    /// Whether only this computer can open the address.
    pub fn is_local(base_url: &str) -> bool {
        let host = base_url.strip_prefix("http://").or(base_url.strip_prefix("https://"));
        let host = host.and_then(|rest| rest.split([':', '/']).next());
        matches!(host, None | Some("localhost" | "127.0.0.1"))
    }
}
