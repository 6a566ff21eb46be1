//! The colophon.

use yew::prelude::*;

use super::citation::Citation;
use crate::choice::Choice;
use crate::model::Action;
use crate::route::{GameKind, Route};
use crate::text::say;
use crate::ui::controls::button::secondary;
use crate::ui::controls::copy_field::{CopyReport, copy_field};
use crate::ui::controls::link::{OutwardLink, text_link};
use crate::ui::panels::prose::{Section, fact, note, paragraph, styled};
use crate::ui::shell::document::document;
use crate::ui::words::verbatim;

/// By their SPDX ids.
const LICENCES: [&str; 5] = ["MIT", "Apache-2.0", "BSD-3-Clause", "OFL-1.1", "Unicode-3.0"];

#[function_component]
pub fn AboutPage() -> Html {
    let citation = Citation::ours();
    let (text, bibtex) = (citation.text(), citation.bibtex());
    let content = html! {
        <>
            {styled("lead", say!("about-version", version = citation.version, date = citation.date))}
            {paragraph(say!("about-what"))}
            <div class="row">
                for game in GameKind::all() {
                    {text_link(say!("rules-title", game = say!(game.id())), Route::Rules(game))}
                }
            </div>
            <Section heading={say!("about-cite")}>
                {paragraph(say!("about-cite-how"))}
                {copy_field(say!("about-as-text"), &text, "4")}
                {copy_field(say!("about-as-bibtex"), &bibtex, "9")}
                <div class="row">
                    {secondary(say!("about-copy-text"), Action::Copy(text))}
                    {secondary(say!("about-copy-bibtex"), Action::Copy(bibtex))}
                    <CopyReport />
                </div>
            </Section>
            <Section heading={say!("about-figures")}>{facts("odds progressions battles puzzles")}</Section>
            <Section heading={say!("about-privacy")}>{facts("stored sent shared live homework")}</Section>
            <Section heading={say!("about-licences")}>
                {facts("ours font crates")}
                <div class="row">
                    for id in LICENCES {
                        <OutwardLink class="quiet" url={format!("https://spdx.org/licenses/{id}.html")}>{verbatim(id)}</OutwardLink>
                    }
                </div>
            </Section>
            {note(say!("about-languages"))}
        </>
    };
    document(say!("about-title"), "prose", content)
}

/// `terms` are parts of message ids.
fn facts(terms: &str) -> Html {
    let told = |id| fact(say!(format!("about-{id}")), say!(format!("about-{id}-told")).into());
    html! { <dl class="facts">{for terms.split(' ').map(told)}</dl> }
}
