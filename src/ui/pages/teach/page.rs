//! The list of the lessons, and each part of one.

use yew::prelude::*;

use super::plan::plan;
use super::worksheet::worksheet;
use crate::choice::Choice;
use crate::route::{GameKind, Handout, Route};
use crate::text::{Phrase, say};
use crate::ui::controls::link::{Link, button_link, tool_link};
use crate::ui::panels::prose::{PrintButton, Section, paragraph, styled};
use crate::ui::shell::document::document;
use crate::ui::words::{Plain, use_plain};

fn title(game: GameKind) -> Phrase {
    say!(format!("class-{}", game.id()))
}

/// Links to the three parts of a lesson.
fn handouts(game: GameKind, current: Option<Handout>, plain: Plain) -> Html {
    html! {
        <nav class="segments handouts unprinted" aria-label={plain(title(game))}>
            for handout in Handout::all() {
                <Link class="toggle" to={Route::Handout(game, handout)} current={current == Some(handout)}>
                    {say!(format!("handout-{}", handout.id()))}
                </Link>
            }
        </nav>
    }
}

#[function_component]
pub fn TeachPage() -> Html {
    let plain = use_plain();
    let content = html! {
        <>
            {styled("lead", say!("teach-lead"))}
            <div class="spread">
                for game in GameKind::all() {
                    <Section class="stack lesson-card" heading={title(game)}>
                        {styled("caps", say!(game.id()))}
                        {paragraph(say!(format!("class-{}-aim", game.id())))}
                        {handouts(game, None, plain)}
                    </Section>
                }
            </div>
            <Section heading={say!("teach-more")}>
                {paragraph(say!("teach-practical"))}
                <div class="menu">
                    {tool_link("print", say!("print-title"), Route::Print(Default::default()))}
                    {tool_link("grid", say!("screen-editor"), Route::Editor(Default::default()))}
                    {tool_link("book", say!("history-title"), Route::History)}
                    {tool_link("frame", say!("embed-this"), Route::Embed(Default::default()))}
                </div>
            </Section>
        </>
    };
    document(say!("teach-title"), "prose", content)
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: GameKind,
    pub handout: Handout,
}

#[function_component]
pub fn HandoutPage(&Props { game, handout }: &Props) -> Html {
    let plain = use_plain();
    let content = html! {
        <>
            {handouts(game, Some(handout), plain)}
            if handout == Handout::Plan { {plan(game)} } else { {worksheet(game, handout == Handout::Answers, plain)} }
            <PrintButton />
            {button_link("quiet unprinted", say!("teach-title"), Route::Teach)}
        </>
    };
    document(title(game), "prose", content)
}
