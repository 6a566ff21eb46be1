//! The multiplication table, or *mensa Pythagorica*.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::prose::paragraph;
use crate::rithmomachia::geometry::LONGEST_GAP;
use crate::rithmomachia::{Piece, Rules};
use crate::text::{help, say};
use crate::ui::controls::scroller::Scroller;

/// Each assault between the two armies: the smaller number, and the count that it is multiplied by.
fn assaults(rules: Rules) -> BTreeSet<(u16, u16)> {
    let mut found = BTreeSet::new();
    for by in Piece::all() {
        for target in Piece::army(!by.side()).flat_map(Piece::targets) {
            found.extend(rules.weapons(by).filter_map(|own| {
                let count = rules.assault_count(rules.assault_steps(own, target)?)?;
                Some((own.min(target), count))
            }));
        }
    }
    found
}

#[derive(Properties, PartialEq)]
pub struct Props {
    #[prop_or_default]
    pub rules: Rules,
}

/// A row for each number that can assault. Products that are an enemy's number stand out.
#[function_component]
pub fn MultiplicationTable(&Props { rules }: &Props) -> Html {
    let assaults = assaults(rules);
    let counts = || (1..=LONGEST_GAP as u8 + 1).filter_map(|steps| rules.assault_count(steps));
    // The rows up to ten make it a table that anyone knows.
    let numbers: BTreeSet<u16> = assaults.iter().map(|&(number, _)| number).chain(2..=10).collect();
    html! {
        <div class="stack">
            {help::key_to_products(rules).map(paragraph)}
            <Scroller class="wide-table" name={say!("multiplication")}>
                <table class="mensa">
                    <thead><tr><th>{"×"}</th>for count in counts() { <th scope="col">{count}</th> }</tr></thead>
                    <tbody>
                        for number in numbers {
                            <tr>
                                <th scope="row">{number}</th>
                                for count in counts() {
                                    <td>if assaults.contains(&(number, count)) { <b>{number * count}</b> } else { <span>{number * count}</span> }</td>
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </Scroller>
        </div>
    }
}
