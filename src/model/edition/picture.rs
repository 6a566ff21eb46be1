//! What a host's picture may be.

use super::Files;
use super::file::too_large;
use crate::text::{Arg, Phrase, say};

pub const LARGEST: usize = 1_000_000;
/// The form scales down a photo of up to this size.
pub const LARGEST_PHOTO: usize = 40_000_000;

/// The media type, from the first bytes, since the extension may be wrong.
pub fn media_type(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        [0x89, b'P', b'N', b'G', ..] => "image/png",
        [0xff, 0xd8, 0xff, ..] => "image/jpeg",
        [b'G', b'I', b'F', b'8', ..] => "image/gif",
        _ if bytes.get(8..12) == Some(b"WEBP") => "image/webp",
        _ if bytes.get(4..12) == Some(b"ftypavif") => "image/avif",
        _ if bytes.windows(4).take(4000).any(|tag| tag == b"<svg") => "image/svg+xml",
        _ => return None,
    })
}

/// Why a picture is left out. A picture that has not been fetched has no fault yet.
pub(super) fn fault(path: &str, files: &Files) -> Option<Phrase> {
    let cause = match files.get(path)? {
        None => say!("edition-missing", file = Arg::quote(path)),
        Some(bytes) if bytes.len() > LARGEST => too_large(path, LARGEST),
        Some(bytes) if media_type(bytes).is_none() => {
            let advice = path.ends_with(".svg").then(|| say!("edition-bad-svg"));
            advice
                .into_iter()
                .fold(say!("edition-not-picture", file = Arg::quote(path)), Phrase::then)
        }
        Some(_) => return None,
    };
    Some(cause.then(say!("edition-left-out")))
}
