//! Writing the lines of a study.

use super::{Entry, Glyph, StudyRecord};
use crate::choice::Choice;
use crate::record::sheet::SheetWriter;
use crate::rithmomachia::Side;

/// The number of a pair of turns, and who played last in it.
#[derive(Clone, Copy, Default)]
struct Row(usize, Option<Side>);

impl Row {
    fn after(self, mover: Side) -> Row {
        let is_new = self.1.is_none_or(|last| last == Side::Odd && mover == Side::Even);
        Row(self.0 + usize::from(is_new), Some(mover))
    }
}

impl StudyRecord {
    pub(in crate::record) fn write(&self, sheet: &mut SheetWriter) {
        sheet.tag("Study", &self.title.replace(char::is_control, " ").trim());
        self.main_line().write_tags(sheet);
        // For the line in hand and those around it: the rows before and after its last turn.
        let mut rows = vec![[Row::default(); 2]];
        let (mut text, mut is_broken) = (String::new(), true);
        for entry in self.tree.entries() {
            let (depth, [before, row]) = (rows.len() - 1, rows.last().copied().unwrap_or_default());
            let node = match entry {
                Entry::Node(id) => &self.tree[id],
                Entry::Open => {
                    text += if depth == 0 { "\n  (" } else { " (" };
                    rows.push([before; 2]);
                    is_broken = true;
                    continue;
                }
                Entry::Close => {
                    text += ")";
                    rows.pop();
                    is_broken = true;
                    continue;
                }
            };
            if let Some((mover, turn)) = node.played {
                let next = row.after(mover);
                let is_numbered = is_broken || next.0 != row.0;
                text += match depth {
                    _ if text.ends_with('(') => "",
                    0 if is_numbered => "\n",
                    _ => " ",
                };
                if is_numbered {
                    text += &format!("{}{} ", next.0, if mover == Side::Odd { "..." } else { "." });
                }
                text += &format!("{turn}{}", node.annotation.glyph.map_or("", Glyph::id));
                (rows[depth], is_broken) = ([row, next], false);
            }
            let braced = Some(node.annotation.written()).filter(|text| !text.is_empty());
            is_broken |= braced.is_some();
            let remarks = node.parting.map(|parting| parting.to_string()).into_iter();
            for remark in remarks.chain(braced.map(|text| format!("{{{text}}}"))) {
                text.extend([if text.is_empty() { "\n" } else { " " }, &remark]);
            }
        }
        sheet.body(&text);
    }
}
