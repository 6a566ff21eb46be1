//! The colophon.

use yew::prelude::*;

use super::citation::Citation;
use crate::choice::Choice;
use crate::model::Action;
use crate::route::{GameKind, Route};
use crate::text::say;
use crate::ui::context::use_environment;
use crate::ui::controls::button::{quiet, secondary};
use crate::ui::controls::copy_field::{CopyReport, copy_field};
use crate::ui::controls::link::{OutwardLink, text_link};
use crate::ui::panels::prose::{Outline, Section, fact, note, paragraph, styled};
use crate::ui::shell::document::document;
use crate::ui::shell::edition::contact;
use crate::ui::static_page::{Scripted, use_static_page};
use crate::ui::words::{use_plain, verbatim};

/// By their SPDX ids.
const LICENCES: [&str; 5] = ["MIT", "Apache-2.0", "BSD-3-Clause", "OFL-1.1", "Unicode-3.0"];

#[function_component]
pub fn AboutPage() -> Html {
    let (citation, edition) = (Citation::ours(), &use_environment().edition);
    let plain = use_plain();
    let (text, bibtex) = (citation.text(), citation.bibtex());
    let content = html! {
        <>
            {styled("lead", say!("about-version", version = citation.version, date = citation.date))}
            {paragraph(say!("about-what"))}
            {contact(edition, plain)}
            <div class="row">
                for game in GameKind::all() {
                    {text_link(say!("rules-title", game = say!(game.id())), Route::Rules(game))}
                }
                {text_link(say!("access-title"), Route::Accessibility)}
                <Changelog />
                {text_link(say!("embed-heading"), Route::Embed(Default::default()))}
            </div>
            <Outline>
                <Section id="cite" heading={say!("about-cite")}>
                    {paragraph(say!("about-cite-how"))}
                    {copy_field(say!("about-as-text"), &text, "4")}
                    {copy_field(say!("about-as-bibtex"), &bibtex, "9")}
                    <Scripted>
                        <div class="row">
                            {secondary(say!("about-copy-text"), Action::Copy(text))}
                            {secondary(say!("about-copy-bibtex"), Action::Copy(bibtex))}
                            <CopyReport />
                        </div>
                    </Scripted>
                </Section>
                <Section id="figures" heading={say!("about-figures")}>{facts("odds progressions battles puzzles")}</Section>
                <Section id="privacy" heading={say!("about-privacy")}>{facts("stored sent shared live homework gallery")}</Section>
                <Section id="licences" heading={say!("about-licences")}>
                    {facts("ours font crates")}
                    <div class="row">
                        for id in LICENCES {
                            <OutwardLink class="quiet" url={format!("https://spdx.org/licenses/{id}.html")}>{verbatim(id)}</OutwardLink>
                        }
                    </div>
                </Section>
            </Outline>
            {note(say!("about-languages"))}
        </>
    };
    document(say!("about-title"), "prose", content)
}

/// The single file has no neighbours, so it gives the changelog as a download.
#[function_component]
fn Changelog() -> Html {
    let root = use_static_page().map(|page| page.root()).unwrap_or_default();
    match use_environment().is_single_file {
        true => quiet(say!("about-changelog"), Action::DownloadAsset("CHANGELOG.md")),
        false => {
            html! { <OutwardLink class="quiet" url={root + "changelog.html"}>{say!("about-changelog")}</OutwardLink> }
        }
    }
}

/// `terms` are parts of message ids.
fn facts(terms: &str) -> Html {
    let told = |id| fact(say!(format!("about-{id}")), say!(format!("about-{id}-told")).into());
    html! { <dl class="facts">{for terms.split(' ').map(told)}</dl> }
}
