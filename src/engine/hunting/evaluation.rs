//! What a position is worth. The aims are set once, from the position at the root of the search.

use super::cases::{Cases, IMMINENT, REMOTE};
use super::threats::Threats;
use crate::engine::planning::{Campaign, Ground, Hunt, OUT_OF_REACH, Terrain};
use crate::engine::progress::{dwindling, effort, hunger, nearness};
use crate::engine::weights::Tuning;
use crate::engine::{PRISONER, Settings};
use crate::rithmomachia::bitsets::PieceSet;
use crate::rithmomachia::{BySide, Game, Piece, Rules, Side, Victory};

/// How one side values its gains.
#[derive(Default)]
struct Outlook {
    /// In 16ths, how much its threats count. The side that is thinking likes to attack.
    zeal: i32,
    /// What any capture is worth, beyond its use, for putting off the draw.
    hunger: i32,
    /// Its prisoners at the root.
    held: PieceSet,
    /// The effort of taking a piece of one, two and three digits.
    efforts: [i32; 3],
}

pub(in crate::engine) struct Hunting {
    pub(super) rules: Rules,
    pub(super) victory: Victory,
    pub(super) threats: &'static Threats,
    pub(super) weights: Tuning,
    /// By piece, what its capture is worth.
    pub(super) worth: [i32; 64],
    /// The attacks that are not overlooked.
    pub(super) noticed_strikes: Cases,
    pub(super) noticed_ambushes: Cases,
    /// By grade, in 256ths of the victim's worth.
    pub(super) strike_danger: [u32; 16],
    pub(super) ambush_danger: [u32; 16],
    pub(super) ground: Ground,
    pub(super) campaigns: BySide<Campaign>,
    /// Maps the sum of a victim's dangers to a capped total, since it can be taken only once.
    saturation: [u8; 256],
    /// The multiplier of a victim's danger, in 64ths, by its number of exits.
    confinement: [i32; 8],
    outlooks: BySide<Outlook>,
}

/// The dangers by grade, with [`IMMINENT`] added to the first.
fn graded(now: i32, soon: i32, decay: i32) -> [u32; 16] {
    let mut series = [0; 16];
    series[..REMOTE.into()]
        .iter_mut()
        .zip(dwindling(now, soon, decay))
        .for_each(|(entry, share)| *entry = share as u32);
    series[0] += IMMINENT;
    series
}

impl Hunting {
    pub(super) fn aimed(game: &Game, settings: &Settings) -> Hunting {
        let (w, threats) = (settings.weights.under(game.rules()), Threats::of(game.rules()));
        let terrain = Terrain::new(&game.position().board, game.rules());
        let mut hunts = BySide::from_fn(|side| terrain.hunts(side, settings.sight));
        let mut evaluation = Hunting {
            rules: game.rules(),
            victory: game.victory(),
            threats,
            weights: w,
            worth: [0; 64],
            noticed_strikes: threats.strikes_within(settings.sight),
            noticed_ambushes: Cases::ALL,
            strike_danger: graded(w.strike_now, w.strike_soon, w.strike_decay),
            ambush_danger: graded(w.ambush_now, w.ambush_soon, w.ambush_decay),
            ground: Ground::new(game.victory(), &w),
            campaigns: BySide::from_fn(|side| {
                Campaign::new(&terrain, game, side, &hunts[side], &w)
            }),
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
        Side::ALL
            .into_iter()
            .for_each(|side| evaluation.take_aim(game, &terrain, side, &mut hunts[side]));
        evaluation
    }

    /// Sets a side's outlook, what each enemy is worth to it, and its orders.
    fn take_aim(&mut self, game: &Game, terrain: &Terrain, side: Side, hunts: &mut [Hunt]) {
        let (board, w, idle) = (&game.position().board, self.weights, game.quiet_turns() as i32);
        let (held, at_large) = (board.prisoners(side), board.army(!side));
        let thinks = side == game.position().to_play();
        self.ground.arm(hunts, board, &w);

        let effort = |digits| {
            let class = hunts.iter().filter(|hunt| hunt.victim.digits() == digits);
            let moves = class.map(|hunt| hunt.moves).min().unwrap_or(OUT_OF_REACH);
            w.capture + self.victory.figures()[2].map_or(0, |_| w.scarcity * moves)
        };
        self.outlooks[side] = Outlook {
            zeal: 16 + i32::from(thinks) * w.zeal,
            hunger: i32::from(thinks) * hunger(idle, &w),
            held,
            efforts: [1, 2, 3].map(effort),
        };

        let now = self.holdings(side, held, at_large);
        for victim in at_large {
            let then =
                self.holdings(side, held | PieceSet::of(victim), at_large - PieceSet::of(victim));
            let gain = self.campaigns[side].gain(victim);
            self.worth[victim.index()] = (then - now + gain).clamp(0, 3 * PRISONER);
        }
        if thinks {
            let spare = if self.victory.is_proper() { w.spare_prisoner } else { w.prisoner };
            let need = |victim: Piece| self.worth[victim.index()] - spare * 3 / 4;
            self.ground.send_out(hunts, need, idle, terrain, &w);
        }
        self.campaigns[side].send_out(&mut self.ground, terrain, &w);
    }

    /// The score of `side` for holding `prisoners`, with the rest of the enemy `at_large`.
    pub(super) fn holdings(&self, side: Side, prisoners: PieceSet, at_large: PieceSet) -> i32 {
        let (outlook, count) = (&self.outlooks[side], prisoners.len() as i32);
        let fresh = i32::from(prisoners != outlook.held) * outlook.hunger;
        if self.victory.is_proper() {
            let first = count.min(1) * self.weights.first_prisoner;
            return fresh + first + count * self.weights.spare_prisoner;
        }
        let effort = effort(self.victory, prisoners, at_large, outlook.efforts, &self.weights);
        fresh + count * self.weights.prisoner + nearness(effort, &self.weights)
    }

    /// The score, in 16ths, for the `sum` of the dangers to a piece that has so many `exits`.
    #[inline(always)]
    pub(super) fn danger(&self, victim: Piece, sum: u32, exits: u32) -> i16 {
        let share = i32::from(self.saturation[sum.min(255) as usize]);
        let score = share * self.confinement[exits as usize & 7] * self.worth[victim.index() & 63];
        (score >> 10) as i16
    }

    /// In 16ths, the score for the `pressure` that a side puts on its enemies.
    #[inline(always)]
    pub(super) fn threat_score(&self, side: Side, pressure: i32) -> i32 {
        (pressure * self.outlooks[side].zeal) >> 4
    }
}
