//! The engine's switch, and its best lines.

use yew::prelude::*;

use crate::model::pages::study::StudyState;
use crate::model::{Action, Input, StudyAction};
use crate::text::{say, study, typeset};
use crate::ui::context::{sends, use_dispatch};
use crate::ui::controls::button::Button;
use crate::ui::panels::prose::styled;
use crate::ui::words::verbatim;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub is_on: bool,
}

#[function_component]
pub(super) fn EngineSwitch(&Props { is_on }: &Props) -> Html {
    let onchange = sends(&use_dispatch(), StudyAction::UseEngine(!is_on));
    html! { <label class="switch"><input type="checkbox" checked={is_on} {onchange} />{say!("engine")}</label> }
}

/// A press on a line plays its first turn.
pub(super) fn lines(state: &StudyState) -> Option<Html> {
    let analysis = state.shown_analysis()?;
    let (reply, mover) = (analysis.reply.as_ref(), state.game.position().to_play());
    let depth = reply.map(|reply| say!("engine-depth", depth = reply.depth));
    Some(html! {
        <div class="lines">
            <ol>
                for (rank, line) in (1..).zip(reply.iter().flat_map(|reply| &reply.lines)) {
                    <li data-line={u8::to_string(&rank)}>
                        <Button action={Action::from(StudyAction::Input(Input::Play(line.turns()[0])))}>
                            <b>{study::score(line, mover)}</b>
                            {verbatim(typeset(line.turns()[0]))}
                            <span class="sequel soft">{verbatim(line.turns().into_iter().skip(1).map(typeset).collect::<Vec<_>>().join(" "))}</span>
                        </Button>
                    </li>
                }
            </ol>
            {styled("reason", analysis.advice.clone().unwrap_or_else(|| say!("engine-thinking")))}
            {depth.map(|depth| styled("soft depth", depth))}
        </div>
    })
}
