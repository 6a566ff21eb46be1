//! The clock, chance, storage and learning platform that the page runs with.

use serde::{Deserialize, Serialize};

/// In milliseconds.
pub const DAY: u64 = 86_400_000;

/// A key that begins so is stored for one tab, until that closes.
pub const IN_TAB: &str = "cloister:tab:";

/// What the model must know at once, and so cannot ask for with an effect.
pub trait Device {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// The date on the user's own calendar, in days since 1970.
    fn today(&self) -> u32 {
        (self.now() / DAY) as u32
    }
    fn random(&self) -> u64;
    /// The user's languages, best first.
    fn languages(&self) -> Vec<String>;
    fn reduced_motion(&self) -> bool;
    /// The page's URL without its fragment, or any option of ours.
    fn base_url(&self) -> String;
    /// Whether the page is `cloister.html`, which holds the whole product.
    fn is_single_file(&self) -> bool;
    fn read(&self, key: &str) -> Option<String>;
    /// `false` if storage is blocked or full.
    fn write(&self, key: &str, text: &str) -> bool;
    fn erase(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// Asks the browser not to clear what we store.
    fn ask_to_keep_storage(&self) {}
    fn eviction(&self) -> Eviction {
        Eviction::Rare
    }
    /// The pupil's record, if a learning platform has launched the page.
    fn enrolment(&self) -> Option<Enrolment> {
        None
    }
    /// Sends that platform a report. `false` if it did not take it, though `true` is no proof that it did.
    fn report(&self, _report: &Report) -> bool {
        false
    }
}

/// What a learning platform holds of a pupil's work.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub work: String,
    /// Out of 100.
    pub score: u32,
    pub is_complete: bool,
}

/// A learning platform's record of its pupil.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Enrolment {
    pub id: String,
    pub name: String,
    /// It is a preview or a review, of which nothing is recorded.
    pub is_looking: bool,
    /// What the platform's page has now, which its server may not.
    pub held: Report,
    /// What its server had at the launch. `None` after a reload, when the page only repeats what it was told.
    pub launched: Option<Report>,
}

/// When a browser clears what a page has stored, unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eviction {
    /// Only when the disk is nearly full.
    Rare,
    /// Safari, after seven days without a visit.
    AfterAWeek,
    /// Safari, in a frame on another site.
    OnQuitting,
}
