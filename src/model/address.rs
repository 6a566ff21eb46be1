//! A route and its options, as they stand in the fragment.

use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// Without slashes at its ends, in lower case.
    path: String,
    options: Vec<(String, String)>,
}

impl Address {
    /// Reads `#/ludus?mode=pointer`, with or without the `#/`.
    pub fn parse(fragment: &str) -> Address {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let options = form_urlencoded::parse(query.as_bytes()).map(|(name, value)| {
            // An address copied out of a page's source has `&amp;` for `&`.
            (name.trim().trim_start_matches("amp;").to_ascii_lowercase(), value.into_owned())
        });
        Address {
            path: path.trim_matches(['#', '/']).to_ascii_lowercase(),
            options: options.collect(),
        }
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// The path up to its first slash.
    pub fn section(&self) -> &str {
        self.path.split('/').next().unwrap_or_default()
    }

    /// The path after its first slash.
    pub fn rest(&self) -> &str {
        self.path.split_once('/').map_or("", |(_, rest)| rest)
    }

    pub fn options(&self) -> impl Iterator<Item = (&str, &str)> {
        self.options.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The last value given for an option.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.options.iter().rfind(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// Sets an option. An empty value removes it.
    pub fn set(&mut self, name: &str, value: &str) {
        self.options.retain(|(known, _)| known != name);
        if !value.is_empty() {
            self.options.push((name.into(), value.into()));
        }
    }

    pub fn with(mut self, name: &str, value: &str) -> Address {
        self.set(name, value);
        self
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(self.options()).finish();
        // Commas and slashes are safe in a fragment, and positions are easier to read with them.
        let query = query.replace("%2C", ",").replace("%2F", "/");
        write!(f, "#/{}{}{query}", self.path, if query.is_empty() { "" } else { "?" })
    }
}
