//! The dialogs that can be open over a page.

use crate::choice::choice;

choice! {
    Dialog {
        Menu = "menu",
        Settings = "settings",
        /// The other pages of text, where there is no room for their links.
        Pages = "pages",
        /// The ways to play with someone.
        Friend = "friend",
        HowToPlay = "how-to-play",
        NewGame = "new-game",
        Share = "share",
        Turns = "turns",
        /// Rithmomachia: the position in words.
        Describe = "describe",
        Multiplication = "multiplication",
        Progressions = "progressions",
        /// What the marks on the board mean.
        Key = "key",
        Resign = "resign",
        /// A study: its review's list, the comment on a turn, the uses of a position, and the examples.
        Mistakes = "mistakes",
        Comment = "comment",
        Position = "position",
        Examples = "examples",
        /// The board as a picture to take away.
        Figure = "figure",
        /// Ludus Regularis: the list of all 56.
        Virtues = "virtues",
        Scores = "scores",
        Keepsake = "keepsake",
        SelfThrow = "self-throw",
        RealDice = "real-dice",
        /// A live game's invitation and players.
        Room = "room",
        /// The address that the host would not let a new tab open.
        RefusedTab = "refused-tab",
    }
}

impl Dialog {
    pub(in crate::model) fn has_undo(self) -> bool {
        matches!(self, Dialog::Turns | Dialog::RealDice)
    }
}
