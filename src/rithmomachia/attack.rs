//! The fast path: what a piece would take from a square. `capture` explains the same for people.

use std::ops::BitOrAssign;
use std::sync::LazyLock;

use super::board::Board;
use super::geometry::{LONGEST_GAP, Line, STRAIGHT, destinations, neighbours, squares};
use super::piece::pieces;
use super::{Piece, Position, Rules, Square, Step, Turn};

/// What one piece, or several, can do to the enemy.
#[derive(Clone, Copy, Default)]
pub(crate) struct Attacks {
    /// The mask of the pieces that fall outright.
    pub(crate) victims: u64,
    /// An upper layer of the pyramid is struck.
    pub(crate) layer: bool,
}

impl BitOrAssign for Attacks {
    fn bitor_assign(&mut self, other: Attacks) {
        self.victims |= other.victims;
        self.layer |= other.layer;
    }
}

/// How one piece's number bears on another's: outright at index 0, on an upper layer at 1.
#[derive(Clone, Copy, Default)]
struct Relation {
    /// Bit n: an assault over n empty squares. Bit 1: a meeting.
    gaps: [u16; 2],
    /// The masks of the friends that complete an ambush.
    partners: [u64; 2],
}

struct Arithmetic {
    /// The mask of the enemies that each piece can meet or assault.
    prey: [u64; 48],
    relations: Vec<[Relation; 48]>,
}

static ARITHMETIC: LazyLock<Arithmetic> = LazyLock::new(|| {
    let mut table = Arithmetic { prey: [0; 48], relations: vec![[Relation::default(); 48]; 48] };
    for piece in Piece::all() {
        for victim in Piece::army(!piece.side()) {
            let relation = &mut table.relations[piece.index()][victim.index()];
            for target in victim.targets() {
                let kind = usize::from(!victim.falls_to(target));
                if target % piece.number() == 0 && target / piece.number() <= LONGEST_GAP {
                    relation.gaps[kind] |= 1 << (target / piece.number());
                    table.prey[piece.index()] |= victim.bit();
                }
                for partner in Piece::army(piece.side()) {
                    if partner != piece && piece.number() + partner.number() == target {
                        relation.partners[kind] |= partner.bit();
                    }
                }
            }
        }
    }
    table
});

impl Board {
    /// The attacks that `piece` takes part in once it stands on `at`.
    pub(crate) fn attacks(&self, rules: Rules, piece: Piece, at: Square) -> Attacks {
        let (side, table) = (piece.side(), &*ARITHMETIC);
        let relations = &table.relations[piece.index()];
        let friends = self.occupied_by(side) & !self.square(piece).bit() | at.bit();
        let enemies = self.occupied_by(!side);
        let occupied = friends | enemies;
        let distance = rules.distance(piece.shape());
        let mut hit = [0; 2];

        for victim in pieces(table.prey[piece.index()] & self.army(!side)) {
            let Some(line) = Line::joining(at, self.square(victim)) else { continue };
            let meets = line.steps == distance && line.is_straight();
            let gaps = (1 << (line.steps - 1)) & !3 | u16::from(meets) << 1;
            for (kind, needed) in relations[victim.index()].gaps.into_iter().enumerate() {
                if gaps & needed != 0 && line.first_obstacle(occupied).is_none() {
                    hit[kind] |= victim.bit();
                }
            }
        }

        let had = at.bit() | destinations(at, distance, occupied);
        for square in squares(neighbours(had) & enemies) {
            let Some(victim) = self.at(square) else { continue };
            let around = neighbours(square.bit());
            if around & at.bit() != 0 && (around & friends).count_ones() == 4 {
                hit[0] |= victim.bit();
            }
            for direction in STRAIGHT {
                let flanks = square.shifted(direction, 1).zip(square.shifted(direction, -1));
                let Some((_, far)) = flanks.filter(|(near, _)| had & near.bit() != 0) else {
                    continue;
                };
                for (kind, partners) in relations[victim.index()].partners.into_iter().enumerate() {
                    for partner in pieces(partners & self.army(side)) {
                        let from = self.square(partner);
                        let reach = destinations(from, rules.distance(partner.shape()), occupied);
                        if (from.bit() | reach) & far.bit() != 0 {
                            hit[kind] |= victim.bit();
                        }
                    }
                }
            }
        }
        Attacks { victims: hit[0], layer: hit[1] != 0 }
    }
}

impl Position {
    pub(crate) fn push_attacks(&self, step: Option<Step>, attacks: Attacks, turns: &mut Vec<Turn>) {
        let mut victims = attacks.victims;
        if attacks.layer {
            let pyramid = Piece::pyramid(!self.to_play);
            let (victim, ransoms) = (self.board.square(pyramid), self.ransoms(!self.to_play));
            if ransoms == 0 {
                victims |= pyramid.bit();
            }
            let demand = |named| Turn::Attack { step, victim, ransom: Some(named) };
            turns.extend(squares(ransoms).map(demand));
        }
        let capture = |piece| Turn::Attack { step, victim: self.board.square(piece), ransom: None };
        turns.extend(pieces(victims).map(capture));
    }
}
