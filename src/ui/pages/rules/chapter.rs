//! Rules under a heading, with their sources in the margin.

use yew::prelude::*;

use super::sources::{Mark, Work, pointers};
use crate::choice::Choice;
use crate::text::say;
use crate::ui::panels::prose::{Section, paragraph};

/// The suffix of its message id, and its sources.
pub(super) type Rule = (&'static str, &'static [Mark]);

/// The suffix of its heading's message id, and its rules.
pub(super) type Chapter = (&'static str, &'static [Rule]);

/// The chapters, and then the works that they cite.
pub(super) fn chapters(chapters: &[Chapter]) -> Html {
    let rule = |(id, marks): &Rule| {
        html! { <li>{paragraph(say!(format!("rule-{id}")))}{pointers(marks)}</li> }
    };
    let marks = || chapters.iter().flat_map(|chapter| chapter.1).flat_map(|rule| rule.1);
    let cited = Work::all().filter(|&work| marks().any(|mark| mark.work() == work));
    let work = |work: Work| {
        html! { <li><p>{work.reference()}</p><p class="sources">{work.label(None)}</p></li> }
    };
    html! {
        <>
            for (heading, rules) in chapters { {section(heading, rules.iter().map(rule).collect())} }
            {section("sources", cited.map(work).collect())}
        </>
    }
}

fn section(heading: &str, items: Html) -> Html {
    html! { <Section class="" heading={say!(format!("chapter-{heading}"))}><ul class="rules">{items}</ul></Section> }
}
