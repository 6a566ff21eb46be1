//! A game as an address describes it. A record's tags spell the same terms, and one reader takes both.

mod battle;
mod draft;
mod ludus;

pub use battle::BattleOptions;
pub use draft::Draft;
pub use ludus::{LudusOptions, Seats};

use super::{Company, Param};
use crate::record::{Opponent, Played};
use crate::text::Phrase;

/// The options of either game.
#[derive(Clone, Debug, PartialEq)]
pub enum GameOptions {
    Ludus(LudusOptions),
    Battle(BattleOptions),
}

impl GameOptions {
    /// The fewest options that start a game on the same terms.
    pub fn of(played: &Played) -> GameOptions {
        match played {
            Played::Ludus(record) => GameOptions::Ludus(LudusOptions::of(record)),
            Played::Battle(record) => GameOptions::Battle(BattleOptions::of(record)),
            Played::Study(study) => GameOptions::Battle(BattleOptions::of(&study.start)),
        }
    }

    pub fn draft(&self) -> Draft<Played> {
        match self {
            GameOptions::Ludus(options) => options.draft().map(Played::Ludus),
            GameOptions::Battle(options) => options.draft().map(Played::Battle),
        }
    }

    /// Whether the screen lies between the players, if they say.
    pub fn table(&self) -> Option<bool> {
        match self {
            GameOptions::Ludus(options) => options.table.get(),
            GameOptions::Battle(options) => options.table.get(),
        }
    }

    pub fn seated(mut self, is_face_to_face: bool) -> GameOptions {
        let table = Param::unless(is_face_to_face, &false);
        match &mut self {
            GameOptions::Ludus(options) => options.table = table,
            GameOptions::Battle(options) => options.table = table,
        }
        self
    }

    /// The same terms, on a screen that is laid out and coached as `other` asks.
    pub fn shown_as(mut self, other: &GameOptions) -> GameOptions {
        match (&mut self, other) {
            (GameOptions::Ludus(own), GameOptions::Ludus(other)) => {
                (own.table, own.judge) = (other.table.clone(), other.judge.clone())
            }
            (GameOptions::Battle(own), GameOptions::Battle(other)) => {
                (own.table, own.coach) = (other.table.clone(), other.coach.clone())
            }
            _ => {}
        }
        self
    }

    /// The bad options, by name.
    pub(super) fn problems(&self) -> Vec<Phrase> {
        let (turn, table, mut causes) = match self {
            GameOptions::Ludus(own) => (
                &own.turn,
                &own.table,
                vec![("opponent", own.opponent.problem()), ("judge", own.judge.problem())],
            ),
            GameOptions::Battle(own) => {
                (&own.turn, &own.table, vec![("coach", own.coach.problem())])
            }
        };
        causes.extend([("turn", turn.problem()), ("table", table.problem())]);
        let others =
            causes.into_iter().filter_map(|(name, cause)| Some(Phrase::bad_option(name, cause?)));
        self.draft().notices().into_iter().chain(others).collect()
    }

    /// The same terms for a live room, whose players are those who come.
    pub fn live(self) -> GameOptions {
        match self {
            GameOptions::Ludus(own) => {
                let (opponent, players, names) = (Company::Live.into(), Param::UNSET, Param::UNSET);
                GameOptions::Ludus(LudusOptions { opponent, players, names, ..own })
            }
            GameOptions::Battle(own) => {
                let (opponent, even, odd) = (Opponent::Live.into(), Param::UNSET, Param::UNSET);
                GameOptions::Battle(BattleOptions { opponent, even, odd, ..own })
            }
        }
    }

    pub fn is_live(&self) -> bool {
        match self {
            GameOptions::Ludus(options) => options.opponent.get() == Some(Company::Live),
            GameOptions::Battle(options) => options.opponent.get() == Some(Opponent::Live),
        }
    }

    /// The id of the saved game that they name.
    pub fn game(&self) -> Option<String> {
        match self {
            GameOptions::Ludus(options) => options.game.get(),
            GameOptions::Battle(options) => options.game.get(),
        }
    }
}
