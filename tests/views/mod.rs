//! The page, drawn with no browser by Yew's server renderer.

mod boards;
mod posters;
mod routes;
mod rules;

use cloister::model::{Action, Viewport};

use crate::model::tab::Tab;

/// One for each layout.
const SIZES: [(u32, u32); 4] = [(1366, 768), (800, 450), (390, 844), (320, 480)];

fn resize(tab: &mut Tab, (width, height): (u32, u32)) {
    tab.act(Action::Resize(Viewport { width, height, ..tab.model.viewport }));
}

/// A message that is missing, or lacks an argument, panics.
fn draw(tab: &Tab) -> String {
    finish(cloister::ui::render(&tab.model))
}

fn finish(drawing: impl Future<Output = String>) -> String {
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    tokio::task::LocalSet::new().block_on(&runtime, drawing)
}
