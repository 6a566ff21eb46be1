//! Who can take whom, and in how many moves from where. Built once for each rule set.

use std::sync::OnceLock;

use super::lines::DIRECTIONS;
use crate::rithmomachia::{Piece, Rules, Side, Square};

/// More moves than any journey takes.
pub(super) const NEVER: u8 = 40;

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

/// A meeting or an assault.
#[derive(Clone, Copy)]
pub(super) struct Strike {
    pub(super) by: Piece,
    /// How far from the victim the attacker must stand.
    pub(super) steps: u8,
    /// How many of [`DIRECTIONS`] serve: four for a meeting, eight for an assault.
    pub(super) directions: u8,
    /// Its table in [`Threats::approaches`].
    pub(super) table: u8,
}

pub(super) struct Threats {
    /// By victim, shortest first.
    pub(super) strikes: [Vec<Strike>; 48],
    /// By victim.
    pub(super) ambushes: [Vec<[Piece; 2]>; 48],
    /// By attacker, the mask of the pieces that it can help to take other than by siege.
    pub(super) prey: [u64; 64],
    /// The mask of the pieces whose danger can depend on a square beyond so many empty ones.
    pub(super) watchers: [u64; 16],
    /// By the attacker's offset from the victim.
    pub(super) approaches: Vec<[Approach; 512]>,
    /// How far each piece moves.
    pub(super) strides: [u8; 64],
    /// By stride and offset, the moves that a journey takes on an empty board.
    journeys: [[u8; 512]; 8],
}

fn journey(stride: u8, files: i8, ranks: i8) -> u8 {
    let (files, ranks) = (files.unsigned_abs(), ranks.unsigned_abs());
    if files % stride == 0 && ranks % stride == 0 { (files + ranks) / stride } else { NEVER }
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
        static BUILT: [OnceLock<Threats>; Rules::ALL.len()] =
            [const { OnceLock::new() }; Rules::ALL.len()];
        let index = Rules::ALL.iter().position(|&known| known == rules).unwrap_or_default();
        BUILT[index].get_or_init(|| Threats::new(rules))
    }

    /// The moves that `piece` needs on an empty board to cover a difference of [`spread`] squares.
    #[inline(always)]
    pub(super) fn moves(&self, piece: Piece, difference: i32) -> i32 {
        let stride = self.strides[piece.index() & 63];
        self.journeys[usize::from(stride & 7)][offset(difference)].into()
    }

    fn new(rules: Rules) -> Threats {
        let mut threats = Threats {
            strikes: std::array::from_fn(|_| Vec::new()),
            ambushes: std::array::from_fn(|_| Vec::new()),
            prey: [0; 64],
            watchers: [0; 16],
            approaches: Vec::new(),
            strides: [1; 64],
            journeys: [[NEVER; 512]; 8],
        };
        for (stride, journeys) in (0..).zip(&mut threats.journeys).skip(1) {
            offsets().for_each(|(at, files, ranks)| journeys[at] = journey(stride, files, ranks));
        }
        let mut kinds = Vec::new();
        for victim in Side::ALL.into_iter().flat_map(Piece::army) {
            threats.strides[victim.index()] = rules.distance(victim.shape());
            threats.watchers[0] |= victim.bit();
            for (target, by) in
                victim.targets().flat_map(|t| Piece::army(!victim.side()).map(move |by| (t, by)))
            {
                let stride = rules.distance(by.shape());
                match (target % by.number(), target / by.number()) {
                    (0, 1) => threats.add_strike(victim, by, (stride, stride, 4), &mut kinds),
                    (0, gap @ 2..=14) => {
                        threats.add_strike(victim, by, (stride, gap as u8 + 1, 8), &mut kinds);
                    }
                    _ => {}
                }
                for partner in Piece::army(by.side()) {
                    if by < partner && by.number() + partner.number() == target {
                        threats.ambushes[victim.index()].push([by, partner]);
                        threats.prey[by.index()] |= victim.bit();
                        threats.prey[partner.index()] |= victim.bit();
                    }
                }
            }
        }
        threats
    }

    /// Strikes of one `kind` (stride, steps and directions) share a table.
    fn add_strike(
        &mut self,
        victim: Piece,
        by: Piece,
        kind: (u8, u8, u8),
        kinds: &mut Vec<(u8, u8, u8)>,
    ) {
        let (stride, steps, directions) = kind;
        let table = kinds.iter().position(|&known| known == kind).unwrap_or_else(|| {
            kinds.push(kind);
            self.approaches.push(approaches(stride, steps, directions));
            kinds.len() - 1
        });
        let strikes = &mut self.strikes[victim.index()];
        let place = strikes.partition_point(|other| other.steps <= steps);
        strikes.insert(place, Strike { by, steps, directions, table: table as u8 });
        self.prey[by.index()] |= victim.bit();
        self.watchers[..steps.into()].iter_mut().for_each(|mask| *mask |= victim.bit());
    }
}
