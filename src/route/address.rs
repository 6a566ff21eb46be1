//! A route and the options that every page takes, as they stand in the fragment.

use std::fmt;

use super::query::Query;
use super::{CommonOptions, Route, Value};
use crate::text::{Phrase, say};

/// Mail and social sites add these to links, for their own counting.
const TRACKING: [&str; 9] =
    ["utm_", "fbclid", "gclid", "msclkid", "igsh", "mc_", "mtm_", "pk_", "_hs"];

/// What ends a sentence or a quotation, and so may have been taken for the end of a link.
pub const CLOSING_MARKS: [char; 14] =
    ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '”', '’', '»'];

/// A browser escapes some of them.
fn without_closing_marks(mut link: &str) -> &str {
    const ESCAPED: [&str; 5] = ["%22", "%3E", "%C2%BB", "%E2%80%9D", "%E2%80%99"];
    loop {
        link = link.trim_end_matches(CLOSING_MARKS);
        match ESCAPED.iter().find_map(|mark| link.strip_suffix(mark)) {
            Some(shorter) => link = shorter,
            None => return link,
        }
    }
}

fn is_tracking(option: &str) -> bool {
    TRACKING.iter().any(|mark| option.starts_with(mark))
}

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

    /// Reads `#/ludus?mode=pointer`, with or without the `#/`. Closing marks are left off if they spoil it.
    pub fn parse(fragment: &str) -> Address {
        let (whole, bare) = (Address::read(fragment), without_closing_marks(fragment));
        let bare = (bare != fragment).then(|| Address::read(bare));
        bare.filter(|bare| bare.flaws() < whole.flaws()).unwrap_or(whole)
    }

    /// How much of it cannot be understood.
    pub fn flaws(&self) -> usize {
        self.problems().len() + usize::from(matches!(self.route, Route::Missing(_)))
    }

    fn read(fragment: &str) -> Address {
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
        let unknown = unknown.filter(|name| !is_tracking(name));
        address.unknown = unknown.map(String::from).collect();
        address
    }

    /// Reads a whole URL. The options that every page takes may also stand before its `#`.
    pub fn of_url(url: &str) -> Address {
        let (page, fragment) = url.split_once('#').unwrap_or((url, ""));
        let outer: CommonOptions =
            Query::parse(page.split_once('?').map_or("", |parts| parts.1)).read();
        let mut address = Address::parse(fragment);
        let both = Query::of(&outer).followed_by(Query::of(&address.common));
        address.common = Query::parse(&both.to_string()).read();
        address
    }

    /// A URL without its fragment, its tracking, or the options that [`Address::of_url`] takes.
    pub fn base_of(url: &str) -> String {
        let page = url.split('#').next().unwrap_or_default();
        let (path, query) = page.split_once('?').unwrap_or((page, ""));
        let is_foreign = |pair: &&str| {
            !pair.is_empty()
                && !is_tracking(pair)
                && Query::parse(pair).read::<CommonOptions>() == Default::default()
        };
        let foreign: Vec<&str> = query.split('&').filter(is_foreign).collect();
        format!("{path}{}{}", if foreign.is_empty() { "" } else { "?" }, foreign.join("&"))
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
