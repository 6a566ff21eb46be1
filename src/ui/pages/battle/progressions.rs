//! The progressions within reach, and what each still lacks.

use yew::prelude::*;

use crate::model::pages::battle::BattleState;
use crate::model::{Action, BattleAction};
use crate::rithmomachia::{Member, Prospect, Side};
use crate::text::{Phrase, battle, say};
use crate::ui::boards::battle::pieces::PiecePicture;
use crate::ui::controls::button::Button;
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub(super) struct MembersProps {
    pub prospect: Prospect,
}

/// The pieces of a progression. Those not yet ready are pale.
#[function_component]
pub(super) fn Members(MembersProps { prospect }: &MembersProps) -> Html {
    let plain = use_plain();
    let numbers = prospect.progression.numbers().iter().map(|&number| Phrase::verbatim(number));
    let lacking = |member: &Member| {
        matches!(member, Member::Home(..) | Member::Wanted(..)).then_some("lacking")
    };
    html! {
        <span class="members" role="img" aria-label={plain(Phrase::list(numbers.collect()))}>
            for member in &prospect.members { <PiecePicture piece={member.piece()} class={lacking(member)} /> }
        </span>
    }
}

#[derive(Properties, PartialEq)]
struct ProspectsProps {
    side: Side,
    prospects: Vec<Prospect>,
    /// The one whose pieces the board points out.
    pointed: Option<(Side, usize)>,
}

#[function_component]
fn Prospects(&ProspectsProps { side, ref prospects, pointed }: &ProspectsProps) -> Html {
    html! {
        <ul class="prospects scrolls">
            for (index, prospect) in prospects.iter().enumerate() {
                <li>
                    <Button action={Action::from(BattleAction::Point(side, index))} pressed={pointed == Some((side, index))}>
                        <Members prospect={prospect.clone()} />
                        <i>{Phrase::list(prospect.progression.kinds().map(battle::kind).collect())}</i>
                        <span class="lack">{battle::lacking(&prospect.members)}</span>
                    </Button>
                </li>
            }
            if prospects.is_empty() { <li>{say!("progressions-none")}</li> }
        </ul>
    }
}

pub(super) fn prospects(state: &BattleState, side: Side) -> Html {
    html! { <Prospects {side} prospects={state.prospects(side)} pointed={state.pointed} /> }
}
