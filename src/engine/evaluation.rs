//! What a position is worth. The aims are set once, from the position at the root of the search.

use super::cases::Cases;
use super::dangers::{IMMINENT, REMOTE};
use super::hunt::Hunt;
use super::node::Node;
use super::plan::Campaign;
use super::progress::effort;
use super::score::FORCED;
use super::threats::Threats;
use super::{PRISONER, Settings, Weights};
use crate::rithmomachia::board::Board;
use crate::rithmomachia::piece::pieces;
use crate::rithmomachia::{BySide, Game, Piece, Rules, Shape, Side, Square, Step, Victory};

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

pub(super) struct Evaluation {
    pub(super) rules: Rules,
    pub(super) victory: Victory,
    pub(super) threats: &'static Threats,
    pub(super) weights: Weights,
    /// By piece, what its capture is worth.
    pub(super) worth: [i32; 64],
    /// The strikes that are not overlooked.
    pub(super) noticed: Cases,
    /// By grade, in 256ths of the victim's worth.
    pub(super) strike_danger: [u32; 16],
    pub(super) ambush_danger: [u32; 16],
    /// By the sum of a victim's dangers, what they come to: it can be taken only once.
    saturation: [u8; 256],
    /// By a victim's ways out, in 64ths.
    confinement: [i32; 8],
    aims: BySide<Aim>,
}

/// By grade: `now`, then `soon`, dwindling by `decay` 64ths.
fn dwindling(now: i32, soon: i32, decay: i32) -> [u32; 16] {
    let (mut series, mut next) = ([0; 16], soon << 8);
    series[0] = now as u32 + IMMINENT;
    for entry in &mut series[1..REMOTE.into()] {
        (*entry, next) = (next as u32 >> 8, next * decay.min(64) / 64);
    }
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
            noticed: Cases::NONE,
            strike_danger: dwindling(w.strike_now, w.strike_soon, w.strike_decay),
            ambush_danger: dwindling(w.ambush_now, w.ambush_soon, w.ambush_decay),
            saturation: std::array::from_fn(|sum| {
                (sum as i32 * w.ceiling / (sum as i32 + w.ceiling + 1)) as u8
            }),
            confinement: std::array::from_fn(|exits| 64 + (w.stuck >> exits)),
            aims: BySide::from_fn(|_| Aim::Quarry(None)),
        };
        for (case, strike) in evaluation.threats.strikes.iter().enumerate() {
            if strike.directions == 4 || strike.steps - 1 <= settings.sight {
                evaluation.noticed |= Cases::only(case);
            }
        }
        evaluation.aims = BySide::from_fn(|side| evaluation.take_aim(&game.position().board, side));
        evaluation
    }

    fn take_aim(&mut self, board: &Board, side: Side) -> Aim {
        let (prisoners, at_large) = (board.prisoners(side), board.army(!side));
        let hunt = |victim| Hunt::best(board, self.threats, self.noticed, victim);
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

    /// The score, in 16ths, for a piece's having come as far as `square`.
    #[inline(always)]
    pub(super) fn advance(&self, piece: Piece, square: Square) -> i32 {
        let rank = i32::from(square.rank());
        let ranks = if piece.side() == Side::Even { rank } else { 15 - rank };
        let weight = match piece.shape() {
            Shape::Circle => self.weights.circle_advance,
            _ => self.weights.other_advance,
        };
        2 * weight * ranks.min(FRONT)
    }

    /// The score, in 16ths, for the `sum` of the dangers to a piece that has so many `exits`.
    #[inline(always)]
    pub(super) fn danger(&self, victim: Piece, sum: u32, exits: u32) -> i16 {
        let share = i32::from(self.saturation[sum.min(255) as usize]);
        let score = share * self.confinement[exits as usize & 7] * self.worth[victim.index() & 63];
        (score >> 10) as i16
    }

    /// The score for a side's progress with its aim.
    pub(super) fn aim(&self, board: &Board, side: Side) -> i32 {
        match &self.aims[side] {
            Aim::Quarry(Some(hunt)) if board.has(hunt.victim) => {
                (hunt.moves - hunt.moves_left(board, self.threats)) * self.weights.chase / 8
            }
            Aim::Quarry(Some(hunt)) => hunt.moves * self.weights.chase / 8,
            Aim::Quarry(None) => 0,
            Aim::Triumph(campaign) => {
                self.nearness(campaign.effort(board, self.threats, &self.weights))
            }
        }
    }

    /// Whether a move can change the score for the [`aim`](Evaluation::aim) of `side`.
    #[inline(always)]
    pub(super) fn bears_on_aim(&self, side: Side, piece: Piece, step: Step) -> bool {
        match &self.aims[side] {
            Aim::Quarry(hunt) => hunt.is_some_and(|hunt| hunt.cast & piece.bit() != 0),
            Aim::Triumph(campaign) => campaign.depends_on(piece, step),
        }
    }

    /// The score for the side to play.
    #[inline]
    pub(super) fn score(&self, node: &Node) -> i32 {
        let side = node.position.to_play();
        let standing = |side: Side| {
            let position = (node.dangers.pressure[side] + node.advance[side]) >> 4;
            node.holdings[side] + node.aim[side] + position
        };
        let attacked = node.attacked(side);
        let forked = attacked & attacked.wrapping_sub(1) != 0;
        let score = standing(side) - standing(!side) + self.weights.tempo
            - i32::from(forked) * self.weights.fork;
        let score = score.clamp(-FORCED / 2, FORCED / 2);
        score * (128 - (i32::from(node.quiet) - PATIENCE).max(0)) / 128
    }
}
