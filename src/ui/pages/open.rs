//! Opening a record from a file or from the clipboard.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::html::onchange;
use yew::{Event, TargetCast};

use crate::browser::files;
use crate::model::Action;
use crate::text::{Phrase, say};
use crate::ui::app::send;
use crate::ui::controls::{field, primary, problem};
use crate::ui::link::is_kiosk;
use crate::ui::markup::el;
use crate::ui::shell::Screen;

fn chosen(event: Event) {
    let input: HtmlInputElement = event.target_unchecked_into();
    input
        .files()
        .and_then(|files| files.get(0))
        .iter()
        .for_each(|file| files::open_record(file, send));
    // So that the same file, once mended, can be chosen again.
    input.set_value("");
}

pub(super) fn screen(text: &str, cause: Option<Phrase>) -> Screen {
    let pasted = el("textarea.code")
        .attr("rows", "10")
        .attr("spellcheck", "false")
        .value(text)
        .on_input(Box::new(Action::RecordText));
    let picker = el("input.unseen")
        .attr("type", "file")
        .listen(Rc::new(onchange::Wrapper::new(chosen.into())));
    let file = (!is_kiosk()).then(|| el("label.secondary").child(picker).child(say!("open-file")));
    let content = el("div.stack")
        .child(el("p.lead").child(say!("open-about")))
        .child(problem(cause))
        .child(field(say!("open-paste"), pasted))
        .child(el("div.row").child(primary(say!("open-go"), Action::ImportRecord)).child(file));
    Screen::document(say!("open-record"), content)
}
