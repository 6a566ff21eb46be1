//! The four ways to sample, and the count named after Wibold.

use super::parts::{note, number_chooser, paragraph, section};
use super::table::figures;
use crate::model::odds::Options;
use crate::study::counting::{MOST_DICE, MOST_FACES, samples, samples_table, unordered};
use crate::text::{Phrase, say};
use crate::ui::markup::{El, el};

/// More outcomes than this are counted, and not listed.
const MOST_LISTED: u64 = 330;

/// `n`, `k` and a letter, set as Cardoso sets them.
fn symbol(letter: &str, n: u8, k: u8) -> El {
    el("span")
        .child(el("sup").child(n.to_string()))
        .child(el("i").child(letter))
        .child(el("sub").child(k.to_string()))
}

fn four_ways(n: u8, k: u8) -> El {
    let working = [
        ("sequences", el("span").child(n.to_string()).child(el("sup").child(k.to_string()))),
        ("arrangements", symbol("A", n, k)),
        ("combinations", symbol("C", n, k)),
        ("w", symbol("W", n, k).child(" = ").child(symbol("C", n + k - 1, k))),
    ];
    let way = |((id, working), count): ((&str, El), u64)| {
        el("li")
            .child(el("b").child(say!(format!("column-{id}"))))
            .child(
                el("p.working")
                    .child(working)
                    .child(" = ")
                    .child(el("b").child(Phrase::verbatim(count))),
            )
            .child(note(say!(format!("sampling-{id}"))))
    };
    el("ul.four-ways").children(working.into_iter().zip(samples(n, k)).map(way))
}

fn listing(n: u8, k: u8) -> El {
    let [.., count] = samples(n, k);
    if count > MOST_LISTED {
        return note(say!("sampling-too-many", most = MOST_LISTED));
    }
    let outcome = |faces: Vec<u8>| {
        el("li").child(faces.iter().map(u8::to_string).collect::<Vec<_>>().join("·"))
    };
    el("ul.listing").children(unordered(n, k).into_iter().map(outcome))
}

pub(super) fn view(&Options { dice, faces, .. }: &Options) -> El {
    let controls = el("div.form")
        .child(number_chooser(
            say!("column-dice"),
            "dice",
            dice.into(),
            &mut (1..=MOST_DICE.into()),
        ))
        .child(number_chooser(
            say!("column-faces"),
            "faces",
            faces.into(),
            &mut (2..=MOST_FACES.into()),
        ));
    el("div.stack")
        .child(paragraph(say!("sampling-lead")))
        .child(controls)
        .child(four_ways(faces, dice))
        .child(
            section(say!("sampling-wibold"))
                .child(paragraph(say!("sampling-name")))
                .child(paragraph(say!(
                    "sampling-why",
                    dice = dice,
                    walls = faces - 1,
                    places = dice + faces - 1
                )))
                .child(listing(faces, dice))
                .child(figures("samples", &samples_table(faces, MOST_DICE), None)),
        )
}
