//! Cardoso's tables, computed.

use yew::prelude::*;

use super::chart::BarChart;
use super::choosers::{self, OddsForm};
use super::table::{figures, sortable};
use crate::ludus::Virtue;
use crate::model::pages::odds::OddsPage;
use crate::odds::exact::{self, chances, favourable, misprint};
use crate::text::{Phrase, say};
use crate::ui::panels::prose::{Section, note, paragraph};
use crate::ui::static_page::Scripted;

const OURS_AND_PRINTED: [&str; 2] = ["percent", "printed_percent"];

/// The page's table of virtues, under a chart in the same order.
fn charted(
    name: &'static str,
    page: &OddsPage,
    form: &OddsForm,
    [bar, mark]: [&'static str; 2],
) -> Option<Html> {
    let table = page.by_virtue()?;
    Some(html! {
        <div class="stack">
            <BarChart caption={say!("chart-chances")} table={table.clone()} {bar} {mark} />
            <Scripted>{note(say!("table-sorts"))}</Scripted>
            {sortable(name, table, form)}
        </div>
    })
}

/// The virtues that most outcomes win, or fewest.
fn extreme(pick: fn(usize, usize) -> usize) -> (Phrase, usize) {
    let count = Virtue::all().map(favourable).reduce(pick).unwrap_or_default();
    let virtues = Virtue::all().filter(|&virtue| favourable(virtue) == count);
    (Phrase::list(virtues.map(|virtue| Phrase::verbatim(virtue.latin())).collect()), count)
}

pub(super) fn probabilities(page: &OddsPage, form: &OddsForm) -> Html {
    let ((likeliest, most), (rarest, least)) = (extreme(usize::max), extreme(usize::min));
    let (mut differing, mut halved) = (0, 0);
    for (virtue, ours) in Virtue::all().zip(chances(Default::default(), false)) {
        if let Some(printed) = misprint(virtue, Default::default()) {
            differing += 1;
            halved += usize::from((2.0 * printed - ours).abs() < 2e-5);
        }
    }
    html! {
        <>
            {paragraph(say!("table-lead", likeliest = likeliest, most = most, rarest = rarest, least = least))}
            {paragraph(say!("table-printed", agreeing = 56 - differing, differing = differing, halved = halved))}
            {charted("odds", page, form, OURS_AND_PRINTED)}
            <div class="form">{choosers::reading(form)}</div>
            {note(say!("table-karitas"))}
        </>
    }
}

pub(super) fn vowels(page: &OddsPage, form: &OddsForm) -> Html {
    html! {
        <>
            {paragraph(say!("vowels-lead"))}
            {note(say!("vowels-printed"))}
            {charted("vowels", page, form, OURS_AND_PRINTED)}
        </>
    }
}

pub(super) fn ways(page: &OddsPage, form: &OddsForm) -> Html {
    html! {
        <>
            {paragraph(say!("ways-lead"))}
            {figures("ways", exact::ways_table(page.options.rules().karitas))}
            <Section id="karitas" heading={say!("ways-karitas")}>
                {paragraph(say!("ways-karitas-why", count = favourable(Virtue::KARITAS)))}
                {figures("karitas", exact::readings_table())}
            </Section>
            <Section id="each" heading={say!("ways-each")}>{charted("modes", page, form, ["letters", "pips_only"])}</Section>
        </>
    }
}
