//! The options of these pages, as an address gives them.

use crate::ludus::{Ending, Karitas, Mode, Rules, RulesError, Virtue};
use crate::model::values::{one_of, switch, whole};
use crate::model::{Address, Settings};
use crate::record::TermError;
use crate::study::counting::{MOST_DICE, MOST_FACES};
use crate::text::{Arg, Phrase, say};

const MOST_THROWS: u32 = 1_000_000;
const MOST_GAMES: u32 = 100_000;

/// What there is to print. The first is everything.
pub const SHEETS: [&str; 5] = ["all", "square", "round", "dice", "battle"];

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub mode: Mode,
    pub reading: Karitas,
    /// A column, and whether its figures fall.
    pub sort: Option<(String, bool)>,
    /// The virtue that is picked out.
    pub virtue: Option<Virtue>,
    /// The 216 throws lie in their 56 piles.
    pub piles: bool,
    /// Cardoso's printed figures are plotted, and not ours.
    pub printed: bool,
    pub dice: u8,
    pub faces: u8,
    pub throws: u32,
    pub games: u32,
    pub seed: Option<u32>,
    pub sheets: &'static str,
    players: u8,
    ending: Option<Ending>,
}

fn refusal(error: RulesError) -> Phrase {
    (&TermError::Rules(error)).into()
}

impl Options {
    /// With the name of each option that had to be left out, and why.
    pub(super) fn read(address: &Address) -> (Options, Vec<(&str, Phrase)>) {
        let mut options = Options {
            mode: Mode::default(),
            reading: Karitas::default(),
            sort: None,
            virtue: None,
            piles: false,
            printed: false,
            dice: 3,
            faces: 6,
            throws: MOST_THROWS,
            games: 10_000,
            seed: None,
            sheets: SHEETS[0],
            players: 2,
            ending: None,
        };
        let mut problems = Vec::new();
        for (name, value) in address.options() {
            problems.extend(options.set(name, value).err().map(|cause| (name, cause)));
        }
        (options, problems)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Phrase> {
        let few = |most: u8| whole(value, 1..=most.into()).map(|number| number as u8);
        match name {
            "mode" => self.mode = value.parse().map_err(refusal)?,
            "karitas" => self.reading = value.parse().map_err(refusal)?,
            "ending" => self.ending = Some(value.parse().map_err(refusal)?),
            "sort" => {
                self.sort = Some((value.trim_start_matches('-').into(), value.starts_with('-')))
            }
            "virtue" => {
                let unknown = || say!("bad-virtue", text = Arg::quote(value));
                self.virtue = Some(Virtue::named(value).ok_or_else(unknown)?);
            }
            "piles" => self.piles = switch(value)?,
            "printed" => self.printed = switch(value)?,
            "dice" => self.dice = few(MOST_DICE)?,
            "faces" => self.faces = few(MOST_FACES)?,
            "players" => self.players = few(Rules::MOST_PLAYERS)?,
            "throws" => self.throws = whole(value, 1..=MOST_THROWS)?,
            "games" => self.games = whole(value, 1..=MOST_GAMES)?,
            "seed" => self.seed = Some(whole(value, 0..=u32::MAX)?),
            "sheets" => self.sheets = SHEETS[one_of(value, &SHEETS)?],
            _ if name == "game" || Settings::takes(name) => {}
            _ => return Err(say!("bad-option-name")),
        }
        Ok(())
    }

    /// The terms of the games to simulate.
    pub fn rules(&self) -> Rules {
        let Options { mode, players, reading: karitas, .. } = *self;
        let ending = self.ending.unwrap_or(Ending::usual(players));
        Rules { mode, players, karitas, ending, ..Rules::default() }
    }
}
