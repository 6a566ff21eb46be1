//! Two lessons, each with its plan, its worksheet and the answers.

use super::parts::{note, paragraph, print_button, section};
use super::print::half_board;
use super::trials::CLASS_GAME;
use crate::ludus::{Face, Pips};
use crate::model::odds::{Handout, Subject, worksheet};
use crate::text::{Phrase, battle, say};
use crate::ui::boards::battle::Trim;
use crate::ui::controls::{text_link, tool_link};
use crate::ui::link::link;
use crate::ui::markup::{El, el};
use crate::ui::shell::Screen;

/// Minutes, the end of its messages' ids, and its screens, each a message id and a route.
type Stage = (u8, &'static str, &'static [(&'static str, &'static str)]);

#[rustfmt::skip]
const LUDUS: &[Stage] = &[
    (7, "play", &[("history-title", "history"), ("screen-teams", "ludus?players=2&ending=first-5")]),
    (8, "dice", &[("screen-class", CLASS_GAME), ("chart-throws", "odds/game")]),
    (10, "count", &[("screen-throws", "odds/throws"), ("screen-piles", "odds/throws?piles=1")]),
    (10, "spell", &[("screen-oratio", "virtues/oratio"), ("screen-points", "odds/points")]),
    (5, "simulate", &[("screen-hundred", "odds/simulate?throws=100"), ("screen-million", "odds/simulate")]),
    (5, "fair", &[("screen-symbolism", "virtues/symbolism")]),
];

#[rustfmt::skip]
const RITHMOMACHIA: &[Stage] = &[
    (5, "armies", &[("screen-numbers", "numbers")]),
    (12, "capture", &[("screen-moving", "learn/moving"), ("screen-assault", "learn/assault"), ("screen-meeting", "learn/meeting"), ("screen-ambush", "learn/ambush")]),
    (8, "reckon", &[("screen-puzzles", "puzzles?topic=assault&grade=1")]),
    (8, "battle", &[("screen-battle", "rithmomachia?victory=corpore-2&position=forward&opponent=human")]),
    (9, "means", &[("screen-arithmetic", "learn/arithmetic"), ("screen-geometric", "learn/geometric"), ("screen-harmonic", "learn/harmonic")]),
    (3, "music", &[("screen-music", "numbers/music")]),
];

fn title(subject: Subject) -> Phrase {
    say!(format!("class-{}", subject.id()))
}

/// Links to the three parts of a lesson.
fn handouts(subject: Subject, current: Option<Handout>) -> El {
    let part = |handout: Handout| {
        let anchor = link(&handout.route(subject))?.class("toggle");
        Some(
            anchor
                .attr_if(current == Some(handout), "aria-current", "page")
                .child(say!(format!("handout-{}", handout.id()))),
        )
    };
    el("nav.segments.handouts.unprinted").label(title(subject)).children(Handout::ALL.map(part))
}

pub(super) fn screen() -> Screen {
    let lesson = |subject: Subject| {
        section(title(subject))
            .class("lesson-card")
            .child(el("p.caps").child(say!(subject.id())))
            .child(paragraph(say!(format!("class-{}-aim", subject.id()))))
            .child(handouts(subject, None))
    };
    let tools = el("div.menu")
        .child(tool_link("print", say!("print-title"), "print"))
        .child(tool_link("grid", say!("screen-editor"), "editor"))
        .child(tool_link("book", say!("history-title"), "history"))
        .child(tool_link("frame", say!("embed-this"), "embed"));
    let content = el("div.stack.study")
        .child(paragraph(say!("teach-lead")).class("lead"))
        .child(el("div.spread").children(Subject::ALL.map(lesson)))
        .child(section(say!("teach-more")).child(paragraph(say!("teach-practical"))).child(tools));
    Screen::document(say!("teach-title"), content)
}

fn plan(subject: Subject) -> El {
    let screen = |&(label, route): &(&'static str, &str)| tool_link("forward", say!(label), route);
    let stage = |&(minutes, id, screens): &Stage| {
        let told = el("div")
            .child(el("h2").child(say!(format!("stage-{id}"))))
            .child(paragraph(say!(format!("stage-{id}-told"))))
            .child(el("div.row").children(screens.iter().map(screen)));
        el("li")
            .child(el("span.minutes").child(say!("stage-minutes", minutes = minutes)))
            .child(told)
    };
    let (stages, further) = match subject {
        Subject::Ludus => (LUDUS, ("screen-four-dice", "odds/sampling?dice=4")),
        Subject::Rithmomachia => (RITHMOMACHIA, ("screen-editor", "editor")),
    };
    let further = el("div")
        .child(paragraph(say!(format!("class-{}-further", subject.id()))))
        .child(el("div.row").child(screen(&further)));
    el("div.stack.plan")
        .child(paragraph(say!(format!("class-{}-aim", subject.id()))))
        .child(paragraph(say!(format!("class-{}-needs", subject.id()))))
        .child(el("ol.stages").children(stages.iter().map(stage)))
        .child(further)
}

/// The letters on the four dice.
fn letters() -> El {
    let row = |heading: Phrase, cells: [String; 6]| {
        el("tr")
            .child(el("th").attr("scope", "row").child(heading))
            .children(cells.map(|cell| el("td").child(cell)))
    };
    let cube = |cube: usize| {
        row(say!("sheet-cube", number = cube + 1), Pips::ALL.map(|pips| pips.vowels()[cube].into()))
    };
    let body = el("tbody")
        .child(row(say!("sheet-pips"), Pips::ALL.map(|pips| pips.count().to_string())))
        .children((0..3).map(cube));
    let faces = Phrase::list(Face::ALL.map(|face| Phrase::verbatim(face.consonants())).into());
    el("div.stack.close")
        .child(el("table.cube-letters").child(body))
        .child(note(say!("sheet-letters", faces = faces)))
}

fn captures() -> El {
    let position = worksheet::position();
    let pieces = Phrase::list(
        position
            .pieces()
            .map(|placed| {
                say!("piece-on", piece = battle::owned_piece(placed.1), square = placed.0)
            })
            .collect(),
    );
    let diagram = half_board(position, true, Trim::Plain)
        .attr("role", "img")
        .label(say!("sheet-diagram", pieces = pieces));
    el("div.spread.primer").child(diagram).child(
        el("div.stack.close").child(note(say!("sheet-captures"))).child(note(say!("sheet-kinds"))),
    )
}

fn sheet(subject: Subject, answered: bool) -> El {
    let exercise = |(question, answer): worksheet::Exercise| {
        let answer = el("ul.answer")
            .children(answer.into_iter().filter(|_| answered).map(|line| el("li").child(line)));
        el("li").child(paragraph(question)).child(if answered { answer } else { el("div.answer") })
    };
    el("div.stack.worksheet")
        .child(el("p.signature").child(if answered {
            say!("handout-answers")
        } else {
            say!("sheet-name")
        }))
        .child(if subject == Subject::Ludus { letters() } else { captures() })
        .child(el("ol.exercises").children(worksheet::exercises(subject).into_iter().map(exercise)))
}

pub(super) fn lesson(subject: Subject, handout: Handout) -> Screen {
    let body = match handout {
        Handout::Plan => plan(subject),
        _ => sheet(subject, handout == Handout::Answers),
    };
    let content = el("div.stack.study")
        .child(handouts(subject, Some(handout)))
        .child(body)
        .child(print_button())
        .child(text_link(say!("teach-title"), "teach").map(|anchor| anchor.class("unprinted")));
    Screen::document(title(subject), content)
}
