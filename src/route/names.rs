//! The words that addresses are made of.

use super::param::Value;
use crate::choice::{Choice, choice};
use crate::rithmomachia::Victory;
use crate::text::Phrase;

choice! {
    GameKind {
        Ludus = "ludus",
        Rithmomachia = "rithmomachia",
    }
}

choice! {
    /// The first part of every path but those of the pages that are always on offer. `pages=` chooses among them.
    Section {
        Ludus = "ludus",
        Rithmomachia = "rithmomachia",
        Rules = "rules",
        Games = "games",
        Open = "open",
        Embed = "embed",
        Learn = "learn",
        Puzzles = "puzzles",
        Daily = "daily",
        Study = "study",
        Numbers = "numbers",
        Odds = "odds",
        Virtues = "virtues",
        History = "history",
        Teach = "teach",
        Homework = "homework",
        Print = "print",
        About = "about",
        Live = "live",
        Counts = "counts",
    }
}

/// Joined by commas. `editor` and `review` are routes too, and lead to the study board.
impl Value for Vec<Section> {
    fn read(text: &str) -> Result<Vec<Section>, Phrase> {
        let section = |word: &str| match word.trim().to_ascii_lowercase().as_str() {
            "editor" | "review" => Ok(Section::Study),
            _ => Section::read(word),
        };
        text.split(',').map(section).collect()
    }

    fn write(&self) -> String {
        self.iter().map(|section| section.id()).collect::<Vec<_>>().join(",")
    }
}

choice! {
    /// The annotated games that come with the product.
    Example {
        Hunt = "hunt",
        Triumph = "triumph",
        FulkeHunt = "fulke-hunt",
        FulkeTriumph = "fulke-triumph",
        ModernHunt = "modern-hunt",
        ModernTriumph = "modern-triumph",
    }
}

choice! {
    /// Where the players of Ludus Regularis are.
    Company {
        Here = "human",
        Live = "live",
    }
}

choice! {
    /// The chapters on the odds, in reading order.
    Chapter {
        Throws = "throws",
        Sampling = "sampling",
        Table = "table",
        Points = "points",
        Vowels = "vowels",
        Ways = "ways",
        Length = "length",
        Simulate = "simulate",
        Game = "game",
        Virtues = "virtues",
        Symbolism = "symbolism",
    }
}

choice! {
    /// The lessons for a class.
    Plan {
        Chances = "ludus",
        Captures = "rithmomachia",
        Means = "means",
    }
}

impl Plan {
    pub const fn game(self) -> GameKind {
        match self {
            Plan::Chances => GameKind::Ludus,
            Plan::Captures | Plan::Means => GameKind::Rithmomachia,
        }
    }
}

choice! {
    /// The parts of a lesson for a class.
    Handout {
        Plan = "plan",
        Worksheet = "worksheet",
        Answers = "answers",
    }
}

choice! {
    /// What there is to print.
    Sheets {
        All = "all",
        Square = "square",
        Round = "round",
        Dice = "dice",
        Battle = "battle",
    }
}

choice! {
    Theme {
        /// Follows the device.
        Auto = "auto",
        Light = "light",
        Dark = "dark",
        Contrast = "contrast",
    }
}

choice! {
    /// Where a curator puts the product.
    Placement {
        Page = "page",
        Gallery = "gallery",
    }
}

choice! {
    /// The victories that are won by a progression.
    Triumphs {
        Magna = "magna",
        Major = "major",
        Praestantissima = "praestantissima",
    }
}

impl Triumphs {
    pub const fn victory(self) -> Victory {
        [Victory::Magna, Victory::Major, Victory::Praestantissima][self as usize]
    }
}
