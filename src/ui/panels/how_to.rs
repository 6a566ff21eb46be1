//! How to play, on one screen.

use yew::prelude::*;

use super::prose::paragraph;
use crate::ludus::{self, Mode, Virtue};
use crate::model::Action;
use crate::rithmomachia::{Position, Rules, Shape, Square, Victory};
use crate::route::{GameKind, Route};
use crate::text::{self, Phrase, battle, say};
use crate::ui::art::{icon, label, ornament, picture, rect, translate};
use crate::ui::boards::battle::pieces::piece;
use crate::ui::boards::checker::Badge;
use crate::ui::boards::dice::{Die, DiePicture, pips_picture};
use crate::ui::controls::button::primary;
use crate::ui::controls::link::tool_link;

fn step(illustration: Html, words: Phrase) -> Html {
    html! { <li><div class="illustration">{illustration}</div>{paragraph(words)}</li> }
}

fn foot(game: GameKind) -> Html {
    html! {
        <div class="row">
            {primary(say!("button-play"), Action::Close)}
            if game == GameKind::Rithmomachia { {tool_link("hint", say!("home-learn"), Route::Lessons)} }
            {tool_link("book", say!("rules-and-sources"), Route::Rules(game))}
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct LudusProps {
    pub rules: ludus::Rules,
}

#[function_component]
pub fn LudusHelp(&LudusProps { rules }: &LudusProps) -> Html {
    let [.., cube, tetrahedron] = Die::STILL_LIFE.map(|die| html! { <DiePicture {die} /> });
    let compass = html! { <>{ornament("rose")}{ornament("needle")}</> };
    html! {
        <div class="stack close">
            <ol class="how">
                if rules.mode == Mode::Pointer {
                    {step(picture("", [-220.0, -220.0, 440.0, 440.0], compass), say!("how-needle"))}
                } else {
                    {step(pips_picture(Virtue::all().nth(7).unwrap_or(Virtue::KARITAS)), say!("how-pips"))}
                }
                if rules.mode == Mode::Letters {
                    {step(cube, say!("how-vowels"))}
                    {step(tetrahedron, say!("how-consonant"))}
                }
                {step(html! { <Badge seat=0 /> }, say!("how-checker"))}
                {step(icon("rings"), say!("how-unions"))}
            </ol>
            <p><b>{text::ludus::goal(&rules)}</b></p>
            {foot(GameKind::Ludus)}
        </div>
    }
}

/// The first rank of a position, from file a to d, with its empty squares counted or not.
fn strip(pieces: &str, counted: bool) -> Html {
    let position: Option<Position> = format!("{pieces}/-/-/even").parse().ok();
    let piece_on = |file| position.as_ref()?.piece_at(Square::new(file, 0)?);
    let squares = html! {
        for file in 0..4_i8 {
            <g transform={translate((f32::from(file) * 68.0, 0.0))}>
                {rect("f-leaf s-rule", [-34.0, -34.0, 68.0, 68.0])}
                if let Some(own) = piece_on(file) {
                    {piece(own, true)}
                } else if counted {
                    {label("b f-now", (0.0, 0.0), 34.0, file)}
                }
            </g>
        }
    };
    picture("strip", [-35.0, -35.0, 274.0, 70.0], squares)
}

#[derive(Properties, PartialEq)]
pub struct BattleProps {
    #[prop_or_default]
    pub rules: Rules,
    #[prop_or_default]
    pub victory: Option<Victory>,
}

#[function_component]
pub fn BattleHelp(&BattleProps { rules, victory }: &BattleProps) -> Html {
    let [circle, triangle, square] =
        [Shape::Circle, Shape::Triangle, Shape::Square].map(|shape| rules.distance(shape));
    let moves = say!("how-move", circle = circle, triangle = triangle, square = square);
    let meeting = if triangle == 3 { "T25a1/C25d1" } else { "T25a1/C25c1" };
    html! {
        <div class="stack close">
            <ol class="how strips">
                {step(strip("C2a1,T6b1,S15c1,P91d1/-", false), moves)}
                {step(strip("C8a1/T16d1", true), say!("how-assault"))}
                {step(strip(meeting, false), say!("how-meeting"))}
                {step(strip("C4a1,C8c1/T12b1", false), say!("how-ambush"))}
            </ol>
            {paragraph(say!("how-siege"))}
            {victory.map(|victory| paragraph(say!("how-victory", goal = battle::victory_goal(victory))))}
            {foot(GameKind::Rithmomachia)}
        </div>
    }
}
