//! The middle of the board while a thrower reads their own dice.

use yew::prelude::*;

use super::centre::{Dice, spelled};
use crate::model::pages::ludus::Judging;
use crate::model::{Action, JudgeAction};
use crate::text::ludus;
use crate::ui::boards::dice::pips_picture;
use crate::ui::boards::virtues::tint;
use crate::ui::controls::button::Button;
use crate::ui::panels::prose::latin_name;
use crate::ui::words::verbatim;

pub(super) fn judging(judging: &Judging) -> Html {
    if judging.is_found { spelling(judging) } else { finding(judging) }
}

fn finding(judging: &Judging) -> Html {
    let throw = judging.event.throw;
    html! {
        <div key="finding" class="throw judging">
            <Dice {throw} lettered={throw.face().is_some()} class="unread" />
            <div class="candidates">
                for virtue in judging.candidates() {
                    <Button action={Action::from(JudgeAction::Choose(virtue))}>
                        <span class={tint(virtue)}>{pips_picture(virtue)}</span>
                        {latin_name(virtue)}
                        <span class="unseen">{ludus::counts(virtue.pips())}</span>
                    </Button>
                }
            </div>
        </div>
    }
}

/// The four dice, large enough for each letter to be a button.
fn spelling(judging: &Judging) -> Html {
    let die = |(die, letters): (usize, &str)| {
        html! {
            <div class={if die < 3 { "cube" } else { "tetrahedron" }} data-pips={letters.len().to_string()}>
                for (place, letter) in letters.chars().enumerate() {
                    <Button action={Action::from(JudgeAction::Take(die, place))} pressed={judging.taken.contains(&(die, place))}>
                        {verbatim(letter)}
                    </Button>
                }
            </div>
        }
    };
    html! {
        <div key="spelling" class="throw judging">
            {spelled(judging.event.virtue, Some(&judging.name()))}
            <div class="letter-dice">{for judging.faces().into_iter().enumerate().map(die)}</div>
        </div>
    }
}
