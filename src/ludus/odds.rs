//! Exact odds, by counting every outcome.

use num_rational::Ratio;

use super::{Awaited, Face, Karitas, Mode, Pips, Throw, Verdict, Virtue};

/// The chance of winning a free virtue in one turn.
pub fn probability(virtue: Virtue, mode: Mode, reading: Karitas) -> Ratio<u32> {
    if mode == Mode::Pointer {
        return Ratio::new(1, 56);
    }
    let second_wins = || {
        let throws = Pips::throws().map(|cubes| Awaited::Again(reading).throw(cubes, Face::ALL[0]));
        throws.filter(|throw| throw.verdict(reading) == Verdict::Won).count() as u32
    };
    // Each first throw is weighed by the 216 second throws that might follow it.
    let weight = |throw: Throw| match throw.verdict(reading) {
        Verdict::Won => 216,
        Verdict::ThrowAgain => second_wins(),
        _ => 0,
    };
    let naming = Pips::throws().filter(|&cubes| Virtue::thrown(cubes) == virtue);
    let throws =
        naming.flat_map(|cubes| Face::ALL.map(|face| Awaited::Turn(mode).throw(cubes, face)));
    Ratio::new(throws.map(weight).sum(), 864 * 216)
}
