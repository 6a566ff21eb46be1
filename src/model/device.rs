//! The clock, chance, storage and learning platform that the page runs with.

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
    /// Sends that platform the work, and its score out of 100. `false` if it did not accept them.
    fn report(&self, _work: &str, _score: u32, _is_complete: bool) -> bool {
        false
    }
}

/// A learning platform's record of its pupil.
#[derive(Clone, Debug, Default)]
pub struct Enrolment {
    pub name: String,
    /// As it was last reported.
    pub work: String,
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
