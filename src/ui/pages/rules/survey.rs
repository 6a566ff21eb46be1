//! How long games last under each set of rules, and how even they are.

use yew::prelude::*;

use crate::choice::Choice;
use crate::engine::{surveyed, surveyed_victories};
use crate::rithmomachia::{Rules, Victory};
use crate::text::learn::rule_set;
use crate::text::{Phrase, battle, say};
use crate::ui::controls::field::{Select, field};
use crate::ui::panels::prose::{note, paragraph};
use crate::ui::words::use_plain;

#[function_component]
pub(super) fn Survey() -> Html {
    let (plain, victory, array) =
        (use_plain(), use_state(Victory::default), use_state(|| "start".to_owned()));
    let is_forward = *array == "forward";
    let name = |victory| match victory {
        // Each of these is surveyed with several figures.
        Victory::Corpore { .. } => battle::victory(victory),
        Victory::Honore { value, count } => say!("survey-honore", count = count, value = value),
        _ => battle::victory_name(victory),
    };
    let victories = surveyed_victories().into_iter();
    let victories: Vec<_> = victories.map(|own| (own.to_string(), name(own))).collect();
    let arrays = ["start", "forward"].map(|id| (id.to_owned(), say!(format!("position-{id}"))));
    let (set_victory, set_array) = (victory.setter(), array.setter());
    let on_victory = move |id: String| set_victory.set(id.parse().unwrap_or_default());
    let on_array = move |id| set_array.set(id);
    let found =
        Rules::all().filter_map(|rules| Some((rules, surveyed(rules, *victory, is_forward)?)));
    html! {
        <div class="stack close">
            {paragraph(say!("survey-whose"))}
            <div class="spread level">
                {field(say!("victory"), html! { <Select options={victories} current={victory.to_string()} on_change={on_victory} /> })}
                {field(say!("option-position"), html! { <Select options={arrays.to_vec()} current={array.to_string()} on_change={on_array} /> })}
            </div>
            {paragraph(say!("victory-sentence", line = battle::victory(*victory)))}
            <table class="figures" aria-label={plain(say!("survey-title"))}>
                <thead>
                    <tr><td />for id in ["turns", "draws", "score"] { <th scope="col">{say!(format!("survey-{id}"))}</th> }</tr>
                </thead>
                <tbody>
                    for (rules, found) in found {
                        <tr>
                            <th scope="row">{rule_set(rules)}</th>
                            <td>{Phrase::verbatim(found.turns)}</td>
                            <td>{hundredths(found.draws)}</td>
                            <td>{hundredths(found.even_score)}</td>
                        </tr>
                    }
                </tbody>
            </table>
            {note(say!("survey-method"))}
        </div>
    }
}

fn hundredths(share: f64) -> Phrase {
    Phrase::verbatim((share * 100.0).round() as u8)
}
