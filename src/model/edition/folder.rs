//! An edition as files on a disk, where a path is no longer an address.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;

use super::{Draft, EditionFile, FILE_NAME};
use crate::text::Phrase;

/// The name that a host looks for when it is asked for a path: `a leaf.jpg` for `./a%20leaf.jpg`.
pub fn on_disk(path: &str) -> String {
    percent_decode_str(path.trim().trim_start_matches("./")).decode_utf8_lossy().into()
}

/// Whether it is in the site's own folder.
pub(super) fn is_inside(path: &str) -> bool {
    on_disk(path).split('/').all(|part| !matches!(part, "" | "." | "..") && !part.contains('\\'))
}

impl Draft {
    /// The edition in a folder, which is the ordinary one if that has no `cloister.json`.
    pub fn in_folder(folder: &BTreeMap<String, Vec<u8>>) -> Result<Draft, Phrase> {
        let Some(bytes) = folder.get(FILE_NAME) else { return Ok(Draft::default()) };
        let (file, json) = EditionFile::read(bytes).map_err(|fault| fault.told(None))?;
        let find = |path: &str| {
            let bytes = folder.get(path).or(folder.get(on_disk(path).trim_start_matches('/')));
            (path.to_owned(), bytes.map(|bytes| bytes.as_slice().into()))
        };
        let files =
            file.message_paths().into_iter().chain(file.picture_paths()).map(find).collect();
        let draft = Draft { file, files };
        draft.fault(Some(&json)).map_or(Ok(draft), Err)
    }

    /// With each file that lies outside the site's folder, or has the name of one of ours, moved to `edition/`.
    pub fn gathered(mut self, is_ours: impl Fn(&str) -> bool) -> Draft {
        let is_stray = |path: &str| !is_inside(path) || is_ours(&on_disk(path));
        let strays = self.files.iter().filter(|(path, bytes)| bytes.is_some() && is_stray(path));
        for old in strays.map(|(path, _)| path.clone()).collect::<Vec<_>>() {
            let name = on_disk(&old).replace(|own: char| !own.is_alphanumeric() && own != '.', "-");
            let mut places = (1..)
                .map(|count| format!("edition/{count}-{}", name.trim_start_matches(['.', '-'])));
            let new = places.find(|place| !self.files.contains_key(place)).unwrap_or_default();
            self.file.rename(&old, &new);
            let bytes = self.files.remove(&old).flatten();
            self.files.insert(new, bytes);
        }
        self
    }
}
