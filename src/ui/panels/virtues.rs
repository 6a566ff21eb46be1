//! All 56 virtues as a list, for small screens and screen readers.

use super::throw::standing;
use crate::ludus::Virtue;
use crate::model::ludus::LudusTable;
use crate::text::{Phrase, ludus, say};
use crate::ui::boards::checker::badge;
use crate::ui::boards::dice::pips_picture;
use crate::ui::boards::tint;
use crate::ui::markup::{El, el};

pub(super) fn list(table: &LudusTable) -> El {
    let item = |virtue: Virtue| {
        let pips =
            say!("account-dice", dice = Phrase::list(virtue.pips().map(Phrase::verbatim).into()));
        let name = el("div")
            .child(el("b").attr("lang", "la").child(virtue.latin()))
            .child(el("i").child(ludus::gloss(virtue)));
        let holder = table.shown.holder(virtue).map(|seat| {
            el("div.holder")
                .silent()
                .child(badge(seat))
                .child(el("span").child(table.player(seat).name))
        });
        el("li")
            .class_if(!table.shown.rules().field.contains(virtue), "out")
            .child(el("div").class(tint(virtue)).child(pips_picture(virtue)))
            .child(name)
            .child(holder)
            .child(el("span.unseen").child(pips.then(standing(table, virtue))))
    };
    el("ol.virtues").children(Virtue::all().map(item))
}
