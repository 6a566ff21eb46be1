//! A pupil's name, and what counts as the same name.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{digest, one_line};

pub const LONGEST_PUPIL: usize = 60;

/// Letters with a plainer spelling that Unicode does not give.
const PLAINER: [(char, &str); 9] = [
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
    ('ø', "o"),
    ('ł', "l"),
    ('đ', "d"),
    ('ı', "i"),
    ('’', "'"),
    ('‘', "'"),
];

/// A name, on one line. It is empty until the pupil has given it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Pupil(String);

/// The spelling of a name from which a worksheet's figures are drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Figures(pub(super) String);

impl From<String> for Pupil {
    fn from(name: String) -> Pupil {
        Pupil::new(&name)
    }
}

impl Pupil {
    pub fn new(name: &str) -> Pupil {
        Pupil(one_line(name).chars().take(LONGEST_PUPIL).collect::<String>().trim_end().into())
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    pub fn is_named(&self) -> bool {
        !self.0.is_empty()
    }

    /// The name without its capitals and accents.
    pub fn figures(&self) -> Figures {
        let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
        let bare: String = self.0.nfkd().filter(|letter| !is_accent(letter)).collect();
        let plainer = |name: String, (letter, plain)| name.replace(letter, plain);
        Figures(PLAINER.into_iter().fold(bare.to_lowercase(), plainer))
    }

    /// The same for `José Núñez`, `jose nunez` and a platform's `Nunez, Jose`.
    pub fn seed(&self) -> u64 {
        self.figures().seed()
    }

    /// Whether one name has every word of the other, as `Sam Smith` has of `Sam`.
    pub fn resembles(&self, other: &Pupil) -> bool {
        let [own, other] = [self, other].map(Pupil::figures);
        let [own, other]: [BTreeSet<&str>; 2] = [&own, &other].map(|name| name.words().collect());
        !own.is_disjoint(&other) && (own.is_subset(&other) || own.is_superset(&other))
    }
}

impl Figures {
    pub fn first_word(&self) -> Option<&str> {
        self.words().next()
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split([' ', ',']).filter(|word| !word.is_empty())
    }

    pub fn seed(&self) -> u64 {
        self.words().map(digest).fold(0, u64::wrapping_add)
    }

    pub(super) fn owner(&self) -> Pupil {
        Pupil::new(&self.0)
    }
}
