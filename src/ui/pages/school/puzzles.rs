//! The puzzles, by theme and grade.

use super::{holding, option, paragraph};
use crate::course::{Exercise, GRADES, TOPICS};
use crate::model::Address;
use crate::model::school::Syllabus;
use crate::text::{course, say};
use crate::ui::controls::{field, group, select, text_link};
use crate::ui::link::link_to;
use crate::ui::markup::{El, el};
use crate::ui::panels::forms::edit;
use crate::ui::shell::Screen;

fn filters(address: &Address) -> El {
    let chosen = |name| address.get(name).unwrap_or_default();
    let mut topics = vec![(String::new(), say!("puzzles-any"))];
    topics.extend(TOPICS.map(|topic| (topic.into(), course::topic(topic))));
    let mut grades = vec![option(say!("puzzles-any"), "grade", "", chosen("grade").is_empty())];
    for (grade, id) in (1..).zip(GRADES) {
        grades.push(option(course::grade(grade), "grade", id, chosen("grade") == id));
    }
    el("div.form.filters")
        .child(field(say!("puzzles-topic"), select(topics, chosen("topic"), edit("topic"))))
        .child(group(say!("puzzles-grade"), holding("div.segments", grades)))
}

/// One theme's puzzles, in a row for each grade.
fn shelf(address: &Address, syllabus: &Syllabus, topic: &str, chosen: &[&Exercise]) -> Option<El> {
    let mut rows = Vec::new();
    for grade in 1..=3 {
        let mut links = Vec::new();
        for puzzle in chosen.iter().filter(|puzzle| puzzle.theme == topic && puzzle.grade == grade)
        {
            let (number, done) = (links.len() + 1, syllabus.progress.has(&puzzle.id));
            let (topic, grade) = (course::topic(topic), course::grade(grade));
            let label =
                say!("puzzle-name", topic = topic, grade = grade, number = number, done = done);
            let link = link_to(Syllabus::puzzle_address(&puzzle.id, address))?;
            links.push(link.class_if(done, "done").label(label).child(number.to_string()));
        }
        if !links.is_empty() {
            let caption = paragraph("span.caption", course::grade(grade));
            rows.push(el("div.rank").child(caption).child(holding("div.tokens", links)));
        }
    }
    let about = paragraph("p.soft", say!(format!("tip-{topic}")));
    let heading = el("div").child(paragraph("h2", course::topic(topic))).child(about);
    (!rows.is_empty()).then(|| el("section.topic").child(heading).child(holding("div", rows)))
}

pub(super) fn screen(address: &Address, syllabus: &Syllabus) -> Screen {
    let chosen = syllabus.puzzles(address);
    let next = syllabus.next_puzzle(address).and_then(link_to);
    let tally = say!("puzzles-solved", done = syllabus.solved(&chosen), count = chosen.len());
    let shelves = TOPICS.iter().filter_map(|topic| shelf(address, syllabus, topic, &chosen));
    let ways = el("p.centred")
        .child(text_link(say!("all-lessons"), "learn"))
        .child(text_link(say!("further-editor"), "editor"));
    let content = el("div.stack")
        .child(paragraph("p.lead", say!("puzzles-lead")))
        .child(next.map(|link| link.class("primary").child(say!("puzzles-begin"))))
        .child(filters(address))
        .child(paragraph("p.centred", tally).attr("role", "status"))
        .child(syllabus.is_partial.then(|| paragraph("p.problem", say!("progress-unreadable"))))
        .child(holding("div", shelves.collect()))
        .child(ways);
    Screen::document(say!("further-puzzles"), content)
}
