//! Writing the lines of a study.

use super::{Entry, Glyph, StudyRecord};
use crate::choice::Choice;
use crate::record::sheet::SheetWriter;
use crate::rithmomachia::Side;

impl StudyRecord {
    /// A number counts single turns, as the screen and a figure's caption do.
    pub(in crate::record) fn write(&self, sheet: &mut SheetWriter) {
        sheet.tag("Study", &self.title.replace(char::is_control, " ").trim());
        self.main_line().write_tags(sheet);
        let (mut text, mut depth) = (String::new(), 0);
        // Who played the turn that the text ends with, if it ends with one.
        let mut last = None;
        for entry in self.tree.entries() {
            let node = match entry {
                Entry::Node(id) => &self.tree[id],
                Entry::Open => {
                    text += if depth == 0 { "\n  (" } else { " (" };
                    (depth, last) = (depth + 1, None);
                    continue;
                }
                Entry::Close => {
                    text += ")";
                    (depth, last) = (depth - 1, None);
                    continue;
                }
            };
            if let Some((mover, turn)) = node.played {
                let is_numbered =
                    last.is_none_or(|last| depth == 0 && (last, mover) == (Side::Odd, Side::Even));
                text += match depth {
                    _ if text.ends_with('(') => "",
                    0 if is_numbered => "\n",
                    _ => " ",
                };
                if is_numbered {
                    text += &format!("{}. ", node.number);
                }
                text += &format!("{turn}{}", node.annotation.glyph.map_or("", Glyph::id));
                last = Some(mover);
            }
            let braced = Some(node.annotation.written()).filter(|text| !text.is_empty());
            last = last.filter(|_| braced.is_none());
            let remarks = node.parting.map(|parting| parting.to_string()).into_iter();
            for remark in remarks.chain(braced.map(|text| format!("{{{text}}}"))) {
                text.extend([if text.is_empty() { "\n" } else { " " }, &remark]);
            }
        }
        sheet.body(&text);
    }
}
