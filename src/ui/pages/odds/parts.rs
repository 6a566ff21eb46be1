//! Small parts that these pages share.

use crate::ludus::{Karitas, Mode, Virtue};
use crate::model::Action;
use crate::model::odds::{OddsAction, Options};
use crate::text::{Arg, Phrase, say};
use crate::ui::boards::dice::{die_picture, still_life};
use crate::ui::controls::{field, primary, select, toggle};
use crate::ui::link::{is_kiosk, link};
use crate::ui::markup::{El, el};

pub(super) fn paragraph(words: Phrase) -> El {
    el("p").child(words)
}

/// A paragraph on method or sources.
pub(super) fn note(words: Phrase) -> El {
    el("p.footnote").child(words)
}

pub(super) fn section(heading: Phrase) -> El {
    el("section.stack").child(el("h2").child(heading))
}

pub(super) fn percent(share: f64, decimals: u8) -> Phrase {
    say!("per-cent", figure = Arg::Number(100.0 * share, decimals))
}

/// A link, or a plain element where its page is not on offer.
pub(super) fn link_or_text(route: &str) -> El {
    link(route).unwrap_or_else(|| el("span"))
}

pub(super) fn card_route(virtue: Virtue) -> String {
    format!("virtues/{virtue}")
}

/// A Latin name that leads to its card.
pub(super) fn virtue_link(virtue: Virtue) -> El {
    link_or_text(&card_route(virtue)).attr("lang", "la").child(virtue.latin())
}

pub(super) fn virtue_links(virtues: &mut dyn Iterator<Item = Virtue>) -> El {
    el("span.virtue-links").children(virtues.map(virtue_link))
}

pub(super) fn set(name: &'static str, value: String) -> Action {
    OddsAction::Set(name, value).into()
}

/// A list to choose an option's value from.
pub(super) fn chooser(
    label: Phrase,
    name: &'static str,
    current: &str,
    values: &mut dyn Iterator<Item = (String, Phrase)>,
) -> El {
    field(label, select(values.collect(), current, Box::new(move |value| set(name, value))))
}

/// A list of numbers, with the current one among them even if only a link gave it.
pub(super) fn number_chooser(
    label: Phrase,
    name: &'static str,
    current: u32,
    usual: &mut dyn Iterator<Item = u32>,
) -> El {
    let mut numbers: Vec<u32> = usual.filter(|&number| number != current).collect();
    numbers.insert(numbers.partition_point(|&number| number < current), current);
    let entry = |number: u32| (number.to_string(), Phrase::verbatim(number));
    chooser(label, name, &current.to_string(), &mut numbers.into_iter().map(entry))
}

pub(super) fn mode_name(mode: Mode) -> Phrase {
    say!(format!("mode-{}", mode.id()))
}

pub(super) fn reading_name(reading: Karitas) -> Phrase {
    say!(format!("karitas-{}", reading.id()))
}

pub(super) fn mode_chooser(options: &Options) -> El {
    let mut modes = Mode::ALL.iter().map(|&mode| (mode.id().into(), mode_name(mode)));
    chooser(say!("option-mode"), "mode", options.mode.id(), &mut modes)
}

pub(super) fn reading_chooser(options: &Options) -> El {
    let mut readings = Karitas::ALL.iter().map(|&own| (own.id().into(), reading_name(own)));
    chooser(say!("option-karitas"), "karitas", options.reading.id(), &mut readings)
}

pub(super) fn virtue_chooser(current: Virtue) -> El {
    let entry = |virtue: Virtue| {
        let [a, b, c] = virtue.pips();
        (virtue.latin().into(), Phrase::verbatim(format!("{a} {b} {c} · {virtue}")))
    };
    chooser(say!("column-latin"), "virtue", current.latin(), &mut Virtue::all().map(entry))
}

/// Two buttons for an option that is off or on.
pub(super) fn switch(name: &'static str, on: bool, [off_label, on_label]: [Phrase; 2]) -> El {
    el("div.segments").child(toggle(off_label, !on, set(name, String::new()))).child(toggle(
        on_label,
        on,
        set(name, "1".into()),
    ))
}

/// Wibold's four dice, as a headpiece.
pub(super) fn four_dice() -> El {
    el("div.headpiece").children(still_life().into_iter().map(die_picture))
}

pub(super) fn print_button() -> Option<El> {
    (!is_kiosk()).then(|| primary(say!("print-now"), Action::Print).class("unprinted"))
}
