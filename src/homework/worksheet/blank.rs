//! One thing to fill in, and its marking.

use super::figure::{Figure, numbers};
use crate::text::{Phrase, say};

/// In bytes, so that the work fits a learning platform's record whatever is typed.
pub const LONGEST_ANSWER: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    Count(u32),
    /// It may be rounded either way to a whole number.
    About(f64),
    /// A fraction, or a decimal or a percentage of two digits or more.
    Quotient(f64),
    /// The numbers of any one of these lists, in any order.
    Numbers(Vec<Vec<u16>>),
    /// What there is to choose from, and the place of the right one.
    Choice(Vec<Phrase>, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Blank {
    pub label: Phrase,
    pub wanted: Wanted,
    /// How to work it out, without the answer.
    pub method: Phrase,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Right,
    Wrong(Phrase),
    /// The answer is empty, or in a form that cannot be marked. That costs no try.
    Unread(Phrase),
}

impl Blank {
    pub(super) fn new(label: Phrase, wanted: Wanted, method: Phrase) -> Blank {
        Blank { label, wanted, method }
    }

    pub fn mark(&self, typed: &str) -> Mark {
        match &self.wanted {
            _ if typed.trim().is_empty() => Mark::Unread(say!("mark-empty")),
            _ if typed.trim().len() > LONGEST_ANSWER => {
                Mark::Unread(say!("mark-long", most = LONGEST_ANSWER))
            }
            Wanted::Choice(_, right) if typed.parse() == Ok(*right) => Mark::Right,
            Wanted::Choice(..) => self.wrong(say!("wrong")),
            Wanted::Numbers(lists) => self.mark_list(&numbers(typed), lists),
            &Wanted::Count(count) => self.mark_figure(typed, count.into()),
            &(Wanted::About(exact) | Wanted::Quotient(exact)) => self.mark_figure(typed, exact),
        }
    }

    fn wrong(&self, how: Phrase) -> Mark {
        Mark::Wrong(how.then(self.method.clone()))
    }

    fn mark_figure(&self, typed: &str, exact: f64) -> Mark {
        let Some(figure) = Figure::read(typed, matches!(self.wanted, Wanted::Count(_))) else {
            return Mark::Unread(say!("mark-no-number"));
        };
        let hundredth =
            Figure { value: figure.value / 100.0, unit: figure.unit.map(|unit| unit / 100.0) };
        match self.wanted {
            _ if figure.is(exact) => Mark::Right,
            Wanted::About(_) if (figure.value - exact).abs() < 1.0 => Mark::Right,
            Wanted::Quotient(_) if figure.rounds(exact) && figure.has_two_digits() => Mark::Right,
            Wanted::Quotient(_) if figure.value > 0.0 && figure.rounds(exact) => {
                Mark::Unread(say!("mark-digits"))
            }
            Wanted::Quotient(_) if hundredth.has_two_digits() && hundredth.rounds(exact) => {
                Mark::Unread(say!("mark-percent"))
            }
            _ => {
                self.wrong(if figure.value > exact { say!("mark-high") } else { say!("mark-low") })
            }
        }
    }

    fn mark_list(&self, given: &[u16], lists: &[Vec<u16>]) -> Mark {
        let stray = given.iter().find(|number| lists.iter().all(|list| !list.contains(number)));
        match stray {
            _ if given.is_empty() => Mark::Unread(say!("mark-no-list")),
            _ if lists.iter().any(|list| list == given) => Mark::Right,
            Some(&number) => self.wrong(say!("mark-stray", number = number)),
            None if lists.iter().all(|list| list.len() > given.len()) => {
                self.wrong(say!("mark-more"))
            }
            None => self.wrong(say!("wrong")),
        }
    }
}
