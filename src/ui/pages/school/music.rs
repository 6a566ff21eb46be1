//! A row of numbers as musical intervals, drawn as arcs and heard.

use super::{holding, option, paragraph, section};
use crate::course::music::{Chord, HIGHEST, Interval, MOST_NUMBERS};
use crate::model::school::SchoolAction;
use crate::model::{Action, Model};
use crate::text::{Arg, Phrase, course, say};
use crate::ui::art::{circle, icon, path, picture, text};
use crate::ui::controls::{field, primary, problem, secondary, text_input, text_link};
use crate::ui::markup::{El, el, numbers};
use crate::ui::panels::forms::edit;

/// Smith & Eaton's example comes first. All of them hold the three kinds of progression.
const EXAMPLES: [&str; 5] = ["4,6,8,12", "6,8,9,12", "2,3,4,6", "3,5,15,25", "12,15,16,20"];

/// The distance between two numbers, in SVG units.
const PITCH: f32 = 160.0;

fn hear(chord: &Chord, numbers: &[u16]) -> Action {
    SchoolAction::Hear(numbers.iter().map(|&number| chord.hertz(number)).collect()).into()
}

fn ratio(interval: Interval) -> String {
    let (high, low) = interval.ratio();
    format!("{high} : {low}")
}

/// As the old books draw them: neighbours joined below, and the wider intervals above.
fn arcs(chord: &Chord) -> El {
    let count = chord.numbers().len();
    let x = |place: usize| (place as f32 - (count - 1) as f32 / 2.0) * PITCH;
    let (mut curves, mut labels) = (Vec::new(), Vec::new());
    for interval in chord.intervals() {
        let (left, right) = (x(interval.first), x(interval.first + interval.span));
        let (edge, rise) = [(30.0, 58.0), (-30.0, -92.0), (-30.0, -180.0)][interval.span - 1];
        let (half, sweep) = ((right - left) / 2.0, f32::from(u8::from(rise < 0.0)));
        let outline =
            numbers("M# #A# # 0 0 # # #", &[left, edge, half, f32::abs(rise), sweep, right, edge]);
        let is_consonance = interval.latin().is_some_and(|latin| !latin.is_empty());
        curves.push(path("arc", outline).class_if(is_consonance, "old"));
        let (middle, apex) = (left + half, edge + rise);
        let inward = if rise < 0.0 { 22.0 } else { -22.0 };
        labels.push(text("b", (middle, apex + inward), 23.0, ratio(interval)));
        if let Some(latin) = interval.latin() {
            labels.push(text("i", (middle, apex - 0.85 * inward), 22.0, latin.into()));
        }
    }
    for (place, number) in chord.numbers().iter().enumerate() {
        labels.push(circle("f-lapis s-gold", (x(place), 0.0), 30.0));
        labels.push(text("b f-ivory", (x(place), 0.0), 29.0, number.to_string()));
    }
    let top = [40.0, 160.0, 248.0][count - 2];
    let drawn = picture([-280.0, -top, 560.0, top + 126.0]).class("arcs");
    drawn.child(holding("g", curves)).child(holding("g", labels))
}

fn intervals(chord: &Chord) -> El {
    let mut items = Vec::new();
    for interval in chord.intervals() {
        let Interval { low, high, .. } = interval;
        let pair = say!("music-pair", low = low, high = high, ratio = ratio(interval));
        let latin = el("i").attr("lang", "la").child(interval.latin());
        let name =
            el("span").child(paragraph("b", course::interval(interval))).child(" ").child(latin);
        let button = el("button")
            .on_click(hear(chord, &[low, high]))
            .child(icon("sound"))
            .child(el("span").child(name).child(paragraph("small", pair)));
        items.push(el("li").child(button));
    }
    holding("ul.intervals", items)
}

pub(super) fn content(model: &Model) -> El {
    let typed = model.address.get("numbers");
    let chord = Chord::read(typed.unwrap_or(EXAMPLES[0]));
    let example = |row: &str| {
        option(Phrase::verbatim(row.replace(',', ", ")), "numbers", row, Chord::read(row) == chord)
    };
    let input =
        text_input(typed.unwrap_or_default(), edit("numbers")).attr("placeholder", "4, 6, 8, 12");
    let text = Arg::quote(typed.unwrap_or_default());
    let refusal = say!("music-bad", text = text, most = MOST_NUMBERS, highest = HIGHEST);
    let silent = (!model.cx.settings.sound)
        .then(|| secondary(say!("music-sound-on"), Action::Prefer("sound", "1".into())));
    let played = chord.as_ref().map(|chord| {
        let all = primary(say!("music-hear"), hear(chord, chord.numbers()));
        el("div.stack").child(silent).child(all).child(arcs(chord)).child(intervals(chord))
    });
    el("div.stack")
        .child(holding("div.chips", EXAMPLES.map(example).into()))
        .child(field(say!("music-own"), input).class("own-row"))
        .child(problem(chord.is_none().then_some(refusal)))
        .child(played)
        .child(
            section(say!("music-why"), say!("music-why-about"))
                .child(paragraph("p.soft", say!("music-note"))),
        )
        .child(text_link(say!("progressions-all"), "numbers/progressions"))
}
