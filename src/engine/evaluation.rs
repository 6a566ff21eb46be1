//! What a position is worth. The aims are set once, from the position at the root of the search.

use super::hunt::Hunt;
use super::lines::Lines;
use super::node::Node;
use super::plan::Campaign;
use super::progress::effort;
use super::threats::{Threats, offset, spread};
use super::{PRISONER, Settings, Weights};
use crate::rithmomachia::board::Board;
use crate::rithmomachia::piece::pieces;
use crate::rithmomachia::{BySide, Game, Piece, Rules, Shape, Side, Square, Victory};

/// Plain moves in a row after which an advantage starts to fade towards the draw.
const PATIENCE: i32 = 40;

/// Ranks beyond this one, counted from a side's own edge, earn nothing more.
const FRONT: i32 = 7;

/// What a side is after, beyond the captures close at hand.
enum Aim {
    /// Under a common victory, the piece that best repays the journey.
    Quarry(Option<Hunt>),
    Triumph(Box<Campaign>),
}

/// How near one piece is to being taken.
#[derive(Clone, Copy, Default)]
pub(super) struct Danger {
    /// Its share of the score, in 256ths.
    pub(super) score: i32,
    /// The enemies that may be able to attack it at once, other than by siege. Bit 0 is the
    /// first of their army.
    pub(super) hunters: u32,
}

pub(super) struct Evaluation {
    pub(super) rules: Rules,
    pub(super) victory: Victory,
    pub(super) threats: &'static Threats,
    pub(super) weights: Weights,
    /// By piece, what its capture is worth.
    pub(super) worth: [i32; 64],
    /// The longest strike noticed, in steps.
    sight: u8,
    /// By band of moves; the last is for none.
    strike_danger: [i32; 9],
    /// By moves.
    ambush_danger: [i32; 16],
    aims: BySide<Aim>,
}

/// `now` for the first `at_once` entries, then `soon`, dwindling by `decay` 64ths.
fn dwindling<const N: usize>(at_once: usize, now: i32, soon: i32, decay: i32) -> [i32; N] {
    let (mut series, mut next) = ([now; N], soon << 8);
    for entry in &mut series[at_once..] {
        (*entry, next) = (next >> 8, next * decay / 64);
    }
    series[N - 1] = 0;
    series
}

impl Evaluation {
    pub(super) fn new(game: &Game, settings: &Settings) -> Evaluation {
        let w = settings.weights;
        let mut evaluation = Evaluation {
            rules: game.rules(),
            victory: game.victory(),
            threats: Threats::of(game.rules()),
            weights: w,
            worth: [0; 64],
            // A meeting is never overlooked, and the longest is of four steps.
            sight: settings.sight.saturating_add(1).max(4),
            strike_danger: dwindling(1, w.strike_now, w.strike_soon, w.strike_decay),
            ambush_danger: dwindling(2, w.ambush_now, w.ambush_soon, w.ambush_decay),
            aims: BySide::from_fn(|_| Aim::Quarry(None)),
        };
        evaluation.aims = BySide::from_fn(|side| evaluation.take_aim(&game.position().board, side));
        evaluation
    }

    fn take_aim(&mut self, board: &Board, side: Side) -> Aim {
        let (prisoners, at_large) = (board.prisoners(side), board.army(!side));
        let hunt = |victim| Hunt::best(board, self.threats, self.sight, victim);
        let hunts: Vec<Hunt> = pieces(at_large).map(hunt).collect();
        if self.victory.is_proper() {
            let campaign =
                Campaign::new(board, self.victory, side, &hunts, self.threats, &self.weights);
            for victim in pieces(at_large) {
                let gain = campaign.gains[victim.index()].min(2 * PRISONER);
                self.worth[victim.index()] = self.weights.spare_prisoner + gain;
            }
            return Aim::Triumph(Box::new(campaign));
        }
        let now = self.holdings(prisoners, at_large);
        for victim in pieces(at_large) {
            let then = self.holdings(prisoners | victim.bit(), at_large & !victim.bit());
            self.worth[victim.index()] = (then - now).min(3 * PRISONER);
        }
        let need = |hunt: &Hunt| self.worth[hunt.victim.index()] - self.weights.prisoner;
        Aim::Quarry(hunts.into_iter().max_by_key(|hunt| 256 * need(hunt) / (hunt.moves + 4)))
    }

    /// The score for holding `prisoners`, with the rest of the enemy `at_large`.
    pub(super) fn holdings(&self, prisoners: u64, at_large: u64) -> i32 {
        let count = prisoners.count_ones() as i32;
        match self.victory.is_proper() {
            true => count * self.weights.spare_prisoner,
            false => {
                let effort = effort(self.victory, prisoners, at_large, &self.weights);
                count * self.weights.prisoner + self.nearness(effort)
            }
        }
    }

    /// The last steps to a victory count for more than the first.
    fn nearness(&self, effort: i32) -> i32 {
        self.weights.closing * PRISONER / (effort + PRISONER) - effort
    }

    /// The score, in 256ths, for a piece's having come as far as `square`.
    #[inline(always)]
    pub(super) fn advance(&self, piece: Piece, square: Square) -> i32 {
        let rank = i32::from(square.rank());
        let ranks = if piece.side() == Side::Even { rank } else { 15 - rank };
        let weight = match piece.shape() {
            Shape::Circle => self.weights.circle_advance,
            _ => self.weights.other_advance,
        };
        32 * weight * ranks.min(FRONT)
    }

    /// Counts the moves in which each enemy could take `victim`, along the lines open to it.
    #[inline(always)]
    pub(super) fn danger(&self, board: &Board, lines: &Lines, victim: Piece) -> Danger {
        const HIGH_BITS: u64 = 0x8080_8080_8080_8080;
        let (threats, square) = (self.threats, board.square(victim));
        let (at, runs) = (spread(square), lines.runs(square));
        let room = runs.iter().rev().fold(0, |room, &run| room << 8 | u64::from(run)) | HIGH_BITS;
        let (mut greatest, mut total, mut hunters) = (0, 0, 0_u64);

        for strike in &threats.strikes[victim.index()] {
            if strike.steps > self.sight {
                break;
            }
            let from = offset(spread(board.square(strike.by)) - at);
            let approach = threats.approaches[usize::from(strike.table)][from];
            // All eight directions at once: a byte keeps its high bit if it has room enough.
            let open = ((room - approach.room) & HIGH_BITS) >> 7;
            let mut bands = approach.bands & (open * (255 * u64::from(board.has(strike.by))));
            bands |= bands >> 32;
            bands |= bands >> 16;
            bands |= bands >> 8;
            let danger = self.strike_danger[(bands as u32 | 256).trailing_zeros() as usize];
            (greatest, total) = (greatest.max(danger), total + danger);
            hunters |= (bands & 1) << strike.by.index();
        }

        for &[first, second] in &threats.ambushes[victim.index()] {
            if !board.has(first) || !board.has(second) {
                continue;
            }
            let from = [first, second].map(|piece| spread(board.square(piece)));
            let free = |way: usize, flank: i32| runs[way] > 0 || from.contains(&flank);
            // To reach a flank is as good as to stand on it.
            let moves = |piece, difference| (threats.moves(piece, difference) - 1).max(0);
            let mut fewest = 15;
            for (way, step) in [(0, 1), (2, 16)] {
                let (near, far) = (at + step, at - step);
                if free(way, near) && free(way + 1, far) {
                    fewest = fewest
                        .min(moves(first, near - from[0]) + moves(second, far - from[1]))
                        .min(moves(first, far - from[0]) + moves(second, near - from[1]));
                }
            }
            let danger = self.ambush_danger[fewest as usize & 15];
            (greatest, total) = (greatest.max(danger), total + danger);
            hunters |= u64::from(fewest <= 1) * (first.bit() | second.bit());
        }

        let stride = u32::from(threats.strides[victim.index()]);
        let stuck = runs[0].max(runs[1]).max(runs[2]).max(runs[3]) < stride;
        let danger = 64 * greatest + self.weights.crowd * (total - greatest);
        let danger = (danger * (64 + i32::from(stuck) * self.weights.stuck)) >> 12;
        let hunters = (hunters | hunters >> 24) as u32 & 0xff_ffff;
        Danger { score: danger * self.worth[victim.index()], hunters }
    }

    /// The score for the side to play.
    #[inline]
    pub(super) fn score(&self, node: &Node) -> i32 {
        let (board, side) = (&node.position.board, node.position.to_play());
        let standing = |side: Side| {
            let aim = match &self.aims[side] {
                Aim::Quarry(Some(hunt)) if board.has(hunt.victim) => {
                    (hunt.moves - hunt.moves_left(board, self.threats)) * self.weights.chase / 8
                }
                Aim::Quarry(Some(hunt)) => hunt.moves * self.weights.chase / 8,
                Aim::Quarry(None) => 0,
                Aim::Triumph(campaign) => {
                    self.nearness(campaign.effort(board, self.threats, &self.weights))
                }
            };
            node.holdings[side] + (node.pressure[side] >> 8) + aim
        };
        let attacked = node.attacked & board.army(side);
        let forked = attacked & attacked.wrapping_sub(1) != 0;
        let score = standing(side) - standing(!side) + self.weights.tempo
            - i32::from(forked) * self.weights.fork;
        score * (128 - (i32::from(node.quiet) - PATIENCE).max(0)) / 128
    }
}
