//! Keys, secrets and digests, which are written in base 64, and values as packed bytes.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sha2::{Digest, Sha512};

use super::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bytes<const N: usize>(pub [u8; N]);

/// The public key of a device in a room.
pub type Key = Bytes<32>;
/// The secret key of a seat.
pub type Secret = Bytes<32>;
pub(super) type Signature = Bytes<64>;
/// The digest of an entry, or a room's name.
pub type Id = Bytes<16>;

/// In bytes. No honest value comes near it.
const LARGEST_UNPACKED: usize = 64_000;

impl<const N: usize> Bytes<N> {
    pub fn random(random: &Random) -> Bytes<N> {
        Bytes(std::array::from_fn(|_| (random() >> 56) as u8))
    }

    /// The start of the SHA-512 of some parts, of which only the last may vary in length.
    pub(super) fn digest(parts: &[&[u8]]) -> Bytes<N> {
        let whole = Sha512::digest(parts.concat());
        Bytes(std::array::from_fn(|index| whole[index]))
    }
}

pub(super) fn encode(bytes: &[u8]) -> String {
    BASE64.encode(bytes)
}

pub(super) fn decode(text: &str) -> Option<Vec<u8>> {
    BASE64.decode(text).ok()
}

/// A value as deflated JSON.
pub(super) fn pack(value: &impl Serialize) -> Vec<u8> {
    compress_to_vec(&serde_json::to_vec(value).expect("texts and numbers are JSON"), 6)
}

pub(super) fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    serde_json::from_slice(&decompress_to_vec_with_limit(bytes, LARGEST_UNPACKED).ok()?).ok()
}

impl<const N: usize> fmt::Display for Bytes<N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&encode(&self.0))
    }
}

impl<const N: usize> FromStr for Bytes<N> {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Bytes<N>, Self::Err> {
        let bytes = decode(text).and_then(|bytes| bytes.try_into().ok());
        bytes.map(Bytes).ok_or("not base 64 of the right length")
    }
}

impl<const N: usize> Serialize for Bytes<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, const N: usize> Deserialize<'de> for Bytes<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Bytes<N>, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
