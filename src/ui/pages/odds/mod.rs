//! The pages that teach.

use crate::model::Model;
use crate::model::odds::OddsPage;
use crate::text::say;
use crate::ui::markup::el;
use crate::ui::shell::Screen;

pub(super) fn screen(_model: &Model, _page: &OddsPage) -> Screen {
    Screen::document(say!("missing"), el("div"))
}
