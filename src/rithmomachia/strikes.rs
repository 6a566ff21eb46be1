//! Finding each attack that stands on one piece, clause by clause of the rule set's description.

use super::bitsets::SquareSet;
use super::board::Board;
use super::clauses::{Ambush, Meeting, Pyramids};
use super::geometry::{Line, in_sight};
use super::{Capture, Equation, Method, Piece, Position, Rules, Side, Square};

impl Board {
    /// Visits the attacks on `victim`: by one piece, then the ambushes, then the sieges.
    #[inline]
    pub(super) fn each_capture(
        &self,
        rules: Rules,
        victim: Square,
        mut visit: impl FnMut(Capture),
    ) {
        let Some(target) = self.at(victim) else { return };
        let captor = !target.side();
        let mut strike = |method, number, equation| {
            let outright = match rules.description().pyramids {
                Pyramids::Ransomed => {
                    target.falls_to(number) || self.ransoms(target.side()).is_empty()
                }
                Pyramids::Layered { .. } => number == target.number(),
            };
            visit(Capture { victim, method, number, outright, equation });
        };
        let seen = in_sight(victim, self.occupied()) & self.occupied_by(captor);
        for by in seen {
            let Some((piece, line)) = self.at(by).zip(Line::joining(by, victim)) else { continue };
            for number in target.targets() {
                if rules.meets(piece, target, number) && rules.is_meeting(piece, line) {
                    strike(Method::Meeting { by }, number, None);
                }
            }
            for number in target.targets() {
                let assault =
                    rules.weapons(piece).find_map(|own| rules.assault(own, line.steps, number));
                if assault.is_some() {
                    strike(Method::Assault { by, gap: line.steps - 1 }, number, assault);
                }
            }
        }
        self.each_pair(rules, victim, captor, seen, |method| {
            for number in target.targets() {
                if let Some((method, equation)) = self.ambush(rules, method, number) {
                    strike(method, number, Some(equation));
                }
            }
        });
        self.each_siege(rules, victim, seen, |method| strike(method, target.number(), None));
    }

    /// The ambush that a pair makes on `number`, with the pieces in the order of its equation.
    #[inline]
    fn ambush(&self, rules: Rules, pair: Method, number: u16) -> Option<(Method, Equation)> {
        let (first, second) = (self.at(pair.attackers()[0])?, self.at(pair.attackers()[1])?);
        rules.weapons(first).find_map(|own| {
            let equation =
                rules.weapons(second).find_map(|other| rules.ambush(own, other, number))?;
            let method = match pair {
                _ if equation.left == own => pair,
                Method::Ambush { by: [a, b], flanks: [c, d] } => {
                    Method::Ambush { by: [b, a], flanks: [d, c] }
                }
                Method::AmbushByReach { by: [a, b] } => Method::AmbushByReach { by: [b, a] },
                other => other,
            };
            Some((method, equation))
        })
    }

    /// Visits each two pieces that are placed for an ambush, whatever their numbers.
    ///
    /// `seen` holds the captor's pieces that have a clear line to the victim.
    #[inline]
    pub(super) fn each_pair(
        &self,
        rules: Rules,
        victim: Square,
        captor: Side,
        seen: SquareSet,
        mut visit: impl FnMut(Method),
    ) {
        match rules.description().ambush {
            Ambush::Flanks => {
                let holders = |flank: Square| {
                    let reaches =
                        move |by| self.at(flank).is_none() && self.reaches(rules, by, flank);
                    self.occupied_by(captor).filter(move |&by| by == flank || reaches(by))
                };
                for axis in [(1, 0), (0, 1)] {
                    let flanks = victim.shifted(axis, -1).zip(victim.shifted(axis, 1));
                    let Some((near, far)) = flanks else { continue };
                    for first in holders(near) {
                        for second in holders(far).filter(|&second| second != first) {
                            visit(Method::Ambush { by: [first, second], flanks: [near, far] });
                        }
                    }
                }
            }
            Ambush::Reach | Ambush::Opposite if !seen.has_several() => {}
            Ambush::Reach => {
                let mut rest: SquareSet =
                    seen.filter(|&by| self.reaches(rules, by, victim)).collect();
                while let Some(first) = rest.next() {
                    rest.for_each(|second| visit(Method::AmbushByReach { by: [first, second] }));
                }
            }
            Ambush::Opposite => {
                for first in seen.take_while(|&first| first < victim) {
                    let way = (victim.file() - first.file(), victim.rank() - first.rank());
                    let second = victim.shifted(way, 1).filter(|&second| seen.contains(second));
                    if let Some(second) = second.filter(|_| way.0.abs().max(way.1) == 1) {
                        visit(Method::Ambush { by: [first, second], flanks: [first, second] });
                    }
                }
            }
        }
    }
}

impl Rules {
    /// Whether a piece is placed to meet what stands at the end of a clear line.
    #[inline]
    pub(super) fn is_meeting(self, piece: Piece, line: Line) -> bool {
        let mobility = self.mobility(piece);
        match self.description().meeting {
            Meeting::Reach => self.is_march(mobility, line),
            Meeting::Distance => self.gaits(mobility).any(|gait| gait.distance == line.steps),
        }
    }
}

impl Position {
    /// Every attack that stands on the piece on `victim`, whichever side is to play.
    pub fn captures_of(&self, rules: Rules, victim: Square) -> Vec<Capture> {
        let mut captures = Vec::new();
        self.board.each_capture(rules, victim, |capture| captures.push(capture));
        captures
    }
}
