//! The record of a game of Ludus Regularis.

use super::sheet::SheetWriter;
use super::terms::{plain_dashes, read_name, read_switch};
use super::{ClassList, Fault, MOST_TURNS, RefusedThrow, TermError, Terms, TypedTable};
use crate::ludus::{Ending, Event, Game, Rules, RulesError, Throw};

/// Follows a throw of real dice.
const REAL_MARK: char = '*';

/// What made a throw or a spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dice {
    Simulated,
    /// Someone entered what real dice, or a real needle, showed.
    Real,
}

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
    /// The list read literally, a name a line. It replaces `names` if it has a line for each of `players`.
    roll: Option<Vec<String>>,
    /// Seats, from 1.
    computers: Vec<u8>,
    seed: Option<u64>,
    real_dice: bool,
}

fn read_count(count: &str) -> Result<u8, RulesError> {
    let fits = |players: &u8| (1..=Rules::MOST_PLAYERS).contains(players);
    count.parse().ok().filter(fits).ok_or_else(|| RulesError::Players(count.into()))
}

/// Reads what [`LudusRecord::written_names`] writes.
fn read_roll(list: &str) -> Option<Vec<String>> {
    let lines = list.strip_suffix('\n')?.split('\n');
    lines.clone().nth(Rules::MOST_PLAYERS.into()).is_none().then_some(())?;
    lines.map(|line| read_name(line).ok()).collect()
}

fn read_players(list: &str) -> Result<Vec<String>, TermError> {
    ClassList::of_players(&TypedTable::new(list, "")).ok_or(TermError::LongList)?.players()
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
            "real-dice" => self.real_dice = read_switch(&id)?,
            "ending" => self.ending = Some(id.parse()?),
            "seed" => self.seed = Some(id.parse().map_err(|_| TermError::Seed(id))?),
            "computer" => self.computers = read_seats(&id)?,
            "players" if !id.contains([',', '\n']) => self.players = Some(read_count(&id)?),
            "players" | "names" => {
                let roll = read_roll(value);
                self.names = read_players(value).or_else(|error| roll.clone().ok_or(error))?;
                self.roll = roll;
            }
            "player" => {
                read_count(&(self.names.len() + 1).to_string())?;
                self.names.push(read_name(value)?);
            }
            _ => return Err(TermError::Unknown),
        }
        Ok(())
    }

    fn start(self) -> (LudusRecord, Option<(&'static str, TermError)>) {
        let roll = self.roll.filter(|roll| Some(roll.len()) == self.players.map(usize::from));
        let names = roll.unwrap_or(self.names);
        let named = names.len() as u8;
        let players =
            self.players.unwrap_or(if named == 0 { self.rules.players } else { 1 }).max(named);
        let ending = self.ending.unwrap_or(Ending::usual(players));
        let game =
            Game::new(Rules { players, ending, ..self.rules }).expect("each term was checked");
        let mut names = names.into_iter();
        let seat = |number| Seat {
            name: names.next().unwrap_or_default(),
            computer: self.computers.contains(&number),
        };
        let seats = (1..=players).map(seat).collect();
        let stray = self.computers.iter().find(|&&seat| seat > players);
        let clash = stray.map(|seat| ("computer", TermError::Seat(seat.to_string())));
        let (seed, real_dice) = (self.seed, self.real_dice);
        (LudusRecord { game, seats, seed, real_dice, real_throws: Vec::new() }, clash)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LudusRecord {
    /// Change it through [`LudusRecord::play`] and [`LudusRecord::truncate`].
    pub game: Game,
    /// One for each of the game's players.
    pub seats: Vec<Seat>,
    /// Decides the throws to come. Those made are written out.
    pub seed: Option<u64>,
    /// Whether the players are entering their throws. It may change during a game.
    pub real_dice: bool,
    /// The indices of the events that real dice made, in order.
    real_throws: Vec<usize>,
}

fn seat_list(seats: impl Iterator<Item = u8>) -> String {
    seats.map(|seat| (seat + 1).to_string()).collect::<Vec<_>>().join(",")
}

impl LudusRecord {
    /// Plays a throw, unless it is illegal or the record would be too long to read again.
    pub fn play(&mut self, throw: Throw, dice: Dice) -> Result<Event, RefusedThrow> {
        if self.is_full() {
            return Err(RefusedThrow::Full);
        }
        let index = self.game.events().len();
        let event = self.game.play(throw)?;
        self.real_throws.extend((dice == Dice::Real).then_some(index));
        Ok(event)
    }

    pub fn is_full(&self) -> bool {
        self.game.events().len() >= MOST_TURNS
    }

    /// Takes back all but the first so many throws.
    pub fn truncate(&mut self, throws: usize) {
        while self.game.events().len() > throws {
            self.game.undo();
        }
        self.real_throws.retain(|&index| index < throws);
    }

    /// What made the event with this index.
    pub fn dice_of(&self, index: usize) -> Dice {
        if self.real_throws.binary_search(&index).is_ok() { Dice::Real } else { Dice::Simulated }
    }

    /// The `names` option that, beside `players`, gives exactly these seats. Empty if none is named.
    pub fn written_names(&self) -> String {
        let lines: String = self.seats.iter().map(|seat| format!("{}\n", seat.name)).collect();
        if lines.trim().is_empty() { String::new() } else { lines }
    }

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

    pub fn has_terms_of(&self, other: &LudusRecord) -> bool {
        self.game.rules() == other.game.rules()
            && self.seats == other.seats
            && self.seed == other.seed
    }

    pub(super) fn continues(&self, earlier: &LudusRecord) -> bool {
        self.has_terms_of(earlier) && self.game.events().starts_with(earlier.game.events())
    }

    pub(super) fn read_word(&mut self, word: &str) -> Result<(), Fault> {
        let played = match word.strip_suffix(REAL_MARK) {
            Some(throw) => self.play(throw.parse()?, Dice::Real),
            None => self.play(word.parse()?, Dice::Simulated),
        };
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
        sheet.tag_if("Real-Dice", self.real_dice);
        sheet.tag("Result", &self.result());
        let mut round = 0;
        for (index, event) in self.game.events().iter().enumerate() {
            if event.seat == 0 && !event.throw.is_second() {
                round += 1;
                sheet.numbered_line(round);
            }
            match self.dice_of(index) {
                Dice::Real => sheet.word(&format_args!("{}{REAL_MARK}", event.throw)),
                Dice::Simulated => sheet.word(&event.throw),
            }
        }
    }
}
