//! Results against each of the computer's levels, under each rule set.

use yew::prelude::*;

use crate::choice::Choice;
use crate::engine::Level;
use crate::model::saved::{Ladder, Verdict};
use crate::rithmomachia::Rules;
use crate::route::{BattleOptions, Route};
use crate::text::learn::rule_set;
use crate::text::{Phrase, battle, say};
use crate::ui::art::icon;
use crate::ui::controls::link::Link;
use crate::ui::panels::prose::styled;
use crate::ui::shell::document::document;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ladder: Ladder,
}

#[function_component]
pub fn LadderPage(Props { ladder }: &Props) -> Html {
    let content = html! {
        <>
            {styled("lead", say!("ladder-about"))}
            <div class="ladders">{for Rules::all().map(|rules| rungs(ladder, rules))}</div>
        </>
    };
    document(say!("ladder"), "", content)
}

fn rungs(ladder: &Ladder, rules: Rules) -> Html {
    let terms = BattleOptions::rung(rules, Level::ALL[0]).draft().record;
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
            </tr>
        }
    };
    html! {
        <section>
            <h2>{rule_set(rules)}</h2>
            {styled("soft", say!("ladder-terms", side = battle::side(terms.side), goal = battle::victory_goal(terms.game.victory())))}
            <table class="ladder">
                <thead>
                    <tr>
                        <th scope="col">{say!("option-opponent")}</th>
                        for verdict in Verdict::all() { <th scope="col">{say!(format!("ladder-{}", verdict.id()))}</th> }
                    </tr>
                </thead>
                <tbody>{for Level::ALL.map(rung)}</tbody>
            </table>
        </section>
    }
}
