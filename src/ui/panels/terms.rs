//! The terms of a game as a form, and the dialog that starts a game on them.

use yew::prelude::*;

use super::battle_form::{BattleForm, warning};
use super::ludus_form::LudusForm;
use super::prose::styled;
use crate::model::{Action, Dialog};
use crate::route::GameOptions;
use crate::text::say;
use crate::ui::context::{use_action, use_environment, use_shell};
use crate::ui::controls::button::{Button, Tool, quiet};
use crate::ui::controls::field::problem;

#[derive(Properties, PartialEq)]
pub struct TermsProps {
    pub options: GameOptions,
    pub on_change: Callback<GameOptions>,
    /// The button that takes the terms.
    #[prop_or_default]
    pub start: Option<Html>,
}

/// The form, and what is wrong with it, which stays in sight with its button.
#[function_component]
pub fn TermsForm(TermsProps { options, on_change, start }: &TermsProps) -> Html {
    let (form, warning) = match options.clone() {
        GameOptions::Ludus(options) => (
            html! { <LudusForm {options} on_change={on_change.reform(GameOptions::Ludus)} /> },
            None,
        ),
        GameOptions::Battle(options) => {
            let on_change = on_change.reform(GameOptions::Battle);
            let warning = warning(&options, on_change.clone());
            (html! { <BattleForm {options} {on_change} /> }, warning)
        }
    };
    let faults = html! { <>{warning}{problem(options.draft().causes())}</> };
    html! {
        <div class="stack">
            {form}
            if let Some(start) = start { <div class="start">{faults}{start.clone()}</div> } else { {faults} }
        </div>
    }
}

pub fn new_game_button(wordless: bool) -> Html {
    html! { <Tool class="new-game" icon="plus" label={say!("new-game")} action={Action::from(Dialog::NewGame)} {wordless} /> }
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
    let start = html! { <Button class="primary" action={start}>{say!("start-game")}</Button> };
    let is_kiosk = use_environment().settings.kiosk;
    html! {
        <div class="stack close">
            <TermsForm {options} {on_change} {start} />
            if shell.new_terms.is_some() { <p>{quiet(say!("new-game-reset"), Action::ResetTerms)}</p> }
            if !is_kiosk { {styled("soft", say!("new-game-keeps"))} }
        </div>
    }
}
