//! How to play, on one screen.

use yew::prelude::*;

use super::prose::paragraph;
use crate::ludus::{self, Mode, Virtue};
use crate::model::Action;
use crate::model::pages::learn::lessons_on;
use crate::rithmomachia::clauses::Moves;
use crate::rithmomachia::{Position, Rules, Square, Victory};
use crate::route::{GameKind, Route};
use crate::text::{self, Phrase, battle, help, say};
use crate::ui::art::{icon, label, ornament, picture, rect, translate};
use crate::ui::boards::battle::moves::MovesPicture;
use crate::ui::boards::battle::pieces::piece;
use crate::ui::boards::checker::Badge;
use crate::ui::boards::dice::{Die, DiePicture, pips_picture};
use crate::ui::controls::button::primary;
use crate::ui::controls::link::tool_link;

fn step(illustration: Html, words: Phrase) -> Html {
    html! { <li><div class="illustration">{illustration}</div>{paragraph(words)}</li> }
}

fn foot(game: GameKind, rules: Rules, lessons: Option<Route>) -> Html {
    html! {
        <div class="row">
            {primary(say!("button-play"), Action::Close)}
            {lessons.map(|lessons| tool_link("hint", say!("home-learn"), lessons))}
            {tool_link("book", say!("rules-and-sources"), Route::rules_of(game, rules))}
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
            {foot(GameKind::Ludus, Rules::default(), None)}
        </div>
    }
}

/// The first rank of a position, from file a to d or its last piece. Its empty squares may be counted from a number.
fn strip(position: &Position, first_count: Option<i8>) -> Html {
    let piece_on = |file| position.piece_at(Square::new(file, 0)?);
    let files = (4..8).rfind(|&file| piece_on(file).is_some()).map_or(4, |last| last + 1);
    let squares = html! {
        for file in 0..files {
            <g transform={translate((f32::from(file) * 68.0, 0.0))}>
                {rect("f-leaf s-rule", [-34.0, -34.0, 68.0, 68.0])}
                if let Some(own) = piece_on(file) {
                    {piece(own, true)}
                } else if let Some(first) = first_count {
                    {label("b f-now", (0.0, 0.0), 34.0, first + file)}
                }
            </g>
        }
    };
    picture("strip", [-35.0, -35.0, f32::from(files) * 68.0 + 2.0, 70.0], squares)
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
    let moves = match rules.description().moves {
        Moves::Long | Moves::Short => {
            let shapes = "C2a1,T6b1,S15c1,P91d1/-/-/-/even".parse();
            step(shapes.iter().map(|shapes| strip(shapes, None)).collect(), help::moves(rules))
        }
        Moves::Leaping => {
            html! { <li class="set"><MovesPicture {rules} />{paragraph(help::moves(rules))}</li> }
        }
    };
    html! {
        <div class="stack close">
            <ol class="how strips">
                {moves}
                for example in help::examples(rules) {
                    {step(strip(&example.position, example.counts_from), example.words)}
                }
            </ol>
            {paragraph(help::remainder(rules))}
            {victory.map(|victory| paragraph(say!("how-victory", goal = battle::victory_goal(victory))))}
            {foot(GameKind::Rithmomachia, rules, lessons_on(rules))}
        </div>
    }
}
