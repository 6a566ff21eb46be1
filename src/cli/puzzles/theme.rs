//! What a puzzle can be about.

use crate::rithmomachia::Rules;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Theme {
    Meeting,
    Assault,
    Ambush,
    Siege,
    DoubleThreat,
    Defence,
    Ransom,
    Triumph,
}

impl Theme {
    pub(super) fn id(self) -> &'static str {
        ["meeting", "assault", "ambush", "siege", "double-threat", "defence", "ransom", "triumph"]
            [self as usize]
    }

    pub(super) fn arises_under(self, rules: Rules) -> bool {
        match self {
            Theme::Assault => rules.has_assault(),
            Theme::Ransom => rules.has_ransom(),
            _ => true,
        }
    }
}
