//! A route and the options that every page takes, as they stand in the fragment.

use std::fmt;

use super::query::Query;
use super::{CommonOptions, Route, Value};
use crate::text::{Phrase, say};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    pub route: Route,
    pub common: CommonOptions,
    /// The names of options that the page does not take.
    unknown: Vec<String>,
}

impl Address {
    pub fn new(route: Route, common: CommonOptions) -> Address {
        Address { route, common, unknown: Vec::new() }
    }

    /// Reads `#/ludus?mode=pointer`, with or without the `#/`.
    pub fn parse(fragment: &str) -> Address {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let (path, query) =
            (path.trim_matches(['#', '/']).to_ascii_lowercase(), Query::parse(query));
        let Some(route) = Route::read(&path, &query) else {
            return Address::new(Route::Missing(path), query.read());
        };
        let mut address = Address::new(route, query.read());
        let known = address.query();
        let names = query.pairs().map(|(name, _)| name);
        let unknown = names.filter(|&name| known.pairs().all(|(known, _)| known != name));
        address.unknown = unknown.map(String::from).collect();
        address
    }

    /// Names each option that had to be left out, and says why.
    pub fn problems(&self) -> Vec<Phrase> {
        let unknown =
            self.unknown.iter().map(|name| Phrase::bad_option(name, say!("bad-option-name")));
        self.common.problems().into_iter().chain(self.route.problems()).chain(unknown).collect()
    }

    fn query(&self) -> Query {
        self.route.query().followed_by(Query::of(&self.common))
    }
}

impl From<Route> for Address {
    fn from(route: Route) -> Address {
        Address::new(route, CommonOptions::default())
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let query = self.query().to_string();
        write!(f, "#/{}{}{query}", self.route.path(), if query.is_empty() { "" } else { "?" })
    }
}

/// One address inside another, without its `#`.
impl Value for Address {
    fn read(text: &str) -> Result<Address, Phrase> {
        Ok(Address::parse(text))
    }

    fn write(&self) -> String {
        self.to_string().trim_start_matches('#').into()
    }
}
