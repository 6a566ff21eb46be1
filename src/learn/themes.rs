//! What exercises are grouped by.

use crate::choice::choice;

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

choice! {
    Grade {
        Easy = "1",
        Middling = "2",
        Hard = "3",
    }
}

impl Grade {
    /// As an [`Exercise`](super::Exercise) has it.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

/// The theme of the short games against the computer. Their grade is its level.
pub const SKIRMISH: &str = "skirmish";
