//! What stands beside a board, over it, or in a dialog.

pub mod cards;
mod describe;
pub mod forms;
mod how_to;
pub mod menu;
pub mod multiplication;
pub mod players;
pub mod progressions;
mod real_dice;
mod share;
pub mod throw;
pub mod throws;
pub mod tray;
pub mod turns;
mod virtues;

use super::markup::El;
use crate::model::{Model, Page, Sheet};
use crate::text::{Phrase, say};

/// A dialog's title and content, if this page has that dialog.
pub(super) fn sheet(model: &Model, sheet: Sheet) -> Option<(Phrase, El)> {
    Some(match (sheet, &model.page) {
        (Sheet::Menu, _) => (say!("options"), menu::menu(model)),
        (Sheet::Settings, _) => (say!("settings"), menu::settings(model)),
        (Sheet::NewGame, _) => (say!("new-game"), forms::new_game(&model.draft)?),
        (Sheet::Share, Page::School(_)) => super::pages::school::sharing(model)?,
        (Sheet::Share, _) => (say!("share"), share::share(model)?),
        (Sheet::Multiplication, _) => (say!("multiplication"), multiplication::table()),

        (Sheet::HowToPlay, Page::Ludus(table)) => (say!("how-to-play"), how_to::ludus(table)),
        (Sheet::Turns, Page::Ludus(table)) => {
            (say!("throws", spins = table.spins()), throws::history(table))
        }
        (Sheet::Virtues, Page::Ludus(table)) => (say!("all-virtues"), virtues::list(table)),
        (Sheet::Scores, Page::Ludus(table)) => (say!("scores"), players::scores(table)),
        (Sheet::SelfThrow, Page::Ludus(table)) => {
            (say!("self-throw", spins = table.spins()), throws::self_throw(table))
        }
        (Sheet::RealDice, Page::Ludus(table)) => {
            (say!("real-dice", spins = table.spins()), real_dice::entry(table))
        }

        (Sheet::HowToPlay, Page::Battle(table)) => (
            say!("how-to-play"),
            how_to::battle(table.record.game.rules(), Some(table.record.game.victory())),
        ),
        (Sheet::HowToPlay, _) => (say!("how-to-play"), how_to::battle(Default::default(), None)),
        (Sheet::Turns, Page::Battle(table)) => (say!("turns"), turns::panel(table)),
        (Sheet::Describe, Page::Battle(table)) => (say!("describe"), describe::position(table)),
        (Sheet::Progressions, Page::Battle(table)) => {
            (say!("progressions"), progressions::explained(table))
        }
        (Sheet::Resign, Page::Battle(table)) => (say!("resign"), menu::resign(table)),
        _ => return None,
    })
}
