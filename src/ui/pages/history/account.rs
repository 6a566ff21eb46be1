//! What the history says, and where each statement comes from.

use crate::route::GameKind;
use crate::ui::pages::rules::sources::Mark::{self, *};
use crate::ui::pages::rules::sources::{
    ANALYSIS, ASSAULT, BACK_ARRAY, FORWARD_ARRAY, MAGNA, PLAYING, PRIVILEGE, PYRAMID_IN_DANGER,
    WIBOLDS_DICE,
};

/// A message's id, and its sources.
pub(super) type Statement = (&'static str, &'static [Mark]);

/// The suffix of its message ids, its first and last year, and its sources.
pub(super) type Event = (&'static str, [u16; 2], &'static [Mark]);

const SOURCES: Mark = Cardoso("Sources");
const PYTHAGOREAN: Mark = Cardoso("The Pythagorean character…");
const CONCLUSION: Mark = Cardoso("Concluding Remarks");
const OPENING: Mark = SmithEaton("When the subject of number games");
const STORY: Mark = SmithEaton("But when this story");
const CLOSING: Mark = SmithEaton("Such is a brief description");

#[rustfmt::skip]
pub(super) fn introduction(game: GameKind) -> [Statement; 2] {
    match game {
        GameKind::Ludus => [
            ("history-ludus", &[SOURCES, PYTHAGOREAN]),
            ("ludus-name", &[SOURCES]),
        ],
        GameKind::Rithmomachia => [
            ("history-rithmomachia", &[OPENING, PYTHAGOREAN]),
            ("rithmomachia-name", &[SmithEaton("Correctly, Rithmomachia"), CardosoNote(17)]),
        ],
    }
}

#[rustfmt::skip]
pub(super) fn events(game: GameKind) -> &'static [Event] {
    match game {
        GameKind::Ludus => &[
            ("wibold", [965, 965], &[CardosoNote(1)]),
            ("balderic", [1001, 1100], &[SOURCES]),
            ("epo", [1588, 1588], &[CardosoNote(2), PYTHAGOREAN]),
            ("colvener", [1615, 1615], &[SOURCES, CardosoFigure(2), CardosoFigure(4)]),
            ("glay", [1834, 1834], &[PYTHAGOREAN, CONCLUSION]),
            ("kreith", [1988, 1988], &[Cardoso("In the 20th century…")]),
            ("cardoso", [2023, 2023], &[]),
        ],
        GameKind::Rithmomachia => &[
            ("monks", [1001, 1100], &[SmithEaton("There is a twelfth century manuscript"), CardosoNote(19)]),
            ("masters", [1101, 1400], &[STORY, ASSAULT]),
            ("printed", [1496, 1572], &[STORY, SmithEaton("We have made free use"), LeverFulke("To the Reader")]),
            ("forgotten", [1911, 1911], &[STORY, CLOSING]),
        ],
    }
}

#[rustfmt::skip]
pub(super) fn departures(game: GameKind) -> &'static [Statement] {
    match game {
        GameKind::Ludus => &[
            ("departs-dice", &[WIBOLDS_DICE]),
            ("departs-karitas", &[PLAYING]),
            ("departs-odds", &[CardosoTable(3)]),
        ],
        GameKind::Rithmomachia => &[
            ("departs-array", &[]),
            ("departs-turns", &[]),
            ("departs-ransom", &[PYRAMID_IN_DANGER, PRIVILEGE]),
            ("departs-counts", &[MAGNA]),
        ],
    }
}

pub(super) const DICE: Statement = ("drawn-dice", &[WIBOLDS_DICE, ANALYSIS]);
pub(super) const BOARDS: Statement = ("drawn-boards", &[]);
pub(super) const ARRAYS: Statement = ("drawn-arrays", &[BACK_ARRAY, FORWARD_ARRAY]);

pub(super) const ORIGIN: Statement = ("origin-known", &[STORY, CardosoNote(18)]);
pub(super) const CONJECTURES: [Statement; 2] =
    [("origin-greek", &[STORY]), ("origin-chess", &[PYTHAGOREAN, CardosoNote(20)])];
pub(super) const PLAYERS: Statement = ("players-named", &[CLOSING, Ours]);

pub(super) const TIES: [Statement; 3] =
    [("ties-claim", &[]), ("ties-against", &[]), ("ties-shared", &[PYTHAGOREAN])];
