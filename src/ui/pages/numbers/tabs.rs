//! The tabs around the three pages on the numbers.

use yew::prelude::*;

use crate::route::Route;
use crate::text::say;
use crate::ui::controls::link::Link;
use crate::ui::panels::prose::styled;
use crate::ui::shell::document::document;
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    /// The suffix of its message ids.
    pub part: &'static str,
    pub children: Html,
}

/// One of the three pages, with links to the other two.
#[function_component]
pub(super) fn NumbersTab(Props { part, children }: &Props) -> Html {
    let plain = use_plain();
    let tabs = [
        ("armies", Route::Armies(Default::default())),
        ("progressions", Route::Progressions(Default::default())),
        ("music", Route::Music(Default::default())),
    ];
    let content = html! {
        <>
            <nav class="tabs" aria-label={plain(say!("nav-numbers"))}>
                for (tab, to) in tabs {
                    <Link class="quiet" {to} current={tab == *part}>{say!(format!("numbers-tab-{tab}"))}</Link>
                }
            </nav>
            {styled("lead", say!(format!("numbers-lead-{part}")))}
            <div class="stack">{children.clone()}</div>
        </>
    };
    document(say!(format!("numbers-title-{part}")), "numbers", content)
}
