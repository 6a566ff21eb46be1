//! What a position is worth. The aims are set once, from the position at the root of the search.

use super::cases::Cases;
use super::dangers::{IMMINENT, REMOTE};
use super::ground::Ground;
use super::hunt::{OUT_OF_REACH, Terrain};
use super::node::Node;
use super::plan::Campaign;
use super::progress::effort;
use super::score::FORCED;
use super::threats::Threats;
use super::{PRISONER, Settings, Weights};
use crate::rithmomachia::board::Board;
use crate::rithmomachia::piece::pieces;
use crate::rithmomachia::{BySide, Game, Piece, Rules, Side, Step, Victory};

/// Plain moves in a row after which a capture is wanted for its own sake.
const HUNGRY_AFTER: i32 = 20;

/// Plain moves in a row after which an advantage starts to fade towards the draw.
const FADING_AFTER: i32 = 40;

/// How one side values its gains.
#[derive(Default)]
struct Outlook {
    /// In 16ths, how much its threats count. The side that is thinking likes to attack.
    zeal: i32,
    /// What any capture is worth, beyond its use, for putting off the draw.
    hunger: i32,
    /// The mask of its prisoners at the root.
    held: u64,
    /// The effort of taking a piece of one, two and three digits.
    efforts: [i32; 3],
    /// Under a proper victory.
    campaign: Option<Campaign>,
}

pub(super) struct Evaluation {
    pub(super) rules: Rules,
    pub(super) victory: Victory,
    pub(super) threats: &'static Threats,
    pub(super) weights: Weights,
    /// By piece, what its capture is worth.
    pub(super) worth: [i32; 64],
    /// The attacks that are not overlooked.
    pub(super) noticed_strikes: Cases,
    pub(super) noticed_ambushes: Cases,
    /// By grade, in 256ths of the victim's worth.
    pub(super) strike_danger: [u32; 16],
    pub(super) ambush_danger: [u32; 16],
    pub(super) ground: Ground,
    /// By the sum of a victim's dangers, what they come to: it can be taken only once.
    saturation: [u8; 256],
    /// By a victim's ways out, in 64ths.
    confinement: [i32; 8],
    outlooks: BySide<Outlook>,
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
        let (w, threats) = (settings.weights, Threats::of(game.rules()));
        let mut evaluation = Evaluation {
            rules: game.rules(),
            victory: game.victory(),
            threats,
            weights: w,
            worth: [0; 64],
            noticed_strikes: threats.strikes_within(settings.sight),
            noticed_ambushes: Cases::ALL,
            strike_danger: dwindling(w.strike_now, w.strike_soon, w.strike_decay),
            ambush_danger: dwindling(w.ambush_now, w.ambush_soon, w.ambush_decay),
            ground: Ground::new(&w),
            saturation: std::array::from_fn(|sum| {
                (sum as i32 * w.ceiling / (sum as i32 + w.ceiling + 1)) as u8
            }),
            confinement: std::array::from_fn(|exits| 64 + (w.stuck >> exits)),
            outlooks: BySide::default(),
        };
        if settings.lapses_in(game) {
            for piece in Piece::army(game.position().to_play()) {
                let parts = &threats.parts[piece.index()];
                evaluation.noticed_strikes = evaluation.noticed_strikes & !parts.strikes_on;
                evaluation.noticed_ambushes = evaluation.noticed_ambushes & !parts.ambushes_on;
            }
        }
        let terrain = Terrain::new(&game.position().board, threats);
        Side::ALL.into_iter().for_each(|side| evaluation.take_aim(game, &terrain, side));
        evaluation
    }

    /// Sets a side's outlook, what each enemy is worth to it, and if it is thinking, its orders.
    fn take_aim(&mut self, game: &Game, terrain: &Terrain, side: Side) {
        let (board, w, idle) = (terrain.board, self.weights, game.quiet_turns() as i32);
        let (held, at_large) = (board.prisoners(side), board.army(!side));
        let thinks = side == game.position().to_play();
        let mut hunts = Vec::new();
        pieces(at_large)
            .for_each(|victim| terrain.push_hunts(victim, self.noticed_strikes, &mut hunts));

        let effort = |digits| {
            let class = hunts.iter().filter(|hunt| hunt.victim.digits() == digits);
            let moves = class.map(|hunt| hunt.moves).min().unwrap_or(OUT_OF_REACH);
            w.capture + self.victory.figures()[2].map_or(0, |_| w.scarcity * moves)
        };
        let campaign = || Campaign::new(terrain, self.victory, side, &hunts, &w);
        self.outlooks[side] = Outlook {
            zeal: 16 + i32::from(thinks) * w.zeal,
            hunger: i32::from(thinks) * w.hunger * (idle - HUNGRY_AFTER).max(0) / 4,
            held,
            efforts: [1, 2, 3].map(effort),
            campaign: self.victory.is_proper().then(campaign),
        };

        let now = self.holdings(side, held, at_large);
        for victim in pieces(at_large) {
            let then = self.holdings(side, held | victim.bit(), at_large & !victim.bit());
            let campaign = self.outlooks[side].campaign.as_ref();
            let gain = campaign.map_or(0, |campaign| campaign.gains[victim.index()]);
            self.worth[victim.index()] = (then - now + gain).clamp(0, 3 * PRISONER);
        }
        if thinks {
            let spare = if self.victory.is_proper() { w.spare_prisoner } else { w.prisoner };
            let need = |victim: Piece| self.worth[victim.index()] - spare * 3 / 4;
            self.ground.send_out(&mut hunts, need, idle, terrain, &w);
        }
    }

    /// The score of `side` for holding `prisoners`, with the rest of the enemy `at_large`.
    pub(super) fn holdings(&self, side: Side, prisoners: u64, at_large: u64) -> i32 {
        let (outlook, count) = (&self.outlooks[side], prisoners.count_ones() as i32);
        let fresh = i32::from(prisoners != outlook.held) * outlook.hunger;
        if self.victory.is_proper() {
            return fresh + count * self.weights.spare_prisoner;
        }
        let effort = effort(self.victory, prisoners, at_large, outlook.efforts, &self.weights);
        fresh + count * self.weights.prisoner + self.nearness(effort)
    }

    /// The last steps to a victory count for more than the first.
    fn nearness(&self, effort: i32) -> i32 {
        self.weights.closing * PRISONER / (effort + PRISONER) - effort
    }

    /// The score, in 16ths, for the `sum` of the dangers to a piece that has so many `exits`.
    #[inline(always)]
    pub(super) fn danger(&self, victim: Piece, sum: u32, exits: u32) -> i16 {
        let share = i32::from(self.saturation[sum.min(255) as usize]);
        let score = share * self.confinement[exits as usize & 7] * self.worth[victim.index() & 63];
        (score >> 10) as i16
    }

    /// The score for how near a side is to a triumph.
    pub(super) fn march(&self, board: &Board, side: Side) -> i32 {
        let campaign = self.outlooks[side].campaign.as_ref();
        campaign.map_or(0, |plans| self.nearness(plans.effort(board, self.threats, &self.weights)))
    }

    /// Whether a move can change the score for the [`march`](Evaluation::march) of `side`.
    #[inline(always)]
    pub(super) fn bears_on_march(&self, side: Side, piece: Piece, step: Step) -> bool {
        self.outlooks[side].campaign.as_ref().is_some_and(|plans| plans.depends_on(piece, step))
    }

    /// The score for the side to play.
    #[inline]
    pub(super) fn score(&self, node: &Node) -> i32 {
        let side = node.position.to_play();
        let standing = |side: Side| {
            let threats = (node.dangers.pressure[side] * self.outlooks[side].zeal) >> 4;
            node.holdings[side] + node.march[side] + ((threats + node.ground[side]) >> 4)
        };
        let attacked = node.attacked(side);
        let forked = attacked & attacked.wrapping_sub(1) != 0;
        let score = standing(side) - standing(!side) + self.weights.tempo
            - i32::from(forked) * self.weights.fork;
        let score = score.clamp(-FORCED / 2, FORCED / 2);
        score * (128 - (i32::from(node.quiet) - FADING_AFTER).max(0)) / 128
    }
}
