//! The part of an address after its `?`, on its way to and from typed options.

use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// No name stands twice.
#[derive(Default)]
pub(super) struct Query(Vec<(String, String)>);

impl Query {
    /// Names are read in any letter case, and the last value of each counts.
    pub(super) fn parse(text: &str) -> Query {
        let mut query = Query::default();
        for (name, value) in form_urlencoded::parse(text.as_bytes()) {
            // An address copied out of a page's source has `&amp;` for `&`.
            let name = name.trim().trim_start_matches("amp;").to_ascii_lowercase();
            match name.as_str() {
                // As in a record, each `player` adds a name.
                "player" => {
                    let names = query.take("names").unwrap_or_default();
                    query.0.push(("names".into(), format!("{names}{value}\n")));
                }
                _ => {
                    query.take(&name);
                    query.0.push((name, value.into()));
                }
            }
        }
        query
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

    fn take(&mut self, name: &str) -> Option<String> {
        let place = self.0.iter().position(|(known, _)| known == name)?;
        Some(self.0.remove(place).1)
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
