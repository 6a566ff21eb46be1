//! The figures of the evaluation.

/// Declares [`Weights`] with its defaults, and lists its fields for the tuner.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $value:expr,)*) => {
        /// The figures of the evaluation, on the scale of [`PRISONER`](super::PRISONER).
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Weights {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Default for Weights {
            fn default() -> Weights {
                Weights { $($name: $value,)* }
            }
        }

        impl Weights {
            /// Every weight, with its name.
            pub fn named(&mut self) -> Vec<(&'static str, &mut i32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

weights! {
    /// The danger, in 256ths of a victim's worth, from a strike that could be made at once.
    strike_now: 50,
    /// The same, for a strike two moves away.
    strike_soon: 28,
    /// What remains, in 64ths, with each further band of moves.
    strike_decay: 44,
    /// The danger from an ambush that could be made at once.
    ambush_now: 46,
    /// The same, for an ambush two moves away.
    ambush_soon: 18,
    /// What remains, in 64ths, with each further move.
    ambush_decay: 38,
    /// The most that all the dangers to one victim can come to.
    ceiling: 200,
    /// How much, in 64ths, danger grows for a victim that cannot move. Each way out halves this.
    stuck: 40,
    /// For attacking two pieces of the side to play.
    fork: 50,
    /// For being the side to play.
    tempo: 8,
    /// For each rank, in 16ths, that a circle has advanced towards the middle.
    circle_advance: 24,
    /// The same, for the other shapes.
    other_advance: 6,
    /// For any prisoner, whether or not the victory needs it.
    prisoner: 50,
    /// For each capture that a common victory no longer needs.
    capture: 150,
    /// For each 16 points of value that it no longer needs.
    value: 50,
    /// For being near the victory, over and above the steps to it.
    closing: 300,
    /// Where digits count, what each move to the nearest piece of that length adds to a capture.
    scarcity: 8,
    /// For each move, in 16ths, towards a post in the best hunt.
    chase: 64,
    /// What every eight plain moves in a row add to `chase`.
    restless: 32,
    /// What remains of `chase`, in 64ths, for each next best hunt.
    spread: 56,
    /// The moves added to every hunt when they are compared: the more, the less distance matters.
    horizon: 4,
    /// What any capture gains in worth with every four plain moves in a row, once it is overdue.
    hunger: 16,
    /// How much, in 16ths, a turn is favoured for its progress now, rather than at the horizon.
    haste: 8,
    /// How much, in 64ths of the victim's worth, it is favoured for making a threat now.
    menace: 8,
    /// For any prisoner, under a proper victory.
    spare_prisoner: 90,
    /// For each move that a triumph no longer needs.
    march: 16,
    /// For each capture that it no longer needs.
    wanted: 200,
    /// For each move that such a capture would have needed.
    stalk: 10,
    /// How much, in 16ths, the side that is thinking prefers its own threats to the enemy's.
    zeal: 4,
    /// What a draw costs the side that is thinking.
    contempt: 60,
    /// Within so many moves of a triumph, no step towards it is pruned or searched less deeply.
    race: 12,
    /// In a melee, what takes the place of `closing`. One raid can take all that a victory lacks.
    finishing: 900,
    /// In a melee, for each rank, in 16ths, that a piece has advanced towards the middle.
    front: 16,
    /// In a melee, for each move, in 16ths, towards a post in the best hunt.
    pursuit: 96,
    /// In a melee, for each layer that a pyramid still fights with.
    layer: 90,
    /// The same, where there are assaults: each layer is then also a target from afar.
    exposed_layer: 20,
    /// For each layer of a pyramid that bars a triumph.
    barring: 300,
    /// Under a proper victory, what the side that is thinking adds to the cost of losing a piece.
    /// The enemy cannot triumph without a prisoner.
    caution: 300,
    /// For each move, in 16ths, that brings a piece of the best plan nearer to the enemy's half.
    crossing: 200,
    /// For each move, in 16ths, towards its row, once that plan needs no more prisoners.
    resolve: 800,
    /// In a melee whose triumph is made with prisoners, what takes the place of `march`.
    dash: 40,
    /// In such a melee, what takes the place of `front`.
    invasion: 64,
}
