//! What a turn takes, and what becomes of it.

use super::bitsets::{PieceSet, SquareSet};
use super::board::Board;
use super::clauses::Pyramids;
use super::suspects::Suspects;
use super::{Capture, Piece, Position, Rules, Side, Square, Step, Turn};

/// One piece or layer that a turn takes, or one pyramid with all its layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Taking {
    /// Where the victim stood.
    pub square: Square,
    /// The victim, as it was before the turn.
    pub victim: Piece,
    /// The one layer that falls. `None` if the whole victim does.
    pub layer: Option<Piece>,
    /// The attack that takes it. `None` for what is given up after a demand.
    pub capture: Option<Capture>,
    /// Where it is set down to fight for its captor, under rules that turn prisoners.
    pub set_down: Option<Square>,
}

impl Position {
    /// All that a legal turn takes, by the victims' squares, and of one pyramid from the base up.
    pub fn takings(&self, rules: Rules, turn: Turn) -> Vec<Taking> {
        let (captures, after) = (self.captures_in(rules, turn), self.after(rules, turn).board);
        let taking = |square, capture: Option<Capture>| {
            let victim = self.piece_at(square)?;
            let partial = capture.filter(|capture| !capture.outright);
            let layer = partial.and_then(|capture| Piece::layer(victim.side(), capture.number));
            let set_down =
                (after.has(victim) && !victim.is_pyramid()).then(|| after.square(victim));
            Some(Taking { square, victim, layer, capture, set_down })
        };
        match rules.description().pyramids {
            Pyramids::Ransomed => {
                let lost = self.loss(turn).and_then(|at| taking(at, captures.first().copied()));
                lost.into_iter().collect()
            }
            Pyramids::Layered { .. } => {
                let each = captures.into_iter().filter_map(|own| taking(own.victim, Some(own)));
                let mut takings: Vec<Taking> = each.collect();
                takings.dedup_by_key(|taking| (taking.square, taking.layer));
                takings
            }
        }
    }

    /// The attacks that take effect in a turn, on the board as it stands after the turn's move.
    ///
    /// A captor that moves onto its victim's square attacks from where it stood.
    pub fn captures_in(&self, rules: Rules, turn: Turn) -> Vec<Capture> {
        let board = self.board.judged_in(turn);
        let (victims, demands) = match turn {
            Turn::Attack { victim, ransom, .. } => (SquareSet::of(victim), ransom.is_some()),
            Turn::Move(_) if rules.captures_unasked() => (board.occupied_by(!self.to_play), false),
            _ => return Vec::new(),
        };
        let mut all = Vec::new();
        for victim in victims {
            let mut captures = Vec::new();
            board.each_capture(rules, victim, |capture| captures.push(capture));
            captures.retain(|capture| board.allows(rules, turn, capture));
            match rules.description().pyramids {
                Pyramids::Ransomed => captures.retain(|capture| capture.outright != demands),
                Pyramids::Layered { all_fall, .. } => {
                    captures.sort_by_key(|capture| std::cmp::Reverse(capture.number));
                    let alone = captures.first().filter(|first| first.outright || !all_fall);
                    if let Some(&greatest) = alone {
                        captures.retain(|capture| capture.number == greatest.number);
                    }
                }
            }
            all.append(&mut captures);
        }
        all
    }
}

impl Turn {
    /// The move onto the victim's square, if the turn is of that kind.
    pub(crate) fn advance(self) -> Option<Step> {
        self.step().filter(|step| Some(step.to) == self.victim())
    }
}

impl Board {
    /// The board on which a turn's attacks are judged.
    #[inline]
    pub(super) fn judged_in(&self, turn: Turn) -> Board {
        let mut board = *self;
        if let Some(step) = turn.step().filter(|step| self.at(step.to).is_none()) {
            board.shift(step);
        }
        board
    }

    /// Whether an attack that already stands is made by moving onto the victim's square.
    pub(super) fn advances(&self, rules: Rules, capture: &Capture) -> bool {
        rules.has_advance()
            && !capture.method.is_siege()
            && self.at(capture.victim).is_some_and(|victim| !victim.is_pyramid())
    }

    /// Whether a turn may use an attack that stands on this board, on which it is judged.
    #[inline]
    pub(super) fn allows(&self, rules: Rules, turn: Turn, capture: &Capture) -> bool {
        let takes_part = |square| capture.method.attackers().contains(&square);
        match turn.step() {
            _ if rules.captures_unasked() => true,
            None => !self.advances(rules, capture),
            Some(step) if turn.advance().is_some() => {
                takes_part(step.from) && self.advances(rules, capture)
            }
            Some(step) => takes_part(step.to) && (capture.method.is_siege() || !step.is_leap()),
        }
    }

    /// The piece or layers that a turn would take from `victim`, by the attacks that are `noticed`.
    #[inline(never)]
    pub(crate) fn loss(
        &self,
        rules: Rules,
        turn: Turn,
        victim: Square,
        noticed: impl Fn(&Capture) -> bool,
    ) -> PieceSet {
        let board = self.judged_in(turn);
        board
            .struck(rules, victim, |capture| board.allows(rules, turn, capture) && noticed(capture))
    }

    /// The piece or layers that fall from `victim` to the standing attacks that `count`.
    #[inline(never)]
    pub(crate) fn struck(
        &self,
        rules: Rules,
        victim: Square,
        counts: impl Fn(&Capture) -> bool,
    ) -> PieceSet {
        let Some(target) = self.at(victim) else { return PieceSet::EMPTY };
        let (mut outright, mut layers) = (false, PieceSet::EMPTY);
        self.each_capture(rules, victim, |capture| match counts(&capture) {
            true if capture.outright => outright = true,
            true => layers |= Piece::layer(target.side(), capture.number).into_iter().collect(),
            false => {}
        });
        match rules.description().pyramids {
            _ if outright && target.is_pyramid() => target.layer_set(),
            _ if outright => PieceSet::of(target),
            Pyramids::Layered { all_fall: true, .. } => layers,
            Pyramids::Layered { all_fall: false, .. } | Pyramids::Ransomed => {
                layers.highest().into_iter().collect()
            }
        }
    }

    /// Plays a legal turn of `side`, for the generator of layers.
    #[inline]
    pub(super) fn play(
        &mut self,
        rules: Rules,
        side: Side,
        turn: Turn,
        noticed: impl Fn(&Capture) -> bool,
    ) {
        *self = self.judged_in(turn);
        let victims = match turn {
            Turn::Move(_) | Turn::Attack { .. } if rules.captures_unasked() => {
                Suspects::new(self, rules, side).standing().0
            }
            Turn::Attack { victim, .. } => SquareSet::of(victim),
            _ => return,
        };
        let (judged, mut to_turn) = (*self, SquareSet::EMPTY);
        for square in victims {
            let counts =
                |capture: &Capture| judged.allows(rules, turn, capture) && noticed(capture);
            let lost = match judged.at(square) {
                Some(piece) if !piece.is_pyramid() && !rules.captures_unasked() => {
                    PieceSet::of(piece)
                }
                _ => judged.struck(rules, square, counts),
            };
            for piece in lost {
                match piece.is_layer() || !rules.turns_prisoners() {
                    true => self.imprison(piece),
                    false => to_turn |= SquareSet::of(square),
                }
            }
            let is_gone = |piece: Piece| piece.layers().is_empty();
            if !lost.is_empty() && self.at(square).is_some_and(is_gone) {
                self.lift(square);
            }
        }
        if let Some(step) = turn.advance() {
            self.shift(step);
        }
        for square in to_turn {
            let turned = judged.at(square).and_then(Piece::turned_over);
            if let Some((piece, free)) = turned.zip(self.hindmost(side, square)) {
                self.place(piece, free);
            }
        }
    }

    /// The free square nearest to the file of `taken`, on the hindmost rank of `side` that has one.
    fn hindmost(&self, side: Side, taken: Square) -> Option<Square> {
        (0..16).map(|rank| if side == Side::Even { rank } else { 15 - rank }).find_map(|rank| {
            let row = (0..8).filter_map(|file| Square::new(file, rank));
            let free = row.filter(|&square| !self.occupied().contains(square));
            free.min_by_key(|square| square.file().abs_diff(taken.file()))
        })
    }
}
