//! The addresses that a host names: its relay for live play, and its site.

use super::{EditionFile, Fault};
use crate::live::Id;
use crate::text::{Arg, Phrase, say};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Relay {
    /// The MQTT broker's WebSocket: a whole URL, or a path on the host's own site.
    pub url: String,
    /// Where others find the site, if not at the address that the opener uses.
    pub site: Option<String>,
    /// For a broker that asks for them. They are as public as the site.
    pub username: String,
    pub password: String,
}

fn has_scheme(url: &str, schemes: &[&str]) -> bool {
    url.split_once("://").is_some_and(|(scheme, rest)| {
        schemes.iter().any(|known| known.eq_ignore_ascii_case(scheme))
            && !rest.is_empty()
            && !rest.contains(|letter: char| letter.is_whitespace() || letter == '#')
    })
}

/// Whether a URL names the computer that opens it.
pub fn is_loopback(url: &str) -> bool {
    let host = url.split_once("://").and_then(|(_, rest)| rest.split([':', '/']).next());
    matches!(host, Some("localhost" | "127.0.0.1"))
}

impl EditionFile {
    /// The site's URL, if it names one. People leave out `https://`.
    pub fn site(&self) -> Result<Option<String>, Fault> {
        let typed = self.address.trim();
        let is_bare = typed
            .split('/')
            .next()
            .is_some_and(|host| host.trim_matches('.').contains('.') && !host.contains([':', '@']));
        let site = if is_bare { format!("https://{typed}") } else { typed.into() };
        if !site.is_empty() && !has_scheme(&site, &["https", "http"]) {
            let cause = say!("edition-bad-address", text = Arg::quote(typed));
            return Err(Fault::under("address", &self.address, cause));
        }
        Ok((!site.is_empty()).then_some(site))
    }
}

impl Relay {
    pub(super) fn of(file: &EditionFile) -> Result<Option<Relay>, Fault> {
        let url = file.relay.trim();
        let is_path = url.starts_with('/') && !url.starts_with("//") && !url.contains('\\');
        if !url.is_empty() && !is_path && !has_scheme(url, &["wss", "ws"]) {
            let cause = say!("edition-bad-relay", text = Arg::quote(url));
            return Err(Fault::under("relay", &file.relay, cause));
        }
        let site = file.site()?;
        let (username, password) = (file.relay_username.trim().into(), file.relay_password.clone());
        Ok((!url.is_empty()).then(|| Relay { url: url.into(), site, username, password }))
    }

    /// The username and the password. Our own brokers take a room's name, and allow only that room.
    pub(in crate::model) fn login(&self, room: Id) -> (String, String) {
        let username =
            if self.username.is_empty() { room.to_string() } else { self.username.clone() };
        (username, self.password.clone())
    }

    /// A browser lets an `https://` page use `ws://` only on its own computer.
    pub(super) fn is_blocked_on(&self, site: &str) -> bool {
        has_scheme(site, &["https"]) && has_scheme(&self.url, &["ws"]) && !is_loopback(&self.url)
    }

    /// For the site at this URL, or the one that invitations lead to.
    pub(super) fn warning(&self, site: &str) -> Option<Phrase> {
        let mut sites = self.site.as_deref().into_iter().chain([site]);
        let warning = || say!("edition-insecure-relay", text = Arg::quote(&self.url));
        sites.any(|site| self.is_blocked_on(site)).then(warning)
    }
}
