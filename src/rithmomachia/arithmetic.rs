//! Which numbers take which. Every path that judges or explains a capture asks here.

use std::fmt;

use super::clauses::{Ambush, Assault, Meeting, Pyramids};
use super::geometry::LONGEST_GAP;
use super::{Piece, Rules};

/// A way to make one number of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// `+`
    Sum,
    /// `−`
    Difference,
    /// `×`
    Product,
    /// `÷`, with no remainder.
    Quotient,
}

impl Operation {
    pub(super) const ALL: [Operation; 4] =
        [Operation::Sum, Operation::Difference, Operation::Product, Operation::Quotient];

    /// Its sign: `+`, `−`, `×` or `÷`.
    pub const fn sign(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }
}

/// The arithmetic of a capture. It prints as `30 − 28 = 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Equation {
    /// A number of the first attacker's.
    pub left: u16,
    /// What joins the two.
    pub operation: Operation,
    /// In an ambush, a number of the second attacker's. In an assault, the squares counted.
    pub right: u16,
    /// The number struck.
    pub result: u16,
}

impl Equation {
    #[inline]
    fn if_true(left: u16, operation: Operation, right: u16, result: u16) -> Option<Equation> {
        let [a, b, c] = [left, right, result].map(u32::from);
        let holds = match operation {
            Operation::Sum => a + b == c,
            Operation::Difference => a == b + c,
            Operation::Product => a * b == c,
            Operation::Quotient => a == b * c,
        };
        holds.then_some(Equation { left, operation, right, result })
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {} = {}", self.left, self.operation.sign(), self.right, self.result)
    }
}

impl Rules {
    /// The numbers with which a piece assaults and ambushes.
    #[inline]
    pub(crate) fn weapons(self, piece: Piece) -> impl Iterator<Item = u16> + Clone {
        piece.targets().take(match self.description().pyramids {
            Pyramids::Ransomed => 1,
            Pyramids::Layered { .. } => usize::MAX,
        })
    }

    /// Whether `by` and `victim` share `number`, as a meeting needs.
    #[inline(always)]
    pub(crate) fn meets(self, by: Piece, victim: Piece, number: u16) -> bool {
        let own = match self.description().meeting {
            Meeting::Reach => by.number() == number,
            Meeting::Distance => by.number() == number && !by.is_pyramid(),
        };
        let layer = match self.description().pyramids {
            Pyramids::Ransomed => false,
            Pyramids::Layered { .. } => by.is_pyramid() && by.layers().contains(&number),
        };
        (own || layer) && (!victim.is_pyramid() || victim.layers().contains(&number))
    }

    /// What an assault from so many steps away multiplies by, if there can be one.
    #[inline]
    pub(crate) fn assault_count(self, steps: u8) -> Option<u16> {
        match self.description().assault {
            Assault::None => None,
            Assault::Gap => (steps > 2).then(|| u16::from(steps) - 1),
            Assault::Span => Some(u16::from(steps) + 1),
        }
    }

    /// How the number `by` assaults `number` from so many steps away along a line, if it does.
    #[inline]
    pub(crate) fn assault(self, by: u16, steps: u8, number: u16) -> Option<Equation> {
        let count = self.assault_count(steps)?;
        let by = |operation| Equation::if_true(by, operation, count, number);
        match self.description().assault {
            Assault::None | Assault::Gap => by(Operation::Product),
            Assault::Span => by(Operation::Product).or(by(Operation::Quotient)),
        }
    }

    /// How many steps away the number `by` must stand to assault `number`, if it ever can.
    pub(crate) fn assault_steps(self, by: u16, number: u16) -> Option<u8> {
        let ratio = by.max(number) / by.min(number).max(1);
        let likely = [ratio - 1, ratio + 1]
            .into_iter()
            .filter(|steps| (1..=LONGEST_GAP + 1).contains(steps));
        likely.map(|steps| steps as u8).find(|&steps| self.assault(by, steps, number).is_some())
    }

    /// What may join the two numbers of an ambush.
    #[inline]
    pub(crate) const fn operations(self) -> &'static [Operation] {
        match self.description().ambush {
            Ambush::Flanks => &[Operation::Sum],
            Ambush::Reach | Ambush::Opposite => &Operation::ALL,
        }
    }

    /// How two numbers ambush `number`, if they do. They keep their order where they can.
    #[inline]
    pub(crate) fn ambush(self, first: u16, second: u16, number: u16) -> Option<Equation> {
        self.operations().iter().find_map(|&operation| {
            Equation::if_true(first, operation, second, number)
                .or(Equation::if_true(second, operation, first, number))
        })
    }

    /// Whether two pieces have numbers that ambush one of the victim's.
    pub(crate) fn can_ambush(self, [a, b]: [Piece; 2], victim: Piece) -> bool {
        let strikes = |x, y| victim.targets().any(|number| self.ambush(x, y, number).is_some());
        self.weapons(a).any(|x| self.weapons(b).any(|y| strikes(x, y)))
    }

    /// Whether no meeting, assault or ambush by the other army makes a number of the victim's.
    pub(crate) fn leave_to_siege(self, victim: Piece) -> bool {
        let enemies = || Piece::army(!victim.side());
        !enemies().any(|by| {
            let strikes = |number| {
                self.meets(by, victim, number)
                    || self.weapons(by).any(|own| self.assault_steps(own, number).is_some())
            };
            victim.targets().any(strikes)
                || enemies().any(|other| by < other && self.can_ambush([by, other], victim))
        })
    }
}
