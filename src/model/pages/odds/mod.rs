//! The chapters on the odds of Ludus Regularis.

mod run;

pub use run::{Run, Trial};

use crate::model::Context;
use crate::odds::{Table, Tally, exact};
use crate::record::Played;
use crate::route::{Chapter, OddsOptions, Sorting};
use crate::text::{Phrase, say};

#[derive(Clone, Debug, PartialEq)]
pub enum OddsAction {
    Start,
    /// Goes on with a simulation.
    Step,
    Stop,
}

#[derive(Clone, PartialEq)]
pub struct OddsPage {
    pub chapter: Chapter,
    /// They stand in the address, so that every view has a link.
    pub options: OddsOptions,
    pub run: Option<Run>,
    /// The id of a saved game, and its throws.
    pub game: Option<(String, Tally)>,
}

impl OddsPage {
    pub(in crate::model) fn open(
        chapter: Chapter,
        options: OddsOptions,
        cx: &mut Context,
    ) -> OddsPage {
        let mut page = OddsPage { chapter, options, run: None, game: None };
        match chapter {
            Chapter::Game => page.game = saved_game(page.options.game.get(), cx),
            Chapter::Length => page.start(cx),
            _ => {}
        }
        if let (Some(table), Some(Sorting { column, .. })) =
            (page.by_virtue(), page.options.sort.get())
            && table.place(&column).is_none()
        {
            let cause = Phrase::not_one_of(&column, &table.header.replace(' ', ", "));
            cx.notice(Phrase::bad_option("sort", cause));
        }
        page
    }

    pub(in crate::model) fn update(&mut self, action: OddsAction, cx: &mut Context) {
        match action {
            OddsAction::Start if self.options.seed.problem().is_none() => self.start(cx),
            OddsAction::Start => {}
            OddsAction::Step => self.run.iter_mut().for_each(|run| run.step(cx)),
            OddsAction::Stop => self.run.iter_mut().for_each(|run| run.stop(cx)),
        }
    }

    pub(in crate::model) fn set_options(&mut self, options: OddsOptions, cx: &mut Context) {
        // Results never stand under terms that they were not thrown on.
        self.options.sort = options.sort.clone();
        if self.options != options && self.run.take().is_some() {
            cx.cancel();
        }
        self.options = options;
    }

    fn start(&mut self, cx: &mut Context) {
        cx.cancel();
        self.run = Run::start(&self.options, self.chapter == Chapter::Length, cx);
    }

    /// The page's table with a row for each virtue, in the order asked for.
    pub fn by_virtue(&self) -> Option<Table> {
        let rules = self.options.rules();
        let mut table = match (self.chapter, &self.run) {
            (Chapter::Table, _) => exact::virtues_table(rules.karitas),
            (Chapter::Vowels, _) => exact::vowels_table(rules.karitas),
            (Chapter::Ways, _) => exact::modes_table(rules.karitas),
            (Chapter::Game, _) => self.game.as_ref()?.1.wins_table(),
            (_, Some(Run { trial: Trial::Throws(thrown), .. })) => thrown.tally.wins_table(),
            (Chapter::Simulate, _) => Tally::new(rules.mode, rules.karitas).wins_table(),
            _ => return None,
        };
        if let Some(Sorting { column, falling }) = self.options.sort.get() {
            table.sort(&column, falling);
        }
        Some(table)
    }
}

/// The game with an id, or else the game of Ludus Regularis that was played last.
fn saved_game(id: Option<String>, cx: &mut Context) -> Option<(String, Tally)> {
    let tally = |played| match played {
        Played::Ludus(record) => Some(Tally::of(&record.game)),
        Played::Battle(_) => None,
    };
    let Some(id) = id else {
        let mut saves = cx.saved_games().into_iter();
        return saves.find_map(|save| Some((save.id, tally(save.record.ok()?.played)?)));
    };
    let tally = tally(cx.load(&id)?.0);
    if tally.is_none() {
        cx.notice(say!("chart-no-dice"));
    }
    Some((id, tally?))
}
