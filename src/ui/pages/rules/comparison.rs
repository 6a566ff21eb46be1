//! The sets of rules, side by side.

use yew::prelude::*;

use crate::choice::Choice;
use crate::rithmomachia::Rules;
use crate::text::learn::rule_set;
use crate::text::{Phrase, help, say};
use crate::ui::words::use_plain;

#[function_component]
pub(super) fn Comparison() -> Html {
    let plain = use_plain();
    let columns: Vec<_> = Rules::all().map(help::comparison).collect();
    let cells = |place: usize| columns.iter().map(move |column| column[place].1.clone());
    html! {
        <table class="figures compared" aria-label={plain(say!("compare-title"))}>
            <thead>
                <tr><td />for rules in Rules::all() { <th scope="col">{rule_set(rules)}</th> }</tr>
            </thead>
            <tbody>
                for (place, (topic, _)) in columns[0].iter().enumerate() {
                    {row(topic.clone(), Rules::all().zip(cells(place)).collect())}
                }
            </tbody>
        </table>
    }
}

/// Neighbours that agree share a cell. It names them for a narrow screen, which has no columns.
fn row(topic: Phrase, cells: Vec<(Rules, Phrase)>) -> Html {
    html! {
        <tr>
            <th scope="row">{topic}</th>
            for alike in cells.chunk_by(|a, b| a.1 == b.1) {
                <td colspan={alike.len().to_string()}>
                    <small>{for alike.iter().map(|&(rules, _)| rule_set(rules))}</small>
                    {alike[0].1.clone()}
                </td>
            }
        </tr>
    }
}
