//! One's own throws against the odds: those of a saved game, or a pasted list.

use yew::prelude::*;

use super::chart::BarChart;
use super::choosers::OddsForm;
use super::links::onward;
use super::pasting::{PasteBox, PasteLink};
use super::table::{figures, sortable};
use crate::model::pages::odds::OddsPage;
use crate::odds::Tally;
use crate::route::{LudusOptions, Route};
use crate::text::{Phrase, say};
use crate::ui::controls::field::fold;
use crate::ui::controls::link::text_link;
use crate::ui::panels::prose::{note, paragraph};

/// The two charts and their tables, with `between` them.
fn charts(page: &OddsPage, form: &OddsForm, wins_told: Phrase, between: Html) -> Option<Html> {
    let (sums, wins) = (page.own_tally()?.sums_table(), page.by_virtue()?);
    let [sums_name, wins_name] =
        if page.pasted.is_some() { ["pasted-sums", "pasted"] } else { ["game-sums", "game"] };
    Some(html! {
        <>
            <BarChart caption={say!("chart-game-sums")} table={sums.clone()} bar="named" mark="expected_named" />
            {paragraph(wins_told)}
            <BarChart caption={say!("chart-game-wins")} table={wins.clone()} bar="won" mark="expected" />
            {between}
            {figures(sums_name, sums)}
            {sortable(wins_name, wins, form)}
        </>
    })
}

/// The charts of a class that throws together, with its `controls` under the first.
pub fn class_charts(tally: &Tally, controls: Html) -> Html {
    let wins = html! {
        <>
            <BarChart caption={say!("chart-game-wins")} table={tally.wins_table()} bar="won" mark="expected" />
            {figures("class", tally.sums_table())}
        </>
    };
    html! {
        <>
            <BarChart caption={say!("chart-game-sums")} table={tally.sums_table()} bar="named" mark="expected_named" />
            {controls}
            {fold("", say!("live-by-virtue"), wins)}
        </>
    }
}

pub(super) fn chapter(page: &OddsPage, form: &OddsForm) -> Html {
    if let Some(pasted) = page.pasted.clone() {
        return html! {
            <>
                {paragraph(say!("paste-lead"))}
                <PasteBox {pasted} />
                {charts(page, form, say!("paste-wins"), Html::default())}
            </>
        };
    }
    let paste = html! { <PasteLink options={onward(&page.options)} /> };
    let Some(game) = &page.game else {
        return html! {
            <>
                {paragraph(say!("game-none"))}
                {paragraph(say!("game-real-dice"))}
                {text_link(say!("game-begin"), Route::Ludus(LudusOptions::for_a_class()))}
                {paste}
            </>
        };
    };
    let board =
        Route::Ludus(LudusOptions { game: game.id.clone().into(), ..LudusOptions::default() });
    let way_back =
        html! { <>{note(say!("game-real-dice"))}{text_link(say!("game-return"), board)}</> };
    html! {
        <>
            {paragraph(game.scope().then(say!("game-bars")))}
            {paste}
            {charts(page, form, say!("game-wins"), way_back)}
        </>
    }
}
