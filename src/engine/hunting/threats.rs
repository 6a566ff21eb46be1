//! Who can take whom, and in how many moves from where. Built once for each rule set.

use std::array::from_fn;
use std::sync::OnceLock;

use super::cases::{Cases, MOST_CASES};
use super::lines::DIRECTIONS;
use crate::engine::planning::NEVER;
use crate::rithmomachia::bitsets::PieceSet;
use crate::rithmomachia::{Piece, Rules, Square};

/// Stands among the pieces' indices for the edge of the board.
pub(super) const EDGE: u8 = 48;

/// Numbers the squares 16 to a rank, so that a difference names one offset in files and ranks.
#[inline(always)]
pub(super) const fn spread(square: Square) -> i32 {
    (square.index() + (square.index() & !7)) as i32
}

/// The index of a difference of [`spread`] squares.
#[inline(always)]
pub(super) const fn offset(difference: i32) -> usize {
    (difference & 511) as usize
}

/// An attacker's prospects from one offset: a byte for each direction out from the victim.
#[derive(Clone, Copy, Default)]
pub(super) struct Approach {
    /// The empty squares that the victim must have in that direction.
    pub(super) room: u64,
    /// One bit, for the band of moves in which the attacker gets there. Bit 0: at once.
    pub(super) bands: u64,
}

/// A meeting or an assault that the numbers allow.
#[derive(Clone, Copy)]
pub(super) struct Strike {
    pub(super) victim: Piece,
    pub(super) by: Piece,
    /// How far from the victim the attacker must stand.
    pub(super) steps: u8,
    /// How many of [`DIRECTIONS`] serve: four for a meeting, eight for an assault.
    pub(super) directions: u8,
    /// Its table in [`Threats::approaches`].
    pub(super) table: u8,
}

/// An ambush that the numbers allow.
#[derive(Clone, Copy)]
pub(super) struct Ambush {
    pub(super) victim: Piece,
    pub(super) by: [Piece; 2],
}

/// The strikes and ambushes in which one piece has any part, is the victim, or strikes.
#[derive(Clone, Copy, Default)]
pub(super) struct Parts {
    pub(super) strikes: Cases,
    pub(super) ambushes: Cases,
    pub(super) strikes_on: Cases,
    pub(super) ambushes_on: Cases,
    pub(super) strikes_by: Cases,
}

/// What can be affected when a piece's room changes between two lengths.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub(super) strikes: Cases,
    pub(super) ambushes: Cases,
    /// The pieces whose stride lies in the span.
    pub(super) movers: PieceSet,
}

pub(super) struct Threats {
    pub(super) strikes: Vec<Strike>,
    pub(super) ambushes: Vec<Ambush>,
    /// By piece.
    pub(super) parts: [Parts; EDGE as usize + 1],
    /// By 16 times the shorter length plus the longer.
    pub(super) spans: [Span; 256],
    /// By the attacker's offset from the victim.
    pub(super) approaches: Vec<[Approach; 512]>,
    /// How far each piece moves.
    pub(super) strides: [u8; 256],
    /// By square, direction and run of empty squares, the next square. At an edge, the first again.
    pub(super) beyond: [[[Square; 16]; 8]; 128],
    /// By stride and offset.
    flankings: [[u32; 512]; 8],
}

fn journey(stride: u8, files: i8, ranks: i8) -> u8 {
    let (files, ranks) = (files.unsigned_abs(), ranks.unsigned_abs());
    if files % stride == 0 && ranks % stride == 0 { (files + ranks) / stride } else { NEVER }
}

fn flanking(stride: u8, files: i8, ranks: i8) -> u32 {
    u32::from_le_bytes([0, 1, 2, 3].map(|way| {
        match journey(stride, files - DIRECTIONS[way].0, ranks - DIRECTIONS[way].1) {
            0 => 0x80,
            moves => (moves - 1).min(15),
        }
    }))
}

/// Each offset between two squares, with its files and ranks.
fn offsets() -> impl Iterator<Item = (usize, i8, i8)> {
    let index = |files: i8, ranks: i8| offset(i32::from(ranks) * 16 + i32::from(files));
    (-15..=15).flat_map(move |ranks| (-7..=7).map(move |files| (index(files, ranks), files, ranks)))
}

fn approaches(stride: u8, steps: u8, directions: u8) -> [Approach; 512] {
    const BANDS: [u8; 13] = [1, 1, 2, 4, 8, 16, 32, 64, 64, 128, 128, 128, 128];
    let mut table = [Approach::default(); 512];
    for (index, files, ranks) in offsets() {
        let (mut room, mut bands, far) = ([steps; 8], [0; 8], steps as i8);
        let away = files.abs().max(ranks.abs());
        for (way, &(x, y)) in DIRECTIONS.iter().enumerate().take(directions.into()) {
            if (x * far).abs() > 7 {
                continue;
            }
            let moves = journey(stride, files - x * far, ranks - y * far);
            bands[way] = BANDS.get(usize::from(moves)).copied().unwrap_or(0);
            // An attacker that is already on the line does not block itself.
            if (1..=far).contains(&away) && (files, ranks) == (x * away, y * away) {
                room[way] = away as u8 - 1;
            }
        }
        table[index] =
            Approach { room: u64::from_le_bytes(room), bands: u64::from_le_bytes(bands) };
    }
    table
}

impl Threats {
    pub(super) fn of(rules: Rules) -> &'static Threats {
        const SETS: usize = Rules::ALL.len();
        static BUILT: [OnceLock<Box<Threats>>; SETS] = [const { OnceLock::new() }; SETS];
        BUILT[rules.index()].get_or_init(|| Box::new(Threats::new(rules)))
    }

    /// A byte for each side of a victim that `piece` is so far from: the moves, up to 15, until
    /// it reaches that side. The high bit is set if it stands there.
    #[inline(always)]
    pub(super) fn flanking(&self, piece: Piece, offset: usize) -> u32 {
        self.flankings[usize::from(self.strides[piece.index()] & 7)][offset]
    }

    /// The meetings, and the assaults over at most `gap` empty squares.
    pub(super) fn strikes_within(&self, gap: u8) -> Cases {
        let near =
            |(_, strike): &(usize, &Strike)| strike.directions == 4 || strike.steps - 1 <= gap;
        let cases = self.strikes.iter().enumerate().filter(near);
        cases.fold(Cases::NONE, |all, (case, _)| all | Cases::only(case))
    }

    fn new(rules: Rules) -> Threats {
        let beyond = |square: Square| {
            DIRECTIONS
                .map(|way| from_fn(|run| square.shifted(way, run as i8 + 1).unwrap_or(square)))
        };
        let mut threats = Threats {
            strikes: Vec::new(),
            ambushes: Vec::new(),
            parts: [Parts::default(); EDGE as usize + 1],
            spans: [Span::default(); 256],
            approaches: Vec::new(),
            strides: [1; 256],
            beyond: from_fn(|index| beyond(Square::from_index(index as u32))),
            flankings: [[0; 512]; 8],
        };
        for stride in 1..8 {
            for (at, files, ranks) in offsets() {
                threats.flankings[usize::from(stride)][at] = flanking(stride, files, ranks);
            }
        }
        for piece in Piece::all() {
            let stride = rules.distance(piece.shape());
            threats.strides[piece.index()] = stride;
            threats.spans_across(stride).for_each(|span| span.movers |= PieceSet::of(piece));
        }
        for victim in Piece::all() {
            let enemies = || Piece::army(!victim.side());
            for (target, by) in victim.targets().flat_map(|t| enemies().map(move |by| (t, by))) {
                if rules.meets(by, victim, target) {
                    threats.add_strike(victim, by, threats.strides[by.index()], 4);
                }
                if let Some(steps) = rules.assault_steps(by.number(), target) {
                    threats.add_strike(victim, by, steps, 8);
                }
                let completes =
                    |partner: Piece| rules.ambush(by.number(), partner.number(), target).is_some();
                for partner in enemies().filter(|&partner| by < partner && completes(partner)) {
                    threats.add_ambush(Ambush { victim, by: [by, partner] });
                }
            }
        }
        assert!(threats.strikes.len().max(threats.ambushes.len()) <= MOST_CASES);
        threats
    }

    /// The spans from less room than `needed` to enough.
    fn spans_across(&mut self, needed: u8) -> impl Iterator<Item = &mut Span> {
        let spans = self.spans.iter_mut().zip(0..=u8::MAX);
        spans.filter(move |(_, at)| at >> 4 < needed && needed <= at & 15).map(|(span, _)| span)
    }

    fn add_strike(&mut self, victim: Piece, by: Piece, steps: u8, directions: u8) {
        let stride = self.strides[by.index()];
        let alike = |other: &&Strike| {
            (self.strides[other.by.index()], other.steps, other.directions)
                == (stride, steps, directions)
        };
        let table = self.strikes.iter().find(alike).map(|other| other.table).unwrap_or_else(|| {
            self.approaches.push(approaches(stride, steps, directions));
            self.approaches.len() as u8 - 1
        });
        let case = Cases::only(self.strikes.len());
        self.strikes.push(Strike { victim, by, steps, directions, table });
        self.parts[victim.index()].strikes_on |= case;
        [victim, by].iter().for_each(|piece| self.parts[piece.index()].strikes |= case);
        self.parts[by.index()].strikes_by |= case;
        self.spans_across(steps).for_each(|span| span.strikes |= case);
    }

    fn add_ambush(&mut self, ambush: Ambush) {
        let (case, Ambush { victim, by }) = (Cases::only(self.ambushes.len()), ambush);
        self.ambushes.push(ambush);
        self.parts[victim.index()].ambushes_on |= case;
        [victim, by[0], by[1]].iter().for_each(|piece| self.parts[piece.index()].ambushes |= case);
        self.spans_across(1).for_each(|span| span.ambushes |= case);
    }
}
