//! Taking a game away: as a link, as text or as a file.

use crate::model::{Action, Model};
use crate::text::say;
use crate::ui::controls::{copy_report, primary, secondary, takeaway, tool_link};
use crate::ui::markup::{El, el};

pub(super) fn share(model: &Model) -> Option<El> {
    let (record, link) = (model.page.record()?, model.share_link()?);
    let (name, text) =
        (format!("{}-{}.txt", record.played.kind(), record.label.id), record.to_string());
    let as_text = el("div.row")
        .child(secondary(say!("share-copy-record"), Action::Copy(text.clone())))
        .child(secondary(say!("download"), Action::Download(name, text.clone())))
        .child(tool_link("open", say!("open-record"), "open"));
    let content = el("div.stack")
        .child(el("p").child(say!("share-about")))
        .child(takeaway(say!("share-link"), &link, "2"))
        .child(
            el("div.row")
                .child(primary(say!("share-copy-link"), Action::Copy(link)))
                .child(copy_report(model.copied)),
        )
        .child(takeaway(say!("share-record"), &text, "6"))
        .child(as_text);
    Some(content)
}
