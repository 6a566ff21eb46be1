//! Cardoso's tables and her main finding, computed.

use super::chart::{Plot, bars};
use super::parts::{
    note, paragraph, percent, reading_chooser, section, set, switch, virtue_chooser, virtue_links,
};
use super::table::figures;
use crate::ludus::Virtue;
use crate::model::odds::{OddsPage, Options};
use crate::study::odds::{self, chances, correlation, favourable, misprint};
use crate::text::{Arg, Phrase, say};
use crate::ui::art::{circle, text};
use crate::ui::markup::{El, el};

/// The page's table of virtues, under a chart in the same order.
fn charted(name: &str, page: &OddsPage, [bar, mark]: [&str; 2], width: f32) -> Option<El> {
    let table = page.by_virtue()?;
    let chart = bars(say!("chart-chances"), &table, bar, Some(mark), width);
    Some(el("div.stack").child(chart).child(note(say!("table-sorts"))).child(figures(
        name,
        &table,
        Some(&page.options),
    )))
}

const OURS_AND_PRINTED: [&str; 2] = ["percent", "printed_percent"];

/// The virtues that most outcomes win, or fewest.
fn extreme(pick: fn(usize, usize) -> usize) -> (Phrase, usize) {
    let count = Virtue::all().map(favourable).reduce(pick).unwrap_or_default();
    let virtues = Virtue::all().filter(|&virtue| favourable(virtue) == count);
    (Phrase::list(virtues.map(|virtue| Phrase::verbatim(virtue.latin())).collect()), count)
}

pub(super) fn probabilities(page: &OddsPage, width: f32) -> El {
    let ((likeliest, most), (rarest, least)) = (extreme(usize::max), extreme(usize::min));
    let (mut differing, mut halved) = (0, 0);
    for (virtue, ours) in Virtue::all().zip(chances(Default::default(), false)) {
        if let Some(printed) = misprint(virtue, Default::default()) {
            differing += 1;
            halved += usize::from((2.0 * printed - ours).abs() < 2e-5);
        }
    }
    el("div.stack")
        .child(paragraph(say!(
            "table-lead",
            likeliest = likeliest,
            most = most,
            rarest = rarest,
            least = least
        )))
        .child(paragraph(say!(
            "table-printed",
            agreeing = 56 - differing,
            differing = differing,
            halved = halved
        )))
        .child(charted("odds", page, OURS_AND_PRINTED, width))
        .child(el("div.form").child(reading_chooser(&page.options)))
        .child(note(say!("table-karitas")))
}

pub(super) fn vowels(page: &OddsPage, width: f32) -> El {
    el("div.stack")
        .child(paragraph(say!("vowels-lead")))
        .child(note(say!("vowels-printed")))
        .child(charted("vowels", page, OURS_AND_PRINTED, width))
}

pub(super) fn ways(page: &OddsPage, width: f32) -> El {
    el("div.stack")
        .child(paragraph(say!("ways-lead")))
        .child(figures("ways", &odds::ways_table(page.options.reading), None))
        .child(
            section(say!("ways-karitas"))
                .child(paragraph(say!("ways-karitas-why", count = favourable(Virtue::KARITAS))))
                .child(figures("karitas", &odds::readings_table(), None)),
        )
        .child(section(say!("ways-each")).child(charted(
            "modes",
            page,
            ["letters", "pips_only"],
            width,
        )))
}

/// The virtues that fall on the same spot of the plot as one.
fn sharing(own: Virtue, chances: &[f64]) -> impl Iterator<Item = Virtue> {
    let spot = |virtue: Virtue| (virtue.points(), chances[virtue.index()]);
    Virtue::all().filter(move |&other| spot(other) == spot(own))
}

fn scatter(chances: &[f64], chosen: Virtue, width: f32) -> El {
    // One scale serves both sets of figures, so that the dots are seen to move.
    let plot = Plot::new(width, 16, 0.03, false);
    let at = |virtue: Virtue| plot.at(f32::from(virtue.points()) - 2.5, chances[virtue.index()]);
    let dot = |virtue: Virtue| {
        let company: Vec<Virtue> = sharing(virtue, chances).collect();
        el("g.chart-dot")
            .class_if(company.contains(&chosen), "current")
            .at(at(virtue))
            .on_click(set("virtue", virtue.latin().into()))
            .child(circle("touchable", (0.0, 0.0), 9.0))
            .child(circle("", (0.0, 0.0), 4.0 * (company.len() as f32).sqrt()))
    };
    let (x, y) = at(chosen);
    let side = if chosen.points() > 12 { ("end", -11.0) } else { ("start", 11.0) };
    let name = text(side.0, (x + side.1, y), 15.0, chosen.latin().into()).class("chart-name");
    let drawing = plot.frame(
        say!("chart-scatter"),
        true,
        (3..=18_u8).map(|points| points.to_string()).collect(),
    );
    el("figure.charted")
        .child(el("figcaption").child(el("b").child(say!("chart-scatter"))))
        .child(drawing.children(Virtue::all().map(dot)).child(name))
}

pub(super) fn points(options: &Options, width: f32) -> El {
    let chances = chances(options.reading, options.printed);
    let likeliest = Virtue::all()
        .reduce(|best, own| if chances[own.index()] > chances[best.index()] { own } else { best });
    let chosen = options.virtue.or(likeliest).unwrap_or(Virtue::KARITAS);
    let spot =
        say!("points-spot", points = chosen.points(), chance = percent(chances[chosen.index()], 3));
    let spot = el("p")
        .attr("aria-live", "polite")
        .child(spot)
        .child(" ")
        .child(virtue_links(&mut sharing(chosen, &chances)));
    let r = correlation(&chances);
    let controls = el("div.spread.level")
        .child(switch(
            "printed",
            options.printed,
            [say!("points-ours"), say!("column-printed_percent")],
        ))
        .child(virtue_chooser(chosen));
    el("div.stack")
        .child(paragraph(say!("points-lead")))
        .child(controls)
        .child(scatter(&chances, chosen, width))
        .child(spot)
        .child(paragraph(say!("points-finding", r = Arg::Number(r, 2), share = percent(r * r, 0))))
        .child(paragraph(say!("points-why")))
}
