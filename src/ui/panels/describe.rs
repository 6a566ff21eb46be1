//! The position in words.

use crate::model::battle::BattleTable;
use crate::text::{Phrase, say};
use crate::ui::markup::{El, el};

pub(super) fn position(table: &BattleTable) -> El {
    let (scene, side) = (table.scene(), table.local_side());
    let part = |heading: Phrase, lines: Vec<Phrase>| {
        el("section")
            .child(el("h3").child(heading))
            .children(lines.into_iter().map(|line| el("p").child(line)))
    };
    el("div.stack")
        .child(part(say!("describe-last"), vec![scene.last_told.clone()]))
        .child(part(
            say!("describe-danger"),
            vec![scene.describe_threats(side), scene.describe_threats(!side)],
        ))
        .child(part(
            say!("describe-armies"),
            vec![scene.describe_pieces(side), scene.describe_pieces(!side)],
        ))
        .child(el("p.soft").child(say!("battle-keys")))
}
