//! The pages that teach.

use crate::model::Model;
use crate::model::school::SchoolPage;
use crate::text::say;
use crate::ui::markup::el;
use crate::ui::shell::Screen;

pub(super) fn screen(_model: &Model, _page: &SchoolPage) -> Screen {
    Screen::document(say!("missing"), el("div"))
}
