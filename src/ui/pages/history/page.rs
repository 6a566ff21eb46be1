//! The account, laid out with its drawings.

use yew::prelude::*;
use yew::virtual_dom::VChild;

use super::account::{self, Statement};
use super::timeline::{Timeline, annals};
use super::{drawings, reading};
use crate::choice::Choice;
use crate::model::edition::Edition;
use crate::route::{GameKind, Route};
use crate::text::{Phrase, say};
use crate::ui::context::use_environment;
use crate::ui::controls::field::fold;
use crate::ui::controls::link::text_link;
use crate::ui::pages::rules::sources::{Work, pointers};
use crate::ui::panels::prose::{Outline, Section, note, paragraph, styled};
use crate::ui::shell::document::document;
use crate::ui::shell::edition::ObjectFigure;
use crate::ui::words::space;

#[function_component]
pub fn HistoryPage() -> Html {
    let environment = use_environment();
    let works = [Work::Cardoso, Work::SmithEaton, Work::PulskampOtero, Work::LeverFulke];
    let further =
        html! { <>{note(say!("history-unread"))}{pointed_list(reading::references())}</> };
    let content = html! {
        <>
            {styled("lead", say!("history-lead"))}
            <Timeline />
            <Outline>
                {for collection(&environment.edition)}
                {game(GameKind::Ludus, figure(drawings::dice(), account::DICE), figure(drawings::boards(), account::BOARDS))}
                {game(GameKind::Rithmomachia, figure(drawings::arrays(), account::ARRAYS), open_questions())}
                <Section id="ties" heading={say!("history-ties")}>{for account::TIES.map(told)}</Section>
                <Section id="sources" heading={say!("chapter-sources")}>
                    {paragraph(say!("history-sources"))}
                    {pointed_list(works.map(Work::reference))}
                    {fold("", say!("history-reading"), further)}
                </Section>
            </Outline>
        </>
    };
    document(say!("history-title"), "prose", content)
}

/// A game's dates, with something before them and something after.
fn game(game: GameKind, before: Html, after: Html) -> VChild<Section> {
    html_nested! {
        <Section id={game.id()} heading={say!(game.id())}>
            {for account::introduction(game).map(told)}
            {before}
            {annals(game)}
            {after}
            <h3>{say!("history-departures")}</h3>
            {pointed_list(account::departures(game).iter().copied().map(told))}
            {text_link(say!("rules-title", game = say!(game.id())), Route::Rules(game))}
        </Section>
    }
}

/// The museum's objects, if it has any.
fn collection(edition: &Edition) -> Option<VChild<Section>> {
    let section = html_nested! {
        <Section id="collection" heading={say!("collection")}>
            <div class="spread">for object in &edition.objects { <ObjectFigure object={object.clone()} /> }</div>
        </Section>
    };
    (!edition.objects.is_empty()).then_some(section)
}

fn open_questions() -> Html {
    html! {
        <>
            <h3>{say!("history-origin")}</h3>
            {told(account::ORIGIN)}
            for guess in account::CONJECTURES { {flagged(Some(say!("history-conjecture")), guess)} }
            <h3>{say!("history-players")}</h3>
            {told(account::PLAYERS)}
        </>
    }
}

fn figure(drawing: Html, caption: Statement) -> Html {
    html! {
        <figure class="drawing">
            {drawing}
            <figcaption class="footnote">{flagged(Some(say!("history-reconstruction")), caption)}</figcaption>
        </figure>
    }
}

fn told(statement: Statement) -> Html {
    flagged(None, statement)
}

/// The flag warns that what follows is not established fact.
fn flagged(flag: Option<Phrase>, (id, marks): Statement) -> Html {
    html! {
        <div>
            <p>if let Some(flag) = flag { <b class="caps flag">{flag}</b>{space()} }{say!(id)}</p>
            {pointers(marks)}
        </div>
    }
}

fn pointed_list(items: impl IntoIterator<Item = Html>) -> Html {
    html! { <ul class="pointed-list">for item in items { <li>{item}</li> }</ul> }
}
