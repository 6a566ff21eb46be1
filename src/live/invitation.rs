//! What a room's link holds, and the topics and the cipher that come from it.

use std::fmt;
use std::str::FromStr;

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use hkdf::Hkdf;
use sha2::Sha512;

use super::{Bytes, Id, Key, Random};

const VERSION: u8 = 1;
const NONCE: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    secret: Bytes<16>,
    /// Only this key can open the room.
    pub opener: Key,
    /// What the relay knows the room by.
    pub room: Id,
    cipher_key: Bytes<32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadInvitation {
    Damaged,
    Version(u8),
}

impl Invitation {
    pub(super) fn new(secret: Bytes<16>, opener: Key) -> Invitation {
        let source = Hkdf::<Sha512>::new(Some(&opener.0), &secret.0);
        let (mut room, mut cipher_key) = (Bytes([0; 16]), Bytes([0; 32]));
        source.expand(b"cloister room", &mut room.0).expect("16 bytes are few enough");
        source.expand(b"cloister cipher", &mut cipher_key.0).expect("32 bytes are few enough");
        Invitation { secret, opener, room, cipher_key }
    }

    /// What everyone in the room listens to.
    pub(super) fn common_topic(&self, name: &dyn fmt::Display) -> String {
        format!("cloister/{}/all/{name}", self.room)
    }

    /// What only the opener listens to.
    pub(super) fn opener_topic(&self, name: &dyn fmt::Display) -> String {
        format!("cloister/{}/opener/{name}", self.room)
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.cipher_key.0.into())
    }

    pub fn seal(&self, plain: &[u8], random: &Random) -> Vec<u8> {
        let nonce = Bytes::<NONCE>::random(random).0;
        let sealed = self.cipher().encrypt(&nonce.into(), plain).expect("a message is short");
        [&nonce[..], &sealed].concat()
    }

    pub fn unseal(&self, packet: &[u8]) -> Option<Vec<u8>> {
        let (nonce, sealed) = packet.split_first_chunk::<NONCE>()?;
        self.cipher().decrypt(nonce.into(), sealed).ok()
    }

    /// A checksum, so that a damaged link is not mistaken for a link to an empty room.
    fn check(&self) -> Bytes<3> {
        Bytes::digest(&[&self.secret.0, &self.opener.0])
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{VERSION}.{}.{}.{}", self.secret, self.opener, self.check())
    }
}

/// A part of a link, which a message may have wrapped, or ended its sentence after.
pub fn unwrapped(text: &str) -> String {
    let text: String = text.split_whitespace().collect();
    text.trim_end_matches(|own: char| !own.is_ascii_alphanumeric() && !"-_".contains(own)).into()
}

impl FromStr for Invitation {
    type Err = BadInvitation;

    fn from_str(text: &str) -> Result<Invitation, BadInvitation> {
        let text = unwrapped(text);
        let (version, rest) = text.split_once('.').ok_or(BadInvitation::Damaged)?;
        match version.parse() {
            Ok(VERSION) => {}
            Ok(other) => return Err(BadInvitation::Version(other)),
            Err(_) => return Err(BadInvitation::Damaged),
        }
        let mut parts = rest.splitn(3, '.');
        let mut read = || {
            let own = Invitation::new(parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            (parts.next()?.parse() == Ok(own.check())).then_some(own)
        };
        read().ok_or(BadInvitation::Damaged)
    }
}
