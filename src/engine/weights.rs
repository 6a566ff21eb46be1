//! The figures of the evaluation.

use crate::rithmomachia::Rules;

/// The figures of the evaluation, on the scale of [`PRISONER`](super::PRISONER).
///
/// Each has three values: for rules with ransom, for a melee at close quarters, and for a melee
/// with assaults from afar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights([Tuning; 3]);

impl Weights {
    pub(super) fn under(&self, rules: Rules) -> Tuning {
        self.0[kind(rules)]
    }

    /// Whether the weight of that name is one of those for `rules`.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn serves(name: &str, rules: Rules) -> bool {
        name.split_once('.').map_or("", |(prefix, _)| prefix) == ["", "close", "far"][kind(rules)]
    }
}

fn kind(rules: Rules) -> usize {
    match (rules.has_ransom(), rules.has_assault()) {
        (true, _) => 0,
        (false, false) => 1,
        (false, true) => 2,
    }
}

/// Declares [`Tuning`] with its three sets of values, and lists them for the tuner.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $values:expr,)*) => {
        /// The weights for one kind of rules. Those that it has no use for are zero.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) struct Tuning {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Default for Weights {
            fn default() -> Weights {
                Weights([0, 1, 2].map(|kind| Tuning { $($name: $values[kind],)* }))
            }
        }

        impl Weights {
            /// Every weight, with its name: `tempo`, and for the melees `close.tempo` and `far.tempo`.
            pub fn named(&mut self) -> Vec<(&'static str, &mut i32)> {
                let [ransom, close, far] = &mut self.0;
                vec![
                    $((stringify!($name), &mut ransom.$name),)*
                    $((concat!("close.", stringify!($name)), &mut close.$name),)*
                    $((concat!("far.", stringify!($name)), &mut far.$name),)*
                ]
            }
        }
    };
}

weights! {
    /// The danger, in 256ths of a victim's worth, from a strike that could be made at once.
    strike_now: [56, 16, 32],
    /// The same, for a strike two moves away.
    strike_soon: [16, 10, 16],
    /// What remains, in 64ths, with each further band of moves.
    strike_decay: [44, 36, 31],
    /// The danger from an ambush that could be made at once.
    ambush_now: [47, 35, 50],
    /// The same, for an ambush two moves away.
    ambush_soon: [25, 18, 11],
    /// What remains, in 64ths, with each further move.
    ambush_decay: [38, 32, 32],
    /// In a melee, the most moves from which an attack counts as a danger.
    range: [0, 6, 6],
    /// In a melee, how many attacks on one victim count.
    ways: [0, 3, 4],
    /// The most that all the dangers to one victim can come to.
    ceiling: [200, 0, 0],
    /// How much, in 64ths, danger grows for a victim that cannot move. Each way out halves this.
    stuck: [74, 0, 0],
    /// For attacking two pieces of the side to play, in 256ths of the lesser one's worth.
    fork: [98, 0, 0],
    /// For being the side to play.
    tempo: [8, 8, 8],
    /// For each rank, in 16ths, that a circle has advanced towards the middle.
    circle_advance: [18, 13, 23],
    /// The same, for a triangle or a square.
    other_advance: [4, 14, 21],
    /// The same, for a pyramid.
    pyramid_advance: [6, 50, 31],
    /// For each file, in 16ths, between a piece and the edge.
    centre: [5, 36, 18],
    /// For each enemy, in 16ths, that a piece could help to take.
    arms: [31, 32, 60],
    /// For any prisoner, whether or not the victory needs it.
    prisoner: [76, 72, 92],
    /// For each capture that a common victory no longer needs.
    capture: [150, 100, 150],
    /// For each 16 points of value that it no longer needs.
    value: [50, 105, 78],
    /// For being near the victory, over and above the steps to it.
    closing: [420, 900, 1000],
    /// Where digits count, what each move to the nearest piece of that length adds to a capture.
    scarcity: [8, 0, 0],
    /// For each move, in 16ths, towards a post in the best hunt.
    chase: [74, 80, 195],
    /// What every eight plain moves in a row add to `chase`.
    restless: [26, 12, 32],
    /// What remains of `chase`, in 64ths, for each next best hunt.
    spread: [56, 24, 56],
    /// The moves added to every hunt when they are compared: the more, the less distance matters.
    horizon: [4, 4, 4],
    /// What any capture gains in worth with every four plain moves in a row, once it is overdue.
    hunger: [22, 16, 16],
    /// How much, in 16ths, a turn is favoured for its progress now, rather than at the horizon.
    haste: [6, 2, 2],
    /// How much, in 64ths of the victim's worth, it is favoured for making a threat now.
    menace: [7, 3, 3],
    /// For any prisoner, under a proper victory.
    spare_prisoner: [125, 90, 90],
    /// For each move that a triumph no longer needs.
    march: [12, 16, 40],
    /// For each capture that it no longer needs.
    wanted: [500, 200, 200],
    /// For each move that such a capture would have needed.
    stalk: [13, 10, 10],
    /// How much, in 16ths, the side that is thinking prefers its own threats to the enemy's.
    zeal: [4, 2, 2],
    /// What a draw costs the side that is thinking.
    contempt: [60, 60, 60],
    /// Within so many moves of a triumph, no step towards it is pruned or searched less deeply.
    race: [12, 12, 12],
    /// For each layer that a pyramid still fights with.
    layer: [0, 450, 155],
    /// For each layer of a pyramid that bars a triumph.
    barring: [0, 300, 0],
    /// Under a proper victory, what the first prisoner adds, where a triumph needs one.
    first_prisoner: [160, 0, 100],
    /// For each move, in 16ths, that brings a piece of the best plan nearer to the enemy's half.
    crossing: [220, 40, 40],
    /// For each move, in 16ths, towards its row, once that plan needs no more prisoners.
    resolve: [850, 100, 100],
    /// Under a proper victory, what is added for each rank, in 16ths, that any piece has advanced.
    invasion: [6, 0, 48],
    /// How much, in 16ths, what a move gains at once counts in the order of trying it.
    promise: [320, 170, 90],
    /// Near the horizon, the most that a plain move is expected to gain for each turn of depth.
    futility: [110, 110, 128],
    /// Near the horizon, the lead for each turn of depth that a calm position is expected to keep.
    surplus: [58, 84, 70],
    /// How many plain moves, in 16ths of the usual, are tried before the rest are pruned.
    breadth: [21, 10, 14],
    /// How much less deeply late moves are searched.
    reduction: [21, 16, 16],
}
