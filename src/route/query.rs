//! The part of an address after its `?`, on its way to and from typed options.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// No name stands twice.
#[derive(Default)]
pub(super) struct Query(Vec<(String, String)>);

impl Query {
    /// Names are read in any letter case, and the last value of each counts.
    pub(super) fn parse(text: &str) -> Query {
        let (mut pairs, mut places) = (Vec::<(String, String)>::new(), BTreeMap::new());
        for (name, value) in form_urlencoded::parse(text.as_bytes()) {
            // An address copied out of a page's source has `&amp;` for `&`.
            let name = name.trim().trim_start_matches("amp;").to_ascii_lowercase();
            // As in a record, each `player` adds a name.
            let is_player = name == "player";
            let name = if is_player { "names".into() } else { name };
            let place = *places.entry(name.clone()).or_insert(pairs.len());
            if place == pairs.len() {
                pairs.push((name, String::new()));
            }
            match is_player {
                true => pairs[place].1.extend([&value, "\n"]),
                false => pairs[place].1 = value.into(),
            }
        }
        Query(pairs)
    }

    pub(super) fn of(options: &impl Serialize) -> Query {
        Query::parse(&serde_urlencoded::to_string(options).unwrap_or_default())
    }

    /// Takes the options that a `T` has, and passes over the others.
    pub(super) fn read<T: DeserializeOwned + Default>(&self) -> T {
        serde_urlencoded::from_str(&self.to_string()).unwrap_or_default()
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub(super) fn followed_by(mut self, more: Query) -> Query {
        self.0.extend(more.0);
        self
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(self.pairs()).finish();
        // Commas and slashes are safe in a fragment, and positions are easier to read with them.
        f.write_str(&text.replace("%2C", ",").replace("%2F", "/"))
    }
}
