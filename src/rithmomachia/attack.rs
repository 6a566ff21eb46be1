//! The fast path under rules with ransom: what a piece would take from a square.

use std::ops::BitOrAssign;
use std::sync::OnceLock;

use super::bitsets::{PieceSet, SquareSet};
use super::board::Board;
use super::geometry::{Line, STRAIGHT, destinations, neighbours};
use super::{Piece, Rules, Side, Square, Step, Turn};

/// What one piece, or several, can do to the enemy.
#[derive(Clone, Copy, Default)]
pub(crate) struct Attacks {
    /// The pieces that fall outright.
    pub(crate) victims: PieceSet,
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
    /// Bit n: an assault from n steps away. Bit 0: a meeting.
    ranges: [u16; 2],
    /// The friends that complete an ambush.
    partners: [PieceSet; 2],
}

struct Relations {
    /// The enemies that each piece can meet or assault.
    prey: [PieceSet; 48],
    /// By attacker and victim.
    between: Vec<[Relation; 48]>,
}

impl Relations {
    #[inline]
    fn of(rules: Rules) -> &'static Relations {
        const SETS: usize = Rules::ALL.len();
        static BUILT: [OnceLock<Relations>; SETS] = [const { OnceLock::new() }; SETS];
        BUILT[rules.index()].get_or_init(|| Relations::new(rules))
    }

    fn new(rules: Rules) -> Relations {
        let between = vec![[Relation::default(); 48]; 48];
        let mut known = Relations { prey: [PieceSet::EMPTY; 48], between };
        for piece in Piece::all() {
            for victim in Piece::army(!piece.side()) {
                let relation = &mut known.between[piece.index()][victim.index()];
                for target in victim.targets() {
                    let kind = usize::from(!victim.falls_to(target));
                    let assault = rules.assault_steps(piece.number(), target);
                    relation.ranges[kind] |= u16::from(rules.meets(piece, victim, target))
                        | assault.map_or(0, |steps| 1 << steps);
                    let completes = |&partner: &Piece| {
                        partner != piece
                            && rules.ambush(piece.number(), partner.number(), target).is_some()
                    };
                    relation.partners[kind] |=
                        Piece::army(piece.side()).filter(completes).collect();
                }
                known.prey[piece.index()] |= PieceSet::of_if(victim, relation.ranges != [0; 2]);
            }
        }
        known
    }
}

impl Board {
    /// Adds every turn of `side` but a triumph, while no demand is open.
    pub(super) fn push_turns_with_ransom(&self, rules: Rules, side: Side, turns: &mut Vec<Turn>) {
        let mut standing = Attacks::default();
        for piece in self.army(side) {
            let from = self.square(piece);
            standing |= self.attacks(rules, piece, from);
            for to in destinations(from, rules.distance(piece.shape()), self.occupied()) {
                let step = Step { from, to };
                turns.push(Turn::Move(step));
                self.push_attacks(side, Some(step), self.attacks(rules, piece, to), turns);
            }
        }
        self.push_attacks(side, None, standing, turns);
    }

    /// The attacks that `piece` takes part in once it stands on `at`.
    pub(crate) fn attacks(&self, rules: Rules, piece: Piece, at: Square) -> Attacks {
        let (side, known, here) = (piece.origin(), Relations::of(rules), SquareSet::of(at));
        let relations = &known.between[piece.index()];
        let friends = (self.occupied_by(side) - SquareSet::of(self.square(piece))) | here;
        let enemies = self.occupied_by(!side);
        let occupied = friends | enemies;
        let distance = rules.distance(piece.shape());
        let mut hit = [PieceSet::EMPTY; 2];

        for victim in known.prey[piece.index()] & self.army(!side) {
            let Some(line) = Line::joining(at, self.square(victim)) else { continue };
            let meets = line.steps == distance && line.is_straight();
            let range = 1 << line.steps | u16::from(meets);
            for (kind, needed) in relations[victim.index()].ranges.into_iter().enumerate() {
                if range & needed != 0 && line.first_obstacle(occupied).is_none() {
                    hit[kind] |= PieceSet::of(victim);
                }
            }
        }

        let had = here | destinations(at, distance, occupied);
        for square in neighbours(had) & enemies {
            let Some(victim) = self.at(square) else { continue };
            let around = neighbours(SquareSet::of(square));
            if around.meets(here) && (around & friends).len() == 4 {
                hit[0] |= PieceSet::of(victim);
            }
            for direction in STRAIGHT {
                let flanks = square.shifted(direction, 1).zip(square.shifted(direction, -1));
                let Some((_, far)) = flanks.filter(|&(near, _)| had.contains(near)) else {
                    continue;
                };
                for (kind, partners) in relations[victim.index()].partners.into_iter().enumerate() {
                    for partner in partners & self.army(side) {
                        let from = self.square(partner);
                        let reach = destinations(from, rules.distance(partner.shape()), occupied);
                        if from == far || reach.contains(far) {
                            hit[kind] |= PieceSet::of(victim);
                        }
                    }
                }
            }
        }
        Attacks { victims: hit[0], layer: !hit[1].is_empty() }
    }

    /// Adds the captures and demands that `attacks` give to `side`.
    #[inline]
    pub(crate) fn push_attacks(
        &self,
        side: Side,
        step: Option<Step>,
        attacks: Attacks,
        turns: &mut Vec<Turn>,
    ) {
        let mut victims = attacks.victims;
        if attacks.layer {
            let pyramid = Piece::pyramid(!side);
            let (victim, ransoms) = (self.square(pyramid), self.ransoms(!side));
            victims |= PieceSet::of_if(pyramid, ransoms.is_empty());
            turns.extend(ransoms.map(|named| Turn::Attack { step, victim, ransom: Some(named) }));
        }
        let capture = |piece| Turn::Attack { step, victim: self.square(piece), ransom: None };
        turns.extend(victims.map(capture));
    }
}
