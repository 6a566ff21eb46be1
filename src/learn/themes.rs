//! What exercises are grouped by.

use crate::choice::{Choice, choice};
use crate::rithmomachia::Rules;

choice! {
    /// In the order in which they are taught.
    Lesson {
        Moving = "moving",
        Assault = "assault",
        Meeting = "meeting",
        Ambush = "ambush",
        Siege = "siege",
        Pyramid = "pyramid",
        Ransom = "ransom",
        Victories = "victories",
        Arithmetic = "arithmetic",
        Geometric = "geometric",
        Harmonic = "harmonic",
        Triumph = "triumph",
        FulkeMoving = "fulke-moving",
        FulkeCapture = "fulke-capture",
        FulkePrisoners = "fulke-prisoners",
        FulkePyramid = "fulke-pyramid",
        ModernMoving = "modern-moving",
        ModernAssault = "modern-assault",
        ModernCapture = "modern-capture",
        ModernPyramid = "modern-pyramid",
    }
}

impl Lesson {
    /// The rule sets that have lessons and puzzles of their own, the default first.
    pub fn taught() -> impl Iterator<Item = Rules> {
        Rules::ALL.iter().copied().filter(|&rules| Lesson::course(rules).next().is_some())
    }

    /// The lessons on one rule set.
    pub fn course(rules: Rules) -> impl Iterator<Item = Lesson> {
        Lesson::all().filter(move |lesson| lesson.rules() == rules)
    }

    /// The lesson on a topic under a rule set, or else under the default one.
    pub fn on(topic: Topic, rules: Rules) -> Option<Lesson> {
        let teaches = |lesson: &Lesson| match lesson {
            Lesson::FulkeCapture => topic.is_capture(),
            Lesson::ModernAssault => topic == Topic::Assault,
            Lesson::ModernCapture => topic.is_capture() && topic != Topic::Assault,
            lesson => lesson.id() == topic.id(),
        };
        Lesson::course(rules).chain(Lesson::all()).find(teaches)
    }

    pub fn rules(self) -> Rules {
        self.entry().0
    }

    /// Its place in its course, from 1.
    pub fn number(self) -> usize {
        Lesson::course(self.rules()).take_while(|&other| other != self).count() + 1
    }

    /// The next in its course.
    pub fn next(self) -> Option<Lesson> {
        Lesson::course(self.rules()).nth(self.number())
    }

    /// The ids of its steps.
    pub fn steps(self) -> impl Iterator<Item = String> {
        (1..=self.entry().1).map(move |step| format!("{}-{step}", self.id()))
    }

    /// Its rule set and its number of steps. The home page needs these without the file of
    /// lessons, to which a test holds them.
    const fn entry(self) -> (Rules, usize) {
        match self {
            Lesson::Moving => (Rules::SMITH_EATON, 4),
            Lesson::Assault => (Rules::SMITH_EATON, 4),
            Lesson::Meeting => (Rules::SMITH_EATON, 3),
            Lesson::Ambush => (Rules::SMITH_EATON, 3),
            Lesson::Siege => (Rules::SMITH_EATON, 3),
            Lesson::Pyramid => (Rules::SMITH_EATON, 3),
            Lesson::Ransom => (Rules::SMITH_EATON, 3),
            Lesson::Victories => (Rules::SMITH_EATON, 5),
            Lesson::Arithmetic => (Rules::SMITH_EATON, 2),
            Lesson::Geometric => (Rules::SMITH_EATON, 2),
            Lesson::Harmonic => (Rules::SMITH_EATON, 2),
            Lesson::Triumph => (Rules::SMITH_EATON, 3),
            Lesson::FulkeMoving => (Rules::FULKE, 3),
            Lesson::FulkeCapture => (Rules::FULKE, 4),
            Lesson::FulkePrisoners => (Rules::FULKE, 4),
            Lesson::FulkePyramid => (Rules::FULKE, 4),
            Lesson::ModernMoving => (Rules::MODERN, 3),
            Lesson::ModernAssault => (Rules::MODERN, 4),
            Lesson::ModernCapture => (Rules::MODERN, 3),
            Lesson::ModernPyramid => (Rules::MODERN, 3),
        }
    }
}

choice! {
    /// What a puzzle is about.
    Topic {
        Assault = "assault",
        Meeting = "meeting",
        Ambush = "ambush",
        Siege = "siege",
        DoubleThreat = "double-threat",
        Defence = "defence",
        Ransom = "ransom",
        Triumph = "triumph",
    }
}

impl Topic {
    fn is_capture(self) -> bool {
        matches!(self, Topic::Assault | Topic::Meeting | Topic::Ambush | Topic::Siege)
    }
}

choice! {
    Grade {
        Easy = "1",
        Middling = "2",
        Hard = "3",
    }
}

impl Grade {
    /// From 1, as [`Exercise`](super::Exercise) stores it.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

/// The theme of the short games against the computer. Their grade is its level.
pub const SKIRMISH: &str = "skirmish";
