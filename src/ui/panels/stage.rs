//! The battle board in its place on a page, with the cards that may lie over it.

use std::rc::Rc;

use yew::prelude::*;

use super::cards::{RansomCard, TriumphCard};
use crate::model::{Action, Layout, Viewport};
use crate::rithmomachia::{Side, Turn};
use crate::scene::{BattleScene, Touch};
use crate::ui::boards::battle::board::BattleBoard;
use crate::ui::boards::battle::view::{Trim, View};
use crate::ui::context::{use_action, use_environment};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Rc<BattleScene>,
    pub facing: Side,
    pub on_touch: Callback<Touch>,
    /// Given while a demand would be for this screen to answer.
    #[prop_or_default]
    pub on_answer: Option<Callback<Turn>>,
}

fn fitting(viewport: Viewport, facing: Side) -> View {
    let trim = match (viewport.layout(), viewport.width, viewport.height) {
        (Layout::Wide, ..) => Trim::Rich,
        (Layout::Tall, 380.., 800..) | (Layout::Low, 800.., 450..) => Trim::Plain,
        _ => Trim::Small,
    };
    View { upright: viewport.is_upright(), facing, trim }
}

#[function_component]
pub fn Stage(Props { scene, facing, on_touch, on_answer }: &Props) -> Html {
    let view = fitting(use_environment().viewport, *facing);
    let on_describe = use_action(Action::Announce);
    html! {
        <div class="stage">
            <BattleBoard {scene} {view} {on_touch} {on_describe} />
            if let Some(on_answer) = on_answer.as_ref().filter(|_| scene.position.demand().is_some()) {
                <RansomCard position={scene.position.clone()} {view} {on_answer} />
            }
            if let Some(triumph) = scene.triumph.clone() { <TriumphCard {triumph} {view} /> }
        </div>
    }
}
