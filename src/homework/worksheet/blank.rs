//! One thing to fill in, and its marking.

use super::figure::{Figure, numbers, results, statements};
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
    /// What a count is a part of, so that `10 in 216` is read as 10.
    total: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Right,
    Wrong(Phrase),
    /// The answer is empty, or in a form that cannot be marked. That costs no try.
    Unread(Phrase),
}

/// The mark of an answer's chief statement. If that cannot be marked, another that is right will do.
fn chief(typed: &str, mark: impl Fn(&str) -> Mark) -> Mark {
    let mut marks = statements(typed).into_iter().map(|statement| mark(&statement));
    match marks.next().unwrap_or_else(|| mark("")) {
        Mark::Unread(_) if marks.any(|other| other == Mark::Right) => Mark::Right,
        chief => chief,
    }
}

impl Blank {
    pub(super) fn new(label: Phrase, wanted: Wanted, method: Phrase) -> Blank {
        Blank { label, wanted, method, total: None }
    }

    pub(super) fn out_of(self, total: u32) -> Blank {
        Blank { total: Some(total), ..self }
    }

    pub fn mark(&self, typed: &str) -> Mark {
        match &self.wanted {
            _ if typed.trim().is_empty() => Mark::Unread(say!("mark-empty")),
            _ if typed.trim().len() > LONGEST_ANSWER => {
                Mark::Unread(say!("mark-long", most = LONGEST_ANSWER))
            }
            Wanted::Choice(_, right) if typed.parse() == Ok(*right) => Mark::Right,
            Wanted::Choice(..) => self.wrong(say!("wrong")),
            Wanted::Numbers(lists) => self.mark_list(typed, lists),
            &Wanted::Count(count) => chief(typed, |own| self.mark_figure(own, count.into())),
            &(Wanted::About(exact) | Wanted::Quotient(exact)) => {
                chief(typed, |own| self.mark_figure(own, exact))
            }
        }
    }

    fn wrong(&self, how: Phrase) -> Mark {
        Mark::Wrong(how.then(self.method.clone()))
    }

    /// Only what is surely understood is ever marked wrong.
    fn mark_figure(&self, statement: &str, exact: f64) -> Mark {
        let is_quotient = matches!(self.wanted, Wanted::Quotient(_));
        let Some(mut figure) = Figure::read(statement, matches!(self.wanted, Wanted::Count(_)))
        else {
            return Mark::Unread(say!("mark-no-number"));
        };
        if let Some(total) =
            figure.over.take_if(|&mut over| self.total.map(f64::from) == Some(over))
        {
            figure.value *= total;
        }
        match self.wanted {
            _ if figure.is(exact) => Mark::Right,
            Wanted::About(_) if (figure.value - exact).abs() < 1.0 => Mark::Right,
            Wanted::Quotient(_) if figure.gives(exact) => Mark::Right,
            Wanted::Quotient(_) if figure.value > 0.0 && figure.nears(exact) => {
                Mark::Unread(say!("mark-digits"))
            }
            Wanted::Quotient(_) if figure.hundredth().gives(exact) => {
                Mark::Unread(say!("mark-percent"))
            }
            _ if !is_quotient && (figure.over.is_some() || figure.is_percentage) => {
                Mark::Unread(say!("mark-count"))
            }
            _ if !figure.is_bare => Mark::Unread(say!("mark-no-number")),
            _ => {
                self.wrong(if figure.value > exact { say!("mark-high") } else { say!("mark-low") })
            }
        }
    }

    fn mark_list(&self, typed: &str, lists: &[Vec<u16>]) -> Mark {
        let (given, before_working) =
            (numbers(typed), typed.split([':', '(']).next().unwrap_or(typed));
        let others = statements(typed).into_iter().take(1).chain([before_working.into()]);
        let mut readings = others.map(|own| numbers(&own)).chain([results(typed), given.clone()]);
        let has_working = typed.contains(['=', '(', '+', '*', '×']);
        let stray = given.iter().find(|number| lists.iter().all(|list| !list.contains(number)));
        match stray {
            _ if readings.any(|own| lists.contains(&own)) => Mark::Right,
            _ if given.is_empty() || has_working => Mark::Unread(say!("mark-no-list")),
            Some(&number) => self.wrong(say!("mark-stray", number = number)),
            None if lists.iter().all(|list| list.len() > given.len()) => {
                self.wrong(say!("mark-more"))
            }
            None => self.wrong(say!("wrong")),
        }
    }
}
