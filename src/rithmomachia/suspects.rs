//! The fast path under rules whose pyramids lose layers.
//!
//! Lookup and sets of squares rule out nearly every victim and move. `strikes` judges the rest.

use super::bitsets::{PieceSet, SquareSet};
use super::board::Board;
use super::clauses::Meeting;
use super::geometry::{around, between, flanked};
use super::lookup::{Lookup, Stance};
use super::siege::Beset;
use super::{Piece, Rules, Side, Square, Step, Turn};

impl Board {
    /// Adds every turn of `side` but a triumph.
    pub(super) fn push_turns(&self, rules: Rules, side: Side, turns: &mut Vec<Turn>) {
        for piece in self.army(side) {
            let from = self.square(piece);
            turns.extend(self.destinations(rules, piece).map(|to| Turn::Move(Step { from, to })));
        }
        if !rules.captures_unasked() {
            Suspects::new(self, rules, side).each_named_attack(&mut |turn| turns.push(turn));
        }
    }
}

/// Finds where one side may attack, now or after a move.
pub(crate) struct Suspects<'a> {
    board: &'a Board,
    rules: Rules,
    lookup: &'static Lookup,
    side: Side,
    /// The one piece of the side whose numbers and moves can change.
    pyramid: Piece,
    beset: Beset,
    /// By victim, the pieces that may strike it alone, now or after a move.
    close: [PieceSet; 48],
    /// The victims that have any.
    hunted: PieceSet,
}

impl<'a> Suspects<'a> {
    #[inline]
    pub(crate) fn new(board: &'a Board, rules: Rules, side: Side) -> Suspects<'a> {
        let (pyramid, beset) = (board.current(Piece::pyramid(side)), board.beset(rules, side));
        let (lookup, army) = (Lookup::of(rules), board.army(side));
        let (mut close, mut hunted) = ([PieceSet::EMPTY; 48], PieceSet::EMPTY);
        let mut stances = [Stance::default(); 48];
        for by in army {
            stances[by.index()] = lookup.stance(by, board.square(by));
        }
        stances[pyramid.index()] = lookup.stance(pyramid, board.square(pyramid));
        for victim in board.army(!side) {
            let victim = board.current(victim);
            let is_close = lookup.closeness(victim, board.square(victim));
            let one = |by: Piece| PieceSet::of_if(by, is_close(stances[by.index()]));
            let plain = (lookup.hunters(victim) & army) - PieceSet::of(pyramid);
            close[victim.index()] = plain.fold(one(pyramid) & army, |all, by| all | one(by));
            hunted |= PieceSet::of_if(victim, !close[victim.index()].is_empty());
        }
        Suspects { board, rules, lookup, side, pyramid, beset, close, hunted }
    }

    /// Visits the turns that name a victim.
    pub(crate) fn each_named_attack(&self, visit: &mut dyn FnMut(Turn)) {
        let Suspects { board, rules, .. } = *self;
        let attack = |step, victim| Turn::Attack { step, victim, ransom: None };
        self.each_opening(&mut |step, victim, _| {
            if !board.loss(rules, attack(Some(step), victim), victim, |_| true).is_empty() {
                visit(attack(Some(step), victim));
            }
        });
        for victim in self.standing().0 {
            let (mut stays, mut advancers) = (false, SquareSet::EMPTY);
            board.each_capture(rules, victim, |capture| match board.advances(rules, &capture) {
                true => advancers |= capture.method.attackers().iter().copied().collect(),
                false => stays = true,
            });
            advancers.for_each(|from| visit(attack(Some(Step { from, to: victim }), victim)));
            if stays {
                visit(attack(None, victim));
            }
        }
    }

    /// The squares of all the pieces on which an attack stands, and of a few others; then of those
    /// on which one may stand but for an own piece in the way.
    #[inline(never)]
    pub(crate) fn standing(&self) -> (SquareSet, SquareSet) {
        let (board, own) = (self.board, self.board.occupied_by(self.side));
        let paired = match self.rules.ambushes_by_reach() {
            true => board.army(self.side).fold([SquareSet::EMPTY; 2], |[once, twice], piece| {
                [once | self.marches(piece), twice | once & self.marches(piece)]
            })[1],
            false => flanked(own),
        };
        let mut clear = paired & board.occupied_by(!self.side) | self.beset.wholly;
        let mut screened = SquareSet::EMPTY;
        for victim in self.hunted {
            let at = board.square(victim);
            for by in self.posted(board.current(victim)) {
                let obstacles = between(board.square(by), at) & board.occupied();
                clear |= SquareSet::of_if(at, obstacles.is_empty());
                screened |= SquareSet::of_if(at, obstacles.meets(own) && !obstacles.has_several());
            }
        }
        (clear, screened)
    }

    /// The squares of the own pieces that alone stand in the way of a strike on `victim`.
    pub(crate) fn screens(&self, victim: Square) -> SquareSet {
        let posted = self.board.at(victim).map(|piece| self.posted(piece)).unwrap_or_default();
        let ways = posted.map(|by| between(self.board.square(by), victim) & self.board.occupied());
        let screens: SquareSet =
            ways.filter(|obstacles| !obstacles.has_several()).flatten().collect();
        screens & self.board.occupied_by(self.side)
    }

    /// Visits each legal move after which the moved piece may attack a victim, with the victim's
    /// square, and whether the attack is already certain.
    #[inline(never)]
    pub(crate) fn each_opening(&self, visit: &mut dyn FnMut(Step, Square, bool)) {
        let Suspects { board, rules, lookup, side, .. } = *self;
        let (army, occupied, all_allies) = (board.army(side), board.occupied(), self.allies());
        // A meeting by reach has its directions too, which the posts leave out.
        let posts_suffice = match rules.description().meeting {
            Meeting::Reach => false,
            Meeting::Distance => true,
        };
        for victim in board.army(!side) {
            let (suspects, at) = (self.close[victim.index()], board.square(victim));
            let allies = all_allies[victim.index()] & army;
            if (suspects | allies).is_empty() && !self.beset.presses(at) {
                continue;
            }
            let victim = board.current(victim);
            let ring = self.beset.posts(rules, at, victim.shape());
            let flanks = if allies.is_empty() { None } else { self.flanks(at) };
            for by in suspects | allies | self.near(ring - occupied) {
                let (by, from) = (self.current(by), board.square(by));
                let (alone, ways) = (lookup.posts(by, victim, at), lookup.ways(by, from));
                let mut posts = alone | ring;
                if allies.contains(by) {
                    posts |= flanks.unwrap_or(lookup.ways(by, at).marches);
                }
                let after_leap = if rules.captures_unasked() { posts } else { ring };
                for to in (posts & ways.marches | after_leap & ways.leaps) - occupied {
                    let others = occupied - SquareSet::of(from);
                    if !between(to, at).meets(others) && !between(from, to).meets(others) {
                        visit(Step { from, to }, at, posts_suffice && alone.contains(to));
                    }
                }
            }
        }
    }

    /// The own pieces that are no farther from some of `squares` than the longest move.
    #[inline(always)]
    fn near(&self, squares: SquareSet) -> PieceSet {
        if squares.is_empty() {
            return PieceSet::EMPTY;
        }
        let area = (0..self.lookup.longest_move).fold(squares, |area, _| around(area));
        (area & self.board.occupied_by(self.side)).filter_map(|at| self.board.at(at)).collect()
    }

    /// By victim, the pieces that may complete an ambush for which one piece is already placed.
    #[inline(always)]
    fn allies(&self) -> [PieceSet; 48] {
        let (board, mut allies) = (self.board, [PieceSet::EMPTY; 48]);
        let enemies = board.occupied_by(!self.side);
        let by_reach = self.rules.ambushes_by_reach();
        let own = board.occupied_by(self.side);
        let helpers = match by_reach {
            true => board.army(self.side),
            false => (around(enemies) & own).filter_map(|at| board.at(at)).collect(),
        };
        for helper in helpers {
            let beside = || around(SquareSet::of(board.square(helper)));
            let victims = enemies & if by_reach { self.marches(helper) } else { beside() };
            for victim in victims.filter_map(|at| board.at(at)) {
                allies[victim.index()] |= self.lookup.partners(self.current(helper), victim);
            }
        }
        allies
    }

    /// Where an ambush needs opposite squares, those that face an own piece across `victim`.
    #[inline(always)]
    fn flanks(&self, victim: Square) -> Option<SquareSet> {
        (!self.rules.ambushes_by_reach()).then(|| {
            let helpers = around(SquareSet::of(victim)) & self.board.occupied_by(self.side);
            let across = |at: Square| {
                victim.shifted((victim.file() - at.file(), victim.rank() - at.rank()), 1)
            };
            helpers.filter_map(across).collect()
        })
    }

    /// The own pieces that stand at the right distance to strike `victim` alone.
    #[inline(always)]
    fn posted(&self, victim: Piece) -> PieceSet {
        let at = self.board.square(victim);
        let is_posted = |&by: &Piece| {
            self.lookup.posts(self.current(by), victim, at).contains(self.board.square(by))
        };
        self.close[victim.index()].filter(is_posted).collect()
    }

    /// Where an own piece could march on an empty board.
    #[inline(always)]
    fn marches(&self, piece: Piece) -> SquareSet {
        self.lookup.ways(self.current(piece), self.board.square(piece)).marches
    }

    /// An own piece with its present numbers.
    #[inline(always)]
    fn current(&self, piece: Piece) -> Piece {
        if piece.index() == self.pyramid.index() { self.pyramid } else { piece }
    }
}
