//! The options of Ludus Regularis.

use serde::{Deserialize, Serialize};

use super::Draft;
use crate::ludus::{self, Ending, Field, Karitas, Mode, Unions};
use crate::record::{ClassList, LudusRecord, LudusTerms, Seat, TableEdit, TypedTable};
use crate::route::query::Query;
use crate::route::{Company, Param, Players, Whole};

/// The seats that the computer takes, from 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seats(pub Vec<u8>);

impl Seats {
    pub fn of(record: &LudusRecord) -> Seats {
        let taken = (0..).zip(&record.seats).filter(|(_, seat)| seat.computer);
        Seats(taken.map(|(seat, _)| seat).collect())
    }
}

impl From<Seats> for Param<Seats> {
    fn from(Seats(seats): Seats) -> Param<Seats> {
        let numbers: Vec<String> = seats.iter().map(|seat| (seat + 1).to_string()).collect();
        Param::typed(&if seats.is_empty() { "none".into() } else { numbers.join(",") })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct LudusOptions {
    pub mode: Param<Mode>,
    pub players: Param<Players>,
    /// A class list.
    pub names: Param<String>,
    pub computer: Param<Seats>,
    pub ending: Param<Ending>,
    pub field: Param<Field>,
    pub karitas: Param<Karitas>,
    pub unions: Param<Unions>,
    pub karitas_twice: Param<bool>,
    pub seed: Param<u64>,
    pub real_dice: Param<bool>,
    /// The throwers read their own dice.
    pub judge: Param<bool>,
    pub opponent: Param<Company>,
    /// The screen lies between the players.
    pub table: Param<bool>,
    /// The id of a saved game.
    pub game: Param<String>,
    /// The board shows the game after so many turns.
    pub turn: Param<usize>,
    /// Only in a form: what its box of names holds, and the corrections to the reading of that.
    pub list: Param<String>,
    pub read: Param<String>,
}

impl LudusOptions {
    /// One seat and ordinary dice, for a class to enter its own throws.
    pub fn for_a_class() -> LudusOptions {
        let (mode, ending) = (Mode::Pips.into(), Ending::Noon(40).into());
        LudusOptions { players: Whole(1).into(), mode, ending, ..LudusOptions::default() }
    }

    pub fn draft(&self) -> Draft<LudusRecord> {
        let mut terms = LudusOptions {
            opponent: Param::UNSET,
            judge: Param::UNSET,
            table: Param::UNSET,
            game: Param::UNSET,
            turn: Param::UNSET,
            ..self.clone().without_list()
        };
        let is_seated = self.players.is_set() || self.names.is_set() || self.computer.is_set();
        if !is_seated && self.table.get() != Some(true) {
            terms.computer = Seats(vec![1]).into();
        }
        Draft::of(LudusTerms::default(), Query::of(&terms))
    }

    /// The fewest options that start a game on the same terms.
    pub fn of(record: &LudusRecord) -> LudusOptions {
        let (rules, usual) = (record.game.rules(), ludus::Rules::default());
        let computer = Some(Seats::of(record)).filter(|seats| !seats.0.is_empty());
        LudusOptions {
            mode: Param::unless(rules.mode, &usual.mode),
            players: Whole(rules.players.into()).into(),
            names: Param::typed(&record.written_names()),
            computer: computer.map_or(Param::UNSET, Param::from),
            ending: Param::unless(rules.ending, &Ending::usual(rules.players)),
            field: Param::unless(rules.field, &usual.field),
            karitas: Param::unless(rules.karitas, &usual.karitas),
            unions: Param::unless(rules.unions, &usual.unions),
            karitas_twice: Param::unless(rules.karitas_twice, &false),
            seed: Param::typed(&record.seed.map(|seed| seed.to_string()).unwrap_or_default()),
            real_dice: Param::unless(record.real_dice, &false),
            ..LudusOptions::default()
        }
    }

    /// A class list may hold more than names, so no link takes it along.
    pub fn without_list(self) -> LudusOptions {
        LudusOptions { list: Param::UNSET, read: Param::UNSET, ..self }
    }

    /// What the form's box of names holds.
    pub fn class_list(&self) -> TypedTable {
        let text = if self.list.is_set() { self.list.text() } else { self.names.text().trim_end() };
        TypedTable::new(text, self.read.text())
    }

    /// A class list sets the number of players. A single name only names the first.
    pub fn with_list(mut self, edit: TableEdit) -> LudusOptions {
        let typed = self.class_list().edited(edit);
        self.list = Param::typed(&typed.text);
        self.read = Param::typed(&typed.corrections.to_string());
        // Names that do not fit stay in the option, so that the draft says why.
        let Some(list) = ClassList::of_players(&typed) else {
            return LudusOptions { names: self.list.clone(), ..self };
        };
        match list.players() {
            Ok(names) => {
                let seats = reseat(self.draft().record.seats, names);
                self.seating(seats)
            }
            Err(_) => LudusOptions { names: Param::typed(&list.names.join("\n")), ..self },
        }
    }

    /// A smaller table loses its last names.
    pub fn with_players(self, players: Param<Players>) -> LudusOptions {
        let draft = self.draft();
        let mut seats = draft.record.seats;
        let count = players.number().map_or(seats.len(), |count| count as usize);
        let loses_names = seats.iter().skip(count).any(|seat| !seat.name.is_empty())
            || draft.problems.iter().any(|(name, _)| name == "names");
        seats.resize(count, Seat::default());
        if loses_names { self.without_list() } else { self }.seating(seats)
    }

    fn seating(self, seats: Vec<Seat>) -> LudusOptions {
        let mut record = self.draft().record;
        record.seats = seats;
        LudusOptions {
            players: Whole(record.seats.len() as u32).into(),
            names: Param::typed(&record.written_names()),
            computer: Seats::of(&record).into(),
            ..self
        }
    }
}

/// The seats once the list of names has changed. The computer keeps its seats, unless people come
/// for them: several at once, or a second to the usual game against it.
fn reseat(mut seats: Vec<Seat>, names: Vec<String>) -> Vec<Seat> {
    let usual = LudusOptions::default().draft().record.seats;
    let named: Vec<usize> = (0..seats.len()).filter(|&at| !seats[at].name.is_empty()).collect();
    let is_new = |name: &&String| seats.iter().all(|seat| seat.name != **name);
    let people_come =
        names.iter().filter(is_new).count() > 1 || names.len() > 1 && seats[1..] == usual[1..];
    if names.len() == named.len() && !people_come {
        named.into_iter().zip(names).for_each(|(at, name)| seats[at].name = name);
        return seats;
    }
    let place = |(at, seat): (usize, &Seat)| {
        let moved = names.iter().position(|name| *name == seat.name);
        moved.or((!people_come || at >= names.len() && seat.name.is_empty()).then_some(at))
    };
    let computers = seats.iter().enumerate().filter(|(_, seat)| seat.computer);
    let mut computers: Vec<usize> = computers.filter_map(place).collect();
    let count = match names.len() {
        0 | 1 if named.len() < 2 => seats.len(),
        0 | 1 if computers.is_empty() => {
            computers.push(1);
            usual.len()
        }
        count => computers.iter().map(|at| at + 1).fold(count, usize::max),
    };
    let mut names = names.into_iter();
    let seat =
        |at| Seat { name: names.next().unwrap_or_default(), computer: computers.contains(&at) };
    (0..count).map(seat).collect()
}
