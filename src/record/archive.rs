//! Several files in one download.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Each file is a path and its bytes. `None` if two have one path.
pub fn zipped<'a>(files: impl IntoIterator<Item = (&'a str, impl AsRef<[u8]>)>) -> Option<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default()).ok()?;
        zip.write_all(bytes.as_ref()).ok()?;
    }
    Some(zip.finish().ok()?.into_inner())
}
