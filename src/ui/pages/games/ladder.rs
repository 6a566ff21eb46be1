//! Results against each of the computer's levels, under one rule set.

use yew::prelude::*;

use crate::choice::Choice;
use crate::engine::Level;
use crate::model::saved::{Ladder, Verdict};
use crate::record::BattleTerms;
use crate::rithmomachia::Rules;
use crate::route::{BattleOptions, LadderOptions, Route};
use crate::text::{Phrase, battle, say};
use crate::ui::art::icon;
use crate::ui::controls::link::Link;
use crate::ui::panels::prose::{note, rule_tabs, styled};
use crate::ui::shell::document::document;
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ladder: Ladder,
    /// By default, those of the latest game.
    pub rules: Option<Rules>,
}

#[function_component]
pub fn LadderPage(Props { ladder, rules }: &Props) -> Html {
    let (rules, plain) = (rules.unwrap_or_else(|| ladder.rules()), use_plain());
    let to: fn(Rules) -> Route = |rules| Route::Ladder(LadderOptions { rules: rules.into() });
    let content = html! {
        <>
            {styled("lead", say!("ladder-about"))}
            {rule_tabs(rules, to, plain)}
            {rungs(ladder, rules)}
            {note(say!("ladder-unaided-about"))}
        </>
    };
    document(say!("ladder"), "", content)
}

fn rungs(ladder: &Ladder, rules: Rules) -> Html {
    let rung = |level: Level| {
        let count = |verdict| ladder.count(rules, level, verdict);
        let is_next = level == ladder.next_level(rules);
        html! {
            <tr class={classes!(is_next.then_some("next"))}>
                <th scope="row">
                    <Link class="quiet" to={Route::Battle(BattleOptions::rung(rules, level))} or_text=true>
                        {icon(if is_next { "forward" } else if count(Verdict::Won) > 0 { "check" } else { "plus" })}
                        {say!(format!("opponent-{}", level.number()))}
                    </Link>
                </th>
                for verdict in Verdict::all() { <td>{Phrase::verbatim(count(verdict))}</td> }
                <td>{Phrase::verbatim(ladder.unaided_wins(rules, level))}</td>
            </tr>
        }
    };
    html! {
        <section>
            {styled("soft", say!("how-victory", goal = battle::victory_goal(BattleTerms::fair(rules).victory)))}
            <table class="ladder">
                <thead>
                    <tr>
                        <th scope="col">{say!("option-opponent")}</th>
                        for verdict in Verdict::all() { <th scope="col">{say!(format!("ladder-{}", verdict.id()))}</th> }
                        <th scope="col">{say!("ladder-unaided")}</th>
                    </tr>
                </thead>
                <tbody>{for Level::ALL.map(rung)}</tbody>
            </table>
        </section>
    }
}
