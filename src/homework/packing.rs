//! Text made short and safe for a message, or for a platform's record.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

/// Far more than the longest assignment and all its answers.
const LONGEST_TEXT: usize = 64 << 10;

/// Compresses with zlib, which has a checksum, into base 64. A chat would take base64url's `_` for italics.
pub(super) fn pack(text: &str) -> String {
    STANDARD_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9))
}

/// Reverses [`pack`], skipping whatever line wrapping and quoting have inserted.
pub(super) fn unpack(packed: &str) -> Option<String> {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/".contains(byte);
    let digits: Vec<u8> = packed.bytes().filter(is_digit).take(2 * LONGEST_TEXT).collect();
    let bytes = STANDARD_NO_PAD.decode(digits).ok()?;
    String::from_utf8(decompress_to_vec_zlib_with_limit(&bytes, LONGEST_TEXT).ok()?).ok()
}
