//! The progressions within reach, and what each still lacks.

use crate::model::battle::{BattleAction, BattleTable};
use crate::rithmomachia::{Member, Prospect};
use crate::text::{Phrase, battle, say};
use crate::ui::boards::battle::piece_picture;
use crate::ui::markup::{El, el};

/// The pieces of a progression. Those not yet ready are pale.
pub fn members(prospect: &Prospect) -> El {
    let member = |member: &Member| {
        piece_picture(member.piece())
            .class_if(matches!(member, Member::Home(..) | Member::Wanted(..)), "lacking")
    };
    let numbers = Phrase::list(
        prospect.progression.numbers().iter().map(|&number| Phrase::verbatim(number)).collect(),
    );
    el("span.members")
        .attr("role", "img")
        .label(numbers)
        .children(prospect.members.iter().map(member))
}

fn list(table: &BattleTable) -> El {
    let prospects = table.prospects();
    let item = |(index, prospect): (usize, &Prospect)| {
        let kinds = Phrase::list(prospect.progression.kinds().map(battle::kind).collect());
        let button = el("button")
            .pressed(table.pointed == Some(index))
            .on_click(BattleAction::Point(index).into());
        el("li").child(
            button
                .child(members(prospect))
                .child(el("i").child(kinds))
                .child(el("span.lack").child(battle::lacking(&prospect.members))),
        )
    };
    let none = prospects.is_empty().then(|| el("li").child(say!("progressions-none")));
    el("ul.prospects.scrolls").children(prospects.iter().enumerate().map(item)).child(none)
}

pub fn within_reach(table: &BattleTable) -> El {
    el("div.reach").child(el("h2.caps").child(say!("progressions"))).child(list(table))
}

pub(super) fn explained(table: &BattleTable) -> El {
    let victory = say!("victory-sentence", line = battle::victory(table.record.game.victory()));
    el("div.stack")
        .child(el("p").child(victory.then(say!("progressions-about"))))
        .child(list(table))
}
