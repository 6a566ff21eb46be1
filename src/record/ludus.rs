//! The record of a game of Ludus Regularis.

use super::sheet::SheetWriter;
use super::terms::{plain_dashes, read_name, read_switch};
use super::{Fault, TermError, Terms};
use crate::ludus::{Ending, Game, Rules, RulesError};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seat {
    /// Empty for a player who gave no name.
    pub name: String,
    pub computer: bool,
}

#[derive(Clone, Debug, Default)]
pub struct LudusTerms {
    rules: Rules,
    players: Option<u8>,
    ending: Option<Ending>,
    names: Vec<String>,
    /// Seats, from 1.
    computers: Vec<u8>,
    seed: Option<u64>,
}

fn read_count(count: &str) -> Result<u8, RulesError> {
    let fits = |players: &u8| (1..=Rules::MOST_PLAYERS).contains(players);
    count.parse().ok().filter(fits).ok_or_else(|| RulesError::Players(count.into()))
}

/// A class list: a name on each line or, if there is only one line, between commas.
fn read_names(list: &str) -> Result<Vec<String>, TermError> {
    let separators: &[char] = if list.contains(['\n', '\r']) { &['\n', '\r'] } else { &[',', ';'] };
    let mut names = list.split(separators).map(read_name).collect::<Result<Vec<_>, _>>()?;
    names.retain(|name| !name.is_empty());
    read_count(&names.len().max(1).to_string())?;
    Ok(names)
}

fn read_seats(list: &str) -> Result<Vec<u8>, TermError> {
    let seats = list
        .split([',', ' '])
        .filter(|seat| !seat.is_empty() && !seat.eq_ignore_ascii_case("none"));
    seats.map(|seat| read_count(seat).map_err(|_| TermError::Seat(seat.into()))).collect()
}

impl Terms for LudusTerms {
    type Game = LudusRecord;

    fn set(&mut self, name: &str, value: &str) -> Result<(), TermError> {
        let id = plain_dashes(value.trim());
        match name {
            "mode" => self.rules.mode = id.parse()?,
            "field" => self.rules.field = id.parse()?,
            "karitas" => self.rules.karitas = id.parse()?,
            "unions" => self.rules.unions = id.parse()?,
            "karitas-twice" => self.rules.karitas_twice = read_switch(&id)?,
            "ending" => self.ending = Some(id.parse()?),
            "seed" => self.seed = Some(id.parse().map_err(|_| TermError::Seed(id))?),
            "computer" => self.computers = read_seats(&id)?,
            "players" if !id.contains([',', '\n']) => self.players = Some(read_count(&id)?),
            "players" | "names" => self.names = read_names(value)?,
            "player" => {
                read_count(&(self.names.len() + 1).to_string())?;
                self.names.push(read_name(value)?);
            }
            _ => return Err(TermError::Unknown),
        }
        Ok(())
    }

    fn start(self) -> (LudusRecord, Option<(&'static str, TermError)>) {
        let named = self.names.len() as u8;
        let players =
            self.players.unwrap_or(if named == 0 { self.rules.players } else { 1 }).max(named);
        let ending = self.ending.unwrap_or(Ending::usual(players));
        let game =
            Game::new(Rules { players, ending, ..self.rules }).expect("each term was checked");
        let mut names = self.names.into_iter();
        let seat = |number| Seat {
            name: names.next().unwrap_or_default(),
            computer: self.computers.contains(&number),
        };
        let seats = (1..=players).map(seat).collect();
        let stray = self.computers.iter().find(|&&seat| seat > players);
        let clash = stray.map(|seat| ("computer", TermError::Seat(seat.to_string())));
        (LudusRecord { game, seats, seed: self.seed }, clash)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LudusRecord {
    pub game: Game,
    /// One for each of the game's players.
    pub seats: Vec<Seat>,
    /// Decides the throws to come. Those made are written out.
    pub seed: Option<u64>,
}

fn seat_list(seats: impl Iterator<Item = u8>) -> String {
    seats.map(|seat| (seat + 1).to_string()).collect::<Vec<_>>().join(",")
}

impl LudusRecord {
    /// The seats that the computer takes, from 1, joined by commas.
    pub fn computer_seats(&self) -> String {
        seat_list((0..).zip(&self.seats).filter(|(_, seat)| seat.computer).map(|(seat, _)| seat))
    }

    pub fn result(&self) -> String {
        match self.game.awaited() {
            Some(_) => "open".into(),
            None => seat_list(self.game.winners().into_iter()),
        }
    }

    pub(super) fn has_terms_of(&self, other: &LudusRecord) -> bool {
        self.game.rules() == other.game.rules()
            && self.seats == other.seats
            && self.seed == other.seed
    }

    pub(super) fn continues(&self, earlier: &LudusRecord) -> bool {
        self.has_terms_of(earlier) && self.game.events().starts_with(earlier.game.events())
    }

    pub(super) fn read_word(&mut self, word: &str) -> Result<(), Fault> {
        let played = self.game.play(word.parse()?);
        played.map(drop).map_err(|reason| Fault::IllegalThrow(word.into(), reason))
    }

    pub(super) fn write(&self, sheet: &mut SheetWriter) {
        let rules = self.game.rules();
        sheet.tag("Mode", &rules.mode.id());
        sheet.tag("Ending", &rules.ending);
        sheet.tag("Field", &rules.field.id());
        sheet.tag("Karitas", &rules.karitas.id());
        sheet.tag("Unions", &rules.unions.id());
        sheet.tag("Karitas-Twice", &u8::from(rules.karitas_twice));
        sheet.tag("Players", &rules.players);
        if self.seats.iter().any(|seat| !seat.name.is_empty()) {
            self.seats.iter().for_each(|seat| sheet.tag("Player", &seat.name));
        }
        sheet.tag_unless_empty("Computer", &self.computer_seats());
        if let Some(seed) = self.seed {
            sheet.tag("Seed", &seed);
        }
        sheet.tag("Result", &self.result());
        let mut round = 0;
        for event in self.game.events() {
            if event.seat == 0 && !event.throw.is_second() {
                round += 1;
                sheet.numbered_line(round);
            }
            sheet.word(&event.throw);
        }
    }
}
