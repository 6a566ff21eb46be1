//! The review of a game: the graph of the advantage, and each slip with the better turn.

use std::rc::Rc;

use yew::prelude::*;

use crate::model::pages::review::Reviewer;
use crate::model::{Action, Dialog, Layout, ReviewAction};
use crate::review::DECIDED;
use crate::rithmomachia::Side;
use crate::route::{BattleOptions, Route};
use crate::text::{battle, say, typeset};
use crate::ui::art::{outline, path, rect};
use crate::ui::context::{use_action, use_environment, use_shell};
use crate::ui::controls::button::{Button, Choices, Stepper, icon_button};
use crate::ui::controls::field::on_value;
use crate::ui::controls::link::{text_link, tool_link_if};
use crate::ui::panels::prose::{paragraph, styled};
use crate::ui::panels::side_panel::{shared_dialog, side_words};
use crate::ui::panels::stage::Stage;
use crate::ui::shell::board_layout::BoardLayout;
use crate::ui::shell::document::document;
use crate::ui::words::{use_plain, verbatim};

const WIDTH: f32 = 1000.0;
const HEIGHT: f32 = 100.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub reviewer: Rc<Reviewer>,
}

#[function_component]
pub fn ReviewPage(Props { reviewer }: &Props) -> Html {
    let (is_wide, shell) = (use_environment().viewport.layout() == Layout::Wide, use_shell());
    let (on_touch, on_step) =
        (use_memo((), |()| Callback::noop()), use_action(|turns| ReviewAction::Show(turns).into()));
    let (shown, side, count) =
        (reviewer.shown, reviewer.record.side, reviewer.record.game.turns().len());
    let leads: Vec<i32> =
        (0..=count).map_while(|turns| reviewer.review.lead(turns, side)).collect();
    let slipped: Vec<usize> = reviewer.slips.iter().map(|&(turns, _)| turns).collect();
    let game =
        Route::Battle(BattleOptions { game: reviewer.id.clone().into(), ..Default::default() });
    let tools = tool_link_if("flag", say!("back-to-game"), game, !is_wide);
    let dialog = shell.dialog.and_then(|open| match open {
        Dialog::Mistakes => Some((
            say!("review-list"),
            html! { <>{paragraph(reviewer.summary())}{slips(reviewer)}</> },
        )),
        other => shared_dialog(reviewer.record.game.rules(), other),
    });
    html! {
        <BoardLayout title={say!("review")} class="with-side-panel" {tools} {dialog}>
            <Stage scene={Rc::new(reviewer.scene())} facing={side} on_touch={&*on_touch} />
            <div class="side-panel review">
                <div class="head"><h2>{say!("review")}</h2></div>
                <Advantage {leads} {slipped} {side} {shown} {count} on_step={&on_step} />
                {side_words(reviewer.advice().unwrap_or_else(|| reviewer.summary()), html! { if is_wide { {slips(reviewer)} } })}
                <div class="actions">
                    <Stepper {shown} {count} {on_step} />
                    if !is_wide { {icon_button("list", say!("review-list"), Dialog::Mistakes)} }
                    <Choices choices={Vec::from_iter(reviewer.choice())} />
                </div>
            </div>
        </BoardLayout>
    }
}

#[function_component]
pub fn NothingToReview() -> Html {
    let games = text_link(say!("nav-games"), Route::Games);
    document(say!("review"), "", html! { <>{styled("lead", say!("review-none"))}{games}</> })
}

#[derive(Properties, PartialEq)]
struct AdvantageProps {
    /// How far `side` is ahead in each position that has been weighed.
    leads: Vec<i32>,
    /// The positions that a slip led to.
    slipped: Vec<usize>,
    side: Side,
    shown: usize,
    count: usize,
    on_step: Callback<usize>,
}

/// Even's share is ivory and Odd's is blue, as their pieces are. A slider lies over it.
#[function_component]
fn Advantage(
    &AdvantageProps { ref leads, ref slipped, side, shown, count, ref on_step }: &AdvantageProps,
) -> Html {
    let plain = use_plain();
    let along = |turns: usize| turns as f32 / count as f32 * WIDTH;
    let point = |turns: usize| {
        let lead = leads[turns] as f32 / DECIDED as f32;
        // The curve gives the first prisoner more room than the fifth.
        [along(turns), HEIGHT / 2.0 - 46.0 * lead * (2.0 - lead.abs())]
    };
    let line: String = (0..leads.len()).map(|turns| outline("L# #", &point(turns))).collect();
    let marks: String = slipped.iter().map(|&turns| outline("M# #h0", &point(turns))).collect();
    let told = match leads.get(shown) {
        Some(&lead) => {
            let leader = if lead > 0 { side } else { !side };
            let ahead = if lead.abs() < DECIDED / 10 { "none" } else { leader.id() };
            say!("review-lead", shown = shown, count = count, ahead = ahead)
        }
        None => say!("status-viewing", shown = shown, count = count),
    };
    html! {
        <div class="advantage">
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
                    oninput={on_value(&on_step.reform(|turns: String| turns.parse().unwrap_or_default()))}
                />
            </div>
            {styled("soft", told)}
        </div>
    }
}

fn slips(reviewer: &Reviewer) -> Html {
    let game = &reviewer.record.game;
    html! {
        <ol class="slips">
            for &(number, slip) in &reviewer.slips {
                <li>
                    <Button action={Action::from(ReviewAction::Show(number))} current={number == reviewer.shown}>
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
