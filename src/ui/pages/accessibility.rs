//! The statement on accessibility, after W3C's model.

use yew::prelude::*;

use super::about::Citation;
use crate::text::say;
use crate::ui::context::use_environment;
use crate::ui::panels::prose::{Outline, Section, fact, note, paragraph, styled};
use crate::ui::shell::document::document;
use crate::ui::shell::edition::contact;
use crate::ui::words::use_plain;

#[function_component]
pub fn AccessibilityPage() -> Html {
    let (Citation { version, date, .. }, edition) = (Citation::ours(), &use_environment().edition);
    let plain = use_plain();
    let content = html! {
        <>
            {styled("lead", say!("access-lead"))}
            <Outline>
                <Section id="conformance" heading={say!("access-status")}>{paragraph(say!("access-status-told"))}</Section>
                <Section id="ways" heading={say!("access-ways")}>{facts("keyboard reader sight motion")}</Section>
                <Section id="limits" heading={say!("access-limits")}>
                    {facts("untried small pictures timed languages")}
                </Section>
                <Section id="tests" heading={say!("access-tests")}>
                    {paragraph(say!("access-tests-told"))}
                    {paragraph(say!("access-tests-skipped"))}
                    {paragraph(say!("access-needs"))}
                </Section>
                <Section id="feedback" heading={say!("access-feedback")}>
                    if let Some(contact) = contact(edition, plain) {
                        {paragraph(say!("access-contact"))}
                        {contact}
                    } else {
                        {paragraph(say!("access-no-contact"))}
                    }
                </Section>
            </Outline>
            {note(say!("access-dated", version = version, date = date))}
        </>
    };
    document(say!("access-title"), "prose", content)
}

/// `terms` are parts of message ids.
fn facts(terms: &str) -> Html {
    let told = |id| fact(say!(format!("access-{id}")), say!(format!("access-{id}-told")).into());
    html! { <dl class="facts">{for terms.split(' ').map(told)}</dl> }
}
