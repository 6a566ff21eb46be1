//! The page, drawn with no browser by Yew's server renderer.

mod boards;
mod routes;
// The tests of the model use the rest of it.
#[allow(dead_code)]
#[path = "../model/tab.rs"]
mod tab;

use cloister::model::{Action, Viewport};

use crate::tab::Tab;

/// One for each layout.
const SIZES: [(u32, u32); 4] = [(1366, 768), (800, 450), (390, 844), (320, 480)];

fn resize(tab: &mut Tab, (width, height): (u32, u32)) {
    tab.act(Action::Resize(Viewport { width, height, ..tab.model.viewport }));
}

/// A message that is missing, or lacks an argument, panics.
fn draw(tab: &Tab) -> String {
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    tokio::task::LocalSet::new().block_on(&runtime, cloister::ui::render(&tab.model))
}
