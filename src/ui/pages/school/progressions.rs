//! The explorer of the winning progressions, our counts beside the printed ones, and the cube.

use super::{holding, option, paragraph, section};
use crate::course::progressions::{Class, Filter, cast};
use crate::model::Address;
use crate::model::school::progression_filter;
use crate::rithmomachia::{Kind, Piece, Progression, Side, Victory};
use crate::text::{Phrase, battle, say};
use crate::ui::art::{path, picture};
use crate::ui::boards::battle::piece_picture;
use crate::ui::controls::{field, group, select, tool_link};
use crate::ui::markup::{El, el};
use crate::ui::memo::memo;
use crate::ui::panels::forms::edit;

/// A cube's faces, corners and edges.
const CUBE: [u16; 3] = [6, 8, 12];

fn written(row: Progression) -> String {
    row.numbers().iter().map(u16::to_string).collect::<Vec<_>>().join(", ")
}

/// A row's pieces and its working, with the way to hear it.
fn entry(spec: &'static str, row: Progression, side: Side) -> El {
    let (pieces, mut lines) = (cast(row, side), Vec::new());
    for working in row.kinds().filter_map(|kind| battle::ratios(row, kind)) {
        lines.push(paragraph("p", working));
    }
    lines.extend(pieces.is_none().then(|| paragraph("p.soft", say!("progressions-one-army"))));
    let any = |&number: &u16| Piece::bearing(number);
    let pieces = pieces.unwrap_or_else(|| row.numbers().iter().filter_map(any).collect());
    let members = holding("span.members", pieces.into_iter().map(piece_picture).collect());
    let route = format!("numbers/music?numbers={}", written(row).replace(' ', ""));
    let hear = tool_link("sound", say!("progressions-hear", numbers = written(row)), &route);
    el(spec)
        .child(members.attr("role", "img").set("aria-label", written(row)))
        .child(holding("div", lines))
        .child(hear.map(|link| link.class("wordless")))
}

fn kinds() -> El {
    let example = |kind: Kind| {
        let numbers = [[2, 3, 4], [4, 6, 9], [3, 4, 6]][kind as usize];
        let row = Progression::winning(Victory::Magna).iter().find(|row| row.numbers() == numbers);
        let about = paragraph("p", say!(format!("progressions-rule-{}", kind.id())));
        el("li").child(about).child(row.map(|&row| entry("div.progression", row, Side::Even)))
    };
    holding("ul.kinds", Kind::ALL.map(example).into())
}

fn counts() -> El {
    let column = |label| paragraph("th", label).attr("scope", "col");
    let head = vec![
        column(say!("counts-class")),
        column(say!("counts-printed")),
        column(say!("counts-ours")),
        column(battle::side(Side::Even)),
        column(battle::side(Side::Odd)),
    ];
    let row = |class: Class| {
        let name = say!(format!("counts-{}", class.kind.map_or(class.victory.name(), Kind::id)));
        let cell = |spec, count: usize| el(spec).child(count.to_string());
        let cells = vec![
            paragraph("th", name).attr("scope", "row"),
            cell("td", class.printed.into()),
            cell("td.ours", class.count(None)),
            cell("td", class.count(Some(Side::Even))),
            cell("td", class.count(Some(Side::Odd))),
        ];
        holding("tr", cells)
    };
    el("table.counts")
        .child(el("thead").child(holding("tr", head)))
        .child(holding("tbody", Class::ALL.map(row).into()))
}

fn filters(filter: Filter) -> El {
    let any = || (String::new(), say!("progressions-any"));
    let mut triumphs = Vec::new();
    for victory in Victory::USUAL.into_iter().filter(|victory| victory.is_proper()) {
        let (label, id) = (battle::victory_name(victory), victory.name());
        triumphs.push(option(label, "victory", id, victory == filter.victory));
    }
    let (mut kinds, mut sides, mut numbers) = (vec![any()], vec![any()], vec![any()]);
    kinds.extend(Kind::ALL.map(|kind| (kind.id().into(), battle::kind(kind))));
    sides.extend(Side::ALL.map(|side| (side.id().into(), battle::side(side))));
    numbers.extend(Piece::numbers().map(|number| (number.to_string(), Phrase::verbatim(number))));
    let choose =
        |label, options, current: &str, name| field(label, select(options, current, edit(name)));
    let number = filter.number.map(|number| number.to_string()).unwrap_or_default();
    el("div.form")
        .child(group(say!("victory"), holding("div.segments", triumphs)).class("broad"))
        .child(choose(say!("progressions-kind"), kinds, filter.kind.map_or("", Kind::id), "kind"))
        .child(choose(say!("progressions-side"), sides, filter.side.map_or("", Side::id), "side"))
        .child(choose(say!("progressions-number"), numbers, &number, "number"))
}

fn cube() -> El {
    let drawn = picture([-8.0, -8.0, 156.0, 156.0])
        .class("cube")
        .child(path("f-gold", "M0 40L40 0H140L100 40Z".into()))
        .child(path("f-last", "M100 40L140 0V100L100 140Z".into()))
        .child(path("f-leaf", "M0 40H100V140H0Z".into()))
        .child(path("hidden-edges", "M40 0V100H140M40 100L0 140".into()))
        .child(path(
            "corners",
            "M0 40h0M40 0h0M140 0h0M100 40h0M0 140h0M40 100h0M140 100h0M100 140h0".into(),
        ));
    let row = Progression::winning(Victory::Magna).iter().find(|row| row.numbers() == CUBE);
    let words = el("div.stack.close")
        .child(paragraph("p", say!("cubic-about")))
        .child(row.map(|&row| entry("div.progression", row, Side::Even)));
    el("section")
        .child(paragraph("h2", say!("cubic")))
        .child(el("div.cubic").child(drawn).child(words))
}

pub(super) fn content(address: &Address) -> El {
    let filter = progression_filter(address);
    let (rows, side) = (filter.rows(), filter.side.unwrap_or(Side::Even));
    let found =
        say!("progressions-found", count = rows.len(), goal = battle::victory_goal(filter.victory));
    let list = rows.into_iter().map(|row| entry("li.progression", row, side)).collect();
    let counted = section(say!("counts"), say!("counts-about"))
        .child(memo((), counts))
        .child(paragraph("p.soft", say!("counts-note")));
    let explorer = el("section.stack.close")
        .child(paragraph("h2", say!("progressions-all")))
        .child(filters(filter))
        .child(paragraph("p", found).attr("role", "status"))
        .child(holding("ul.explored", list));
    el("div.stack").child(kinds()).child(counted).child(cube()).child(explorer)
}
