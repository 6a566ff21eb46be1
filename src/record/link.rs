//! A record as it travels in a link.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{LONGEST_RECORD, Record, RecordError};

/// Ends every link, so that one that was cut short is not taken for a shorter game.
const END: &str = "_";

impl Record {
    /// Base64url, which messaging programs leave alone.
    pub fn to_link(&self) -> String {
        URL_SAFE_NO_PAD.encode(self.to_string() + END)
    }

    pub fn from_link(link: &str) -> Result<Record, RecordError> {
        if link.len() > (LONGEST_RECORD + END.len()).div_ceil(3) * 4 {
            return Err(RecordError::TooLarge);
        }
        let bytes = URL_SAFE_NO_PAD.decode(link.trim()).map_err(|_| RecordError::Link)?;
        let text = String::from_utf8(bytes).map_err(|_| RecordError::Link)?;
        text.strip_suffix(END).ok_or(RecordError::Link)?.parse()
    }
}
