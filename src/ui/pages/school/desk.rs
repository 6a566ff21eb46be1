//! What lessons, puzzles, the review and the editor share: a board, with a desk beside or below it.

use crate::model::battle::{Input, Scene};
use crate::model::school::SchoolAction;
use crate::model::{Action, Layout, Model};
use crate::rithmomachia::Side;
use crate::ui::boards::battle::{View, board};
use crate::ui::markup::{El, el};
use crate::ui::panels::cards;

fn report(input: Input) -> Action {
    SchoolAction::Board(input).into()
}

/// `answers` says that an open demand is for this screen to answer.
pub(super) fn main(model: &Model, scene: Scene, facing: Side, answers: bool, desk: El) -> El {
    let view = View::fitting(model.viewport, facing);
    let ransom = cards::ransom(&scene.position, view, report).filter(|_| answers);
    let triumph = scene.triumph.as_ref().map(|triumph| cards::triumph(triumph, view));
    let stage = el("div.stage").child(board(scene, view, report)).child(ransom).child(triumph);
    el("main.school").child(stage).child(desk)
}

/// Words that may be too many for their place, where the keyboard can scroll them.
pub(super) fn words() -> El {
    el("div.words.scrolls").attr("tabindex", "0")
}

/// A tool for the bar, which keeps its words only where there is room.
pub(super) fn bar_tool(model: &Model, tool: El) -> El {
    tool.class_if(model.viewport.layout() != Layout::Wide, "wordless")
}
