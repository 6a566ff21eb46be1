//! The odds of Ludus Regularis, its virtues, and the pages for the classroom.

mod chart;
mod contents;
mod counting;
mod findings;
mod history;
mod nets;
mod parts;
mod print;
mod table;
mod teach;
mod throws;
mod trials;
mod virtues;

use crate::model::Model;
use crate::model::odds::{OddsPage, Topic};
use crate::ui::shell::Screen;

pub(super) fn screen(model: &Model, page: &OddsPage) -> Screen {
    let (options, width) = (&page.options, chart::width(model.viewport));
    let content = match page.topic {
        Topic::Contents => return contents::screen(),
        Topic::Virtue(virtue) => return virtues::card(virtue, options),
        Topic::History => return history::screen(),
        Topic::Teach => return teach::screen(),
        Topic::Lesson(subject, handout) => return teach::lesson(subject, handout),
        Topic::Print => return print::screen(options.sheets),
        Topic::Throws => throws::view(options, width),
        Topic::Sampling => counting::view(options),
        Topic::Table => findings::probabilities(page, width),
        Topic::Points => findings::points(options, width),
        Topic::Vowels => findings::vowels(page, width),
        Topic::Ways => findings::ways(page, width),
        Topic::Length => trials::length(model, page, width),
        Topic::Simulate => trials::simulation(model, page, width),
        Topic::Game => trials::game(page, width),
        Topic::Virtues => virtues::all(),
        Topic::Symbolism => virtues::symbolism(),
    };
    contents::chapter(page.topic, content)
}
