//! A review's graph of the advantage, and its list of mistakes.

use std::rc::Rc;

use yew::prelude::*;

use crate::model::pages::study::Reviewer;
use crate::model::{Action, StudyAction};
use crate::record::NodeId;
use crate::review::DECIDED;
use crate::rithmomachia::Side;
use crate::text::{battle, say, typeset};
use crate::ui::art::{outline, path, rect};
use crate::ui::context::use_dispatch;
use crate::ui::controls::button::Button;
use crate::ui::controls::field::on_value;
use crate::ui::panels::prose::styled;
use crate::ui::words::{use_plain, verbatim};

const WIDTH: f32 = 1000.0;
const HEIGHT: f32 = 100.0;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub reviewer: Rc<Reviewer>,
    /// The turns that the line in view has in common with the review's.
    pub shown: usize,
    /// Whose lead is drawn upward.
    pub side: Side,
}

/// Even's share is ivory and Odd's is blue, as their pieces are. A slider lies over it.
#[function_component]
pub(super) fn Advantage(&Props { ref reviewer, shown, side }: &Props) -> Html {
    let (plain, count) = (use_plain(), reviewer.line.len() - 1);
    let leads: Vec<i32> =
        (0..=count).map_while(|turns| reviewer.review.lead(turns, side)).collect();
    let nodes = reviewer.clone();
    let on_slide = use_dispatch().reform(move |turns: String| {
        StudyAction::Show(nodes.line[turns.parse().unwrap_or(0).min(count)]).into()
    });
    let along = |turns: usize| turns as f32 / count as f32 * WIDTH;
    let point = |turns: usize| {
        let lead = leads[turns] as f32 / DECIDED as f32;
        // The curve gives the first prisoner more room than the fifth.
        [along(turns), HEIGHT / 2.0 - 46.0 * lead * (2.0 - lead.abs())]
    };
    let line: String = (0..leads.len()).map(|turns| outline("L# #", &point(turns))).collect();
    let marks: String =
        reviewer.slips.iter().map(|&(turns, _)| outline("M# #h0", &point(turns))).collect();
    let told = match leads.get(shown) {
        Some(&lead) => {
            let leader = if lead > 0 { side } else { !side };
            let ahead = if lead.abs() < DECIDED / 10 { "none" } else { leader.id() };
            say!("review-lead", shown = shown, count = count, ahead = ahead)
        }
        None => say!("status-viewing", shown = shown, count = count),
    };
    html! {
        <div class="advantage" aria-busy={reviewer.review.wanted().map(|_| "true")}>
            <div class="plot">
                <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
                    {rect((!side).id(), [0.0, 0.0, along(leads.len().saturating_sub(1)), HEIGHT])}
                    {path(side.id(), format!("M0 100{line}V100Z"))}
                    {path("level", "M0 50H1000")}
                    {path("cursor-line", outline("M# 0V100", &[along(shown)]))}
                    {path("slip-rim", marks.clone())}
                    {path("slip", marks)}
                </svg>
                <input
                    type="range"
                    max={count.to_string()}
                    value={shown.to_string()}
                    aria-label={plain(say!("review-graph"))}
                    aria-valuetext={plain(told.clone())}
                    oninput={on_value(&on_slide)}
                />
            </div>
            {styled("soft", told)}
        </div>
    }
}

pub(super) fn slips(reviewer: &Reviewer, at: NodeId) -> Html {
    let game = &reviewer.record.game;
    html! {
        <ol class="slips">
            for &(number, slip) in &reviewer.slips {
                <li>
                    <Button action={Action::from(StudyAction::Show(reviewer.line[number]))} current={reviewer.line[number] == at}>
                        <span class="soft">
                            {verbatim(format!("{number} "))}
                            {battle::side(game.positions()[number - 1].to_play())}
                        </span>
                        {verbatim(typeset(game.turns()[number - 1]))}
                        <i>{say!(format!("slip-{}", slip.id()))}</i>
                    </Button>
                </li>
            }
        </ol>
    }
}
