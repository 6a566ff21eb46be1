//! The battle board in its place on a page, with the cards that may lie over it.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::cards::{RansomCard, TriumphCard};
use crate::model::{Action, Layout, Viewport};
use crate::rithmomachia::{Side, Step, Turn};
use crate::scene::{BattleScene, CAPTURE_TIME, Touch};
use crate::ui::boards::battle::board::BattleBoard;
use crate::ui::boards::battle::view::{Trim, View};
use crate::ui::context::{use_action, use_environment};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Rc<BattleScene>,
    pub facing: Side,
    pub on_touch: Callback<Touch>,
    /// Set while a demand for ransom would be answered at this screen.
    #[prop_or_default]
    pub on_answer: Option<Callback<Turn>>,
    /// As on [`BattleBoard`].
    #[prop_or_default]
    pub on_draw: Option<Callback<Step>>,
    #[prop_or_default]
    pub is_drawing: bool,
    /// When this changes, the last turn's captures are shown again.
    #[prop_or_default]
    pub replays: u32,
    /// On a screen that lies between the players, the one whom its words face.
    #[prop_or_default]
    pub reader: Option<Side>,
    /// One of the further cards tells of any triumph.
    #[prop_or_default]
    pub has_own_ending: bool,
    /// Further cards.
    #[prop_or_default]
    pub children: Html,
}

pub fn fitting(viewport: Viewport, facing: Side) -> View {
    let trim = match (viewport.layout(), viewport.width, viewport.height) {
        (Layout::Wide, ..) => Trim::Rich,
        (Layout::Tall, 380.., 800..) | (Layout::Low, 800.., 450..) => Trim::Plain,
        _ => Trim::Small,
    };
    View::new(viewport.is_upright(), facing, trim)
}

/// Shows the captures of a turn that made several one after another, and stays at the last.
#[hook]
fn use_captures_in_turn(scene: &Rc<BattleScene>, replays: u32) -> Rc<BattleScene> {
    let showing = (scene.fallen.clone(), replays);
    let reached = use_state(|| (showing.clone(), 0));
    let index = if reached.0 == showing { reached.1 } else { 0 };
    use_effect_with((showing, index), move |(showing, index)| {
        let next = (showing.clone(), index + 1);
        let is_due = next.1 < showing.0.len();
        let timer = is_due.then(|| Timeout::new(CAPTURE_TIME, move || reached.set(next)));
        move || drop(timer)
    });
    if scene.fallen.len() > 1 { scene.at_capture(index).into() } else { scene.clone() }
}

#[function_component]
pub fn Stage(props: &Props) -> Html {
    let Props { facing, on_touch, on_answer, on_draw, reader, children, .. } = props;
    let view = fitting(use_environment().viewport, *facing);
    let scene = use_captures_in_turn(&props.scene, props.replays);
    let on_describe = use_action(Action::Announce);
    let is_sideways = reader.is_some() && !view.upright;
    html! {
        <div class="stage">
            <BattleBoard scene={&scene} {view} {on_touch} {on_describe} on_draw={on_draw.clone()} is_drawing={props.is_drawing} {is_sideways} />
            if let Some(on_answer) = on_answer.as_ref().filter(|_| scene.position.demand().is_some()) {
                <RansomCard position={scene.position.clone()} {view} {on_answer} />
            }
            if let Some(triumph) = scene.triumph.clone().filter(|_| !props.has_own_ending) { <TriumphCard {triumph} {view} /> }
            {children.clone()}
        </div>
    }
}
