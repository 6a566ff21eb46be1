//! The words that addresses are made of.

use crate::choice::choice;
use crate::rithmomachia::Victory;

choice! {
    GameKind {
        Ludus = "ludus",
        Rithmomachia = "rithmomachia",
    }
}

choice! {
    /// The first part of every path but the home page's. `pages=` chooses among them.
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
        Editor = "editor",
        Review = "review",
        Numbers = "numbers",
        Odds = "odds",
        Virtues = "virtues",
        History = "history",
        Teach = "teach",
        Homework = "homework",
        Print = "print",
        About = "about",
        Live = "live",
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
