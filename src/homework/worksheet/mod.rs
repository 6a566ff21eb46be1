//! The two worksheets. The questions are ours, and the rules work out the answers.
//!
//! Receipts are marked against these figures, so a name must always draw the same ones.

mod blank;
mod figure;
mod ludus;
mod rithmomachia;

pub use blank::{Blank, LONGEST_ANSWER, Mark, Wanted};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::{Figures, Pupil};
use crate::rithmomachia::Position;
use crate::route::GameKind;
use crate::text::Phrase;

pub const QUESTIONS: usize = 6;
/// Separates the blanks of a stored answer.
pub const BETWEEN: &str = "|";

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub asked: Phrase,
    /// The lines of the teacher's answer.
    pub key: Vec<Phrase>,
    /// What is filled in on a screen.
    pub blanks: Vec<Blank>,
}

impl Question {
    /// A mark for each blank.
    pub fn marks(&self, answer: &str) -> Vec<Mark> {
        let typed = answer.split(BETWEEN).chain(std::iter::repeat(""));
        self.blanks.iter().zip(typed).map(|(blank, typed)| blank.mark(typed)).collect()
    }

    pub fn accepts(&self, answer: &str) -> bool {
        self.marks(answer).iter().all(|mark| *mark == Mark::Right)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    /// The sheet for Rithmomachia has one.
    pub diagram: Option<Position>,
    pub questions: [Question; QUESTIONS],
}

impl Worksheet {
    /// With a pupil's own figures, or with those that the lesson plan speaks of.
    pub fn new(game: GameKind, pupil: Option<&Pupil>) -> Worksheet {
        match pupil {
            Some(pupil) => Worksheet::with(game, &pupil.figures()),
            None => Worksheet::drawn(game, &mut Draw(None)),
        }
    }

    pub(super) fn with(game: GameKind, figures: &Figures) -> Worksheet {
        Worksheet::drawn(game, &mut Draw(Some(Pcg32::seed_from_u64(figures.seed()))))
    }

    /// Each question with its own figures. They differ once work that was begun under two names is joined.
    pub fn composed(game: GameKind, figures: &[Figures; QUESTIONS]) -> Worksheet {
        // The diagram is the first question's.
        let mut sheet = Worksheet::with(game, &figures[0]);
        for (index, own) in figures.iter().enumerate().filter(|(_, own)| **own != figures[0]) {
            sheet.questions[index] = Worksheet::with(game, own).questions[index].clone();
        }
        sheet
    }

    fn drawn(game: GameKind, draw: &mut Draw) -> Worksheet {
        match game {
            GameKind::Ludus => ludus::sheet(draw),
            GameKind::Rithmomachia => rithmomachia::sheet(draw),
        }
    }
}

/// Chooses a pupil's figures. Without a pupil it gives the usual ones.
struct Draw(Option<Pcg32>);

impl Draw {
    fn place(&mut self, count: usize) -> Option<usize> {
        (self.0.as_mut()?.next_u32() as usize).checked_rem(count)
    }

    fn among<T: Copy>(&mut self, usual: T, pool: impl IntoIterator<Item = T>) -> T {
        let pool: Vec<T> = pool.into_iter().collect();
        self.place(pool.len()).map_or(usual, |place| pool[place])
    }

    /// The first is the usual one.
    fn one_of<T: Copy>(&mut self, pool: &[T]) -> T {
        pool[self.place(pool.len()).unwrap_or_default()]
    }

    fn shuffled<T, const N: usize>(&mut self, mut items: [T; N]) -> [T; N] {
        for last in 1..N {
            items.swap(last, self.place(last + 1).unwrap_or(last));
        }
        items
    }
}

fn joined(numbers: &[u16]) -> String {
    crate::text::joined(numbers, ", ")
}
