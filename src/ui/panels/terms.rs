//! The terms of a game as a form, and the dialog that starts a game on them.

use yew::prelude::*;

use super::battle_form::BattleForm;
use super::ludus_form::LudusForm;
use super::prose::styled;
use crate::model::Action;
use crate::route::{BattleOptions, GameOptions, Route};
use crate::text::say;
use crate::ui::context::{use_action, use_shell};
use crate::ui::controls::button::Button;
use crate::ui::controls::field::problem;
use crate::ui::controls::link::text_link;

#[derive(Properties, PartialEq)]
pub struct TermsProps {
    pub options: GameOptions,
    pub on_change: Callback<GameOptions>,
}

/// The form, and what is wrong with it.
#[function_component]
pub fn TermsForm(TermsProps { options, on_change }: &TermsProps) -> Html {
    let form = match options.clone() {
        GameOptions::Ludus(options) => {
            html! { <LudusForm {options} on_change={on_change.reform(GameOptions::Ludus)} /> }
        }
        GameOptions::Battle(options) => {
            html! { <BattleForm {options} on_change={on_change.reform(GameOptions::Battle)} /> }
        }
    };
    html! { <div class="stack">{form}{problem(options.draft().causes())}</div> }
}

#[derive(Properties, PartialEq)]
pub struct NewGameProps {
    /// The terms of the game on the board.
    pub terms: GameOptions,
}

#[function_component]
pub fn NewGame(NewGameProps { terms }: &NewGameProps) -> Html {
    let (shell, on_change) = (use_shell(), use_action(Action::EditTerms));
    let current = || shell.address.route.game().iter().fold(terms.clone(), GameOptions::shown_as);
    let options = shell.new_terms.clone().unwrap_or_else(current);
    let start = options.draft().problems.is_empty().then(|| Action::NewGame(options.clone()));
    html! {
        <div class="stack">
            <TermsForm {options} {on_change} />
            <div class="row start">
                <Button class="primary" action={start}>{say!("start-game")}</Button>
                if let GameOptions::Battle(_) = terms {
                    {text_link(say!("quick-game"), Route::Battle(BattleOptions::quick()))}
                }
            </div>
            {styled("soft", say!("new-game-keeps"))}
        </div>
    }
}
