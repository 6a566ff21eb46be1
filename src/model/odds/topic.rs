//! Which of these pages an address opens.

use crate::ludus::Virtue;
use crate::model::Address;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Contents,
    Throws,
    Sampling,
    Table,
    Points,
    Vowels,
    Ways,
    Length,
    Simulate,
    Game,
    Virtues,
    Virtue(Virtue),
    Symbolism,
    History,
    Teach,
    Lesson(Subject, Handout),
    Print,
}

/// The game that a lesson is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Ludus,
    Rithmomachia,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handout {
    Plan,
    Worksheet,
    Answers,
}

/// The chapters on the odds in reading order, each with its id and route.
pub const CHAPTERS: [(Topic, &str, &str); 11] = [
    (Topic::Throws, "throws", "odds/throws"),
    (Topic::Sampling, "sampling", "odds/sampling"),
    (Topic::Table, "table", "odds/table"),
    (Topic::Points, "points", "odds/points"),
    (Topic::Vowels, "vowels", "odds/vowels"),
    (Topic::Ways, "ways", "odds/ways"),
    (Topic::Length, "length", "odds/length"),
    (Topic::Simulate, "simulate", "odds/simulate"),
    (Topic::Game, "game", "odds/game"),
    (Topic::Virtues, "virtues", "virtues"),
    (Topic::Symbolism, "symbolism", "virtues/symbolism"),
];

impl Subject {
    pub const ALL: [Subject; 2] = [Subject::Ludus, Subject::Rithmomachia];

    pub const fn id(self) -> &'static str {
        ["ludus", "rithmomachia"][self as usize]
    }
}

impl Handout {
    pub const ALL: [Handout; 3] = [Handout::Plan, Handout::Worksheet, Handout::Answers];

    pub const fn id(self) -> &'static str {
        ["plan", "worksheet", "answers"][self as usize]
    }

    pub fn route(self, subject: Subject) -> String {
        match self {
            Handout::Plan => format!("teach/{}", subject.id()),
            _ => format!("teach/{}/{}", subject.id(), self.id()),
        }
    }
}

impl Topic {
    pub(super) fn at(address: &Address) -> Option<Topic> {
        let path = address.path();
        if let Some(&(chapter, ..)) = CHAPTERS.iter().find(|(.., route)| *route == path) {
            return Some(chapter);
        }
        match (address.section(), address.rest()) {
            ("odds", "") => Some(Topic::Contents),
            ("virtues", latin) => Virtue::named(latin).map(Topic::Virtue),
            ("history", "") => Some(Topic::History),
            ("print", "") => Some(Topic::Print),
            ("teach", "") => Some(Topic::Teach),
            _ => Subject::ALL.into_iter().find_map(|subject| {
                let handout = Handout::ALL.into_iter().find(|own| own.route(subject) == path)?;
                Some(Topic::Lesson(subject, handout))
            }),
        }
    }
}
