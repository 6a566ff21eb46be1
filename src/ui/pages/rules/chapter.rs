//! Rules under a heading, with their sources in the margin.

use yew::prelude::*;
use yew::virtual_dom::VChild;

use super::figures::figure;
use super::sources::{Mark, Work, pointers};
use crate::choice::Choice;
use crate::rithmomachia::Rules;
use crate::text::say;
use crate::ui::controls::anchor::Anchor;
use crate::ui::panels::prose::{Outline, Section};

/// The suffix of its message id, and its sources.
pub(super) type Rule = (&'static str, &'static [Mark]);

/// The suffix of its heading's message id, and its rules.
pub(super) type Chapter = (&'static str, &'static [Rule]);

/// The chapters, and then the works that they cite. Only Rithmomachia has a `set`.
pub(super) fn chapters(chapters: &[Chapter], set: Option<Rules>) -> Html {
    let rule = |(rule, marks): &Rule| {
        let id = format!("rule-{rule}");
        html! {
            <li id={id.clone()}>
                <div>
                    <p>{say!(id.clone())}<Anchor {id} label={say!("anchor-rule")} /></p>
                    {set.and_then(|set| figure(rule, set))}
                </div>
                {pointers(marks)}
            </li>
        }
    };
    let marks = || chapters.iter().flat_map(|chapter| chapter.1).flat_map(|rule| rule.1);
    let cited = Work::all().filter(|&work| marks().any(|mark| mark.work() == work));
    let work = |work: Work| {
        html! { <li><p>{work.reference()}</p><p class="sources">{work.label(None)}</p></li> }
    };
    html! {
        <Outline>
            {for chapters.iter().map(|(id, rules)| section(id, rules.iter().map(rule).collect()))}
            {section("sources", cited.map(work).collect())}
        </Outline>
    }
}

fn section(id: &'static str, items: Html) -> VChild<Section> {
    html_nested! { <Section {id} class="" heading={say!(format!("chapter-{id}"))}><ul class="rules">{items}</ul></Section> }
}
