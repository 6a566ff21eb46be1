//! The page of one game, or of one set of its rules.

use yew::prelude::*;

use super::chapter::chapters;
use super::comparison::Comparison;
use super::survey::Survey;
use super::{ludus, rithmomachia};
use crate::choice::Choice;
use crate::rithmomachia::Rules;
use crate::route::{GameKind, Route};
use crate::text::learn::under;
use crate::text::say;
use crate::ui::controls::field::fold;
use crate::ui::controls::link::text_link;
use crate::ui::panels::prose::{paragraph, rule_tabs, styled};
use crate::ui::shell::document::document;
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: GameKind,
    #[prop_or_default]
    pub rules: Rules,
}

#[function_component]
pub fn RulesPage(&Props { game, rules }: &Props) -> Html {
    let (told, other) = match game {
        GameKind::Ludus => (ludus::CHAPTERS, GameKind::Rithmomachia),
        GameKind::Rithmomachia => (rithmomachia::SETS[rules.index()], GameKind::Ludus),
    };
    let title = |game: GameKind| say!("rules-title", game = say!(game.id()));
    let set = (game == GameKind::Rithmomachia).then_some(rules);
    let content = html! {
        <>
            if let Some(rules) = set {
                {styled("lead", say!("rules-what"))}
                {paragraph(say!("rules-about-rithmomachia"))}
                <Sets {rules} />
            } else {
                {styled("lead", say!("rules-about-ludus"))}
            }
            {chapters(told, set)}
            <p class="centred">{text_link(title(other), Route::Rules(other))}</p>
        </>
    };
    document(under(title(game), rules), "", content)
}

#[derive(Properties, PartialEq)]
struct SetsProps {
    rules: Rules,
}

/// The set that is open, and the others.
#[function_component]
fn Sets(&SetsProps { rules }: &SetsProps) -> Html {
    let plain = use_plain();
    html! {
        <>
            {rule_tabs(rules, Route::RuleSet, plain)}
            {paragraph(say!(format!("origin-{}", rules.id())))}
            <div>
                {fold("", say!("compare-title"), html! { <Comparison /> })}
                {fold("", say!("survey-title"), html! { <Survey /> })}
            </div>
        </>
    }
}
