//! The odds of Ludus Regularis, its virtues, and the pages for the classroom.

mod options;
mod run;
mod topic;
pub mod worksheet;

pub use options::{Options, SHEETS};
pub use run::{Run, Trial};
pub use topic::{CHAPTERS, Handout, Subject, Topic};

use super::{Action, Address, Context};
use crate::record::Played;
use crate::study::{Table, Tally, odds};
use crate::text::{Phrase, say};

#[derive(Clone, Debug, PartialEq)]
pub enum OddsAction {
    /// Changes an option. It stands in the address, so that every view has a link.
    Set(&'static str, String),
    Start,
    /// Goes on with a simulation.
    Step,
    Stop,
}

impl From<OddsAction> for Action {
    fn from(action: OddsAction) -> Action {
        Action::Odds(action)
    }
}

pub struct OddsPage {
    pub topic: Topic,
    pub options: Options,
    /// What is wrong with the seed, which is the only option that is typed.
    pub bad_seed: Option<Phrase>,
    pub run: Option<Run>,
    /// The id of a saved game, and its throws.
    pub game: Option<(String, Tally)>,
}

impl OddsPage {
    /// `None` if the address is not one of these pages.
    pub(super) fn open(address: &Address, cx: &mut Context) -> Option<OddsPage> {
        let topic = Topic::at(address)?;
        let (options, problems) = Options::read(address);
        for (name, cause) in problems {
            cx.notice(Phrase::bad_option(name, cause));
        }
        let mut page = OddsPage { topic, options, bad_seed: None, run: None, game: None };
        match topic {
            Topic::Game => page.game = saved_game(address.get("game"), cx),
            Topic::Length => page.start(cx),
            _ => {}
        }
        if let (Some(table), Some((column, _))) = (page.by_virtue(), &page.options.sort)
            && table.place(column).is_none()
        {
            let cause = Phrase::not_one_of(column, &table.header.replace(' ', ", "));
            cx.notice(Phrase::bad_option("sort", cause));
        }
        Some(page)
    }

    pub(super) fn update(&mut self, action: OddsAction, address: &mut Address, cx: &mut Context) {
        match action {
            OddsAction::Set(name, value) => self.set(name, &value, address, cx),
            OddsAction::Start if self.bad_seed.is_none() => self.start(cx),
            OddsAction::Start => {}
            OddsAction::Step => self.run.iter_mut().for_each(|run| run.step(cx)),
            OddsAction::Stop => self.run.iter_mut().for_each(|run| run.stop(cx)),
        }
    }

    fn set(&mut self, name: &'static str, value: &str, address: &mut Address, cx: &mut Context) {
        address.set(name, value);
        let (options, problems) = Options::read(address);
        self.options = options;
        self.bad_seed =
            problems.into_iter().find(|(bad, _)| *bad == "seed").map(|(_, cause)| cause);
        // Results never stand under terms that they were not thrown on.
        if name != "sort" && self.run.take().is_some() {
            cx.cancel();
        }
    }

    fn start(&mut self, cx: &mut Context) {
        cx.cancel();
        self.run = Run::start(&self.options, self.topic == Topic::Length, cx);
    }

    /// The page's table with a row for each virtue, in the order asked for.
    pub fn by_virtue(&self) -> Option<Table> {
        let Options { mode, reading, .. } = self.options;
        let mut table = match (self.topic, &self.run) {
            (Topic::Table, _) => odds::virtues_table(reading),
            (Topic::Vowels, _) => odds::vowels_table(reading),
            (Topic::Ways, _) => odds::modes_table(reading),
            (Topic::Game, _) => self.game.as_ref()?.1.wins_table(),
            (_, Some(Run { trial: Trial::Throws(thrown), .. })) => thrown.tally.wins_table(),
            (Topic::Simulate, _) => Tally::new(mode, reading).wins_table(),
            _ => return None,
        };
        if let Some((column, falling)) = &self.options.sort {
            table.sort(column, *falling);
        }
        Some(table)
    }

    pub(super) fn volumes(&self) -> &'static [&'static str] {
        match self.topic {
            Topic::History => &["classroom", "rules"],
            Topic::Teach | Topic::Lesson(..) | Topic::Print => &["classroom"],
            _ => &["odds"],
        }
    }
}

/// The game with an id, or else the game of Ludus Regularis that was played last.
fn saved_game(id: Option<&str>, cx: &mut Context) -> Option<(String, Tally)> {
    let tally = |played| match played {
        Played::Ludus(record) => Some(Tally::of(&record.game)),
        Played::Battle(_) => None,
    };
    let Some(id) = id else {
        let mut saves = cx.shelf().into_iter();
        return saves.find_map(|save| Some((save.id, tally(save.record.ok()?.played)?)));
    };
    let tally = tally(cx.load(id)?.0);
    if tally.is_none() {
        cx.notice(say!("chart-no-dice"));
    }
    Some((id.into(), tally?))
}
