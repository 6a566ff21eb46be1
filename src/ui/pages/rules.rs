//! The rules in full, each marked with where it comes from.

use crate::text::say;
use crate::ui::controls::text_link;
use crate::ui::link::outward_link;
use crate::ui::markup::{El, el};
use crate::ui::shell::Screen;

/// A heading, and each rule under it with its sources. They are the ends of message ids.
type Chapter = (&'static str, &'static [(&'static str, &'static str)]);

#[rustfmt::skip]
const LUDUS: &[Chapter] = &[
    ("virtues", &[("virtues", "c"), ("groups", "c")]),
    ("dice", &[("cubes", "po"), ("tetrahedron", "c")]),
    ("ways", &[("order", "ours"), ("letters", "c"), ("j-and-v", "ours"), ("karitas", "c"), ("readings", "c ours"), ("pips", "c"), ("pointer", "c")]),
    ("score", &[("points", "c"), ("unions", "c"), ("fixed", "c ours"), ("karitas-score", "c")]),
    ("ending", &[("all", "c"), ("first", "c"), ("noon", "c ours"), ("ties", "ours"), ("twice", "c ours"), ("field", "ours"), ("prize", "c")]),
    ("boards", &[("boards", "ours"), ("checkers", "c"), ("misprints", "ours")]),
];

#[rustfmt::skip]
const RITHMOMACHIA: &[Chapter] = &[
    ("armies", &[("numbers", "se"), ("array", "lf"), ("even-first", "ours"), ("layers", "se"), ("whole-pyramid", "ours")]),
    ("moving", &[("straight", "lf"), ("distances", "se ours"), ("renaissance", "lf"), ("turn", "ours")]),
    ("capturing", &[("prisoners", "se ours"), ("meeting", "se"), ("assault", "se lf"), ("ambush", "se ours"), ("siege", "se lf ours")]),
    ("pyramids", &[("outright", "se ours"), ("ransom", "se"), ("demand", "ours")]),
    ("victories", &[("agree", "se"), ("common", "se"), ("selection", "ours"), ("proper", "se"), ("row", "ours"), ("kinds", "se ours"), ("other-ends", "ours")]),
    ("notation", &[("written", "ours"), ("errata", "ours")]),
];

fn mark(source: &str) -> El {
    el("span.source").class_if(source == "ours", "ours").child(say!(format!("source-{source}")))
}

fn chapter(&(heading, rules): &Chapter) -> El {
    let rule = |&(id, sources): &(&str, &'static str)| {
        el("li")
            .child(el("p").child(say!(format!("rule-{id}"))))
            .child(el("p.sources").children(sources.split(' ').map(mark)))
    };
    el("section")
        .child(el("h2").child(say!(format!("chapter-{heading}"))))
        .child(el("ul.rules").children(rules.iter().map(rule)))
}

pub(super) fn screen(game: &str) -> Screen {
    let (chapters, sources, other) = match game {
        "ludus" => (LUDUS, ["c", "po", "ours"], "rithmomachia"),
        _ => (RITHMOMACHIA, ["se", "lf", "ours"], "ludus"),
    };
    let title = |game: &str| say!("rules-title", game = say!(game.to_owned()));
    let work = |source: &str| {
        let doi =
            outward_link("https://doi.org/10.2478/bgs-2023-0002".into()).filter(|_| source == "c");
        let cited = el("p")
            .child(say!(format!("work-{source}")))
            .child(" ")
            .child(doi.map(|link| link.child("doi:10.2478/bgs-2023-0002")));
        el("li").child(cited).child(el("p.sources").child(mark(source)))
    };
    let content = el("div.stack")
        .child(el("p.lead").child(say!(format!("rules-about-{game}"))))
        .children(chapters.iter().map(chapter))
        .child(
            el("section")
                .child(el("h2").child(say!("chapter-sources")))
                .child(el("ul.rules").children(sources.map(work))),
        )
        .child(el("p.centred").child(text_link(title(other), &format!("rules/{other}"))));
    Screen::document(title(game), content)
}
