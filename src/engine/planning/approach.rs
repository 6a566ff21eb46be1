//! How far a hunter is from a post, wherever its victim goes on an empty board.

use std::sync::OnceLock;

use super::hunt::Hunt;
use super::route::{NEVER, Route, Terrain};
use crate::rithmomachia::bitsets::SquareSet;
use crate::rithmomachia::clauses::{Ambush, Meeting};
use crate::rithmomachia::geometry::{ALL_DIRECTIONS, Line};
use crate::rithmomachia::movement::Mobility;
use crate::rithmomachia::{Piece, Rules, Square};

/// In place of a distance: the post is any square from which the hunter could march onto the victim.
const BY_REACH: u8 = 0;

impl Terrain<'_> {
    /// Each piece of a hunt, with its route to a post like its own for each square of the victim.
    pub(in crate::engine) fn approaches(
        &self,
        hunt: &Hunt,
    ) -> impl Iterator<Item = (Piece, &'static [Route])> {
        let clauses = self.rules.description();
        let by_reach = match (hunt.posts().count(), clauses.meeting, clauses.ambush) {
            (1, Meeting::Reach, _) => !self.rules.has_assault(),
            (1, Meeting::Distance, _) | (_, _, Ambush::Flanks | Ambush::Opposite) => false,
            (_, _, Ambush::Reach) => true,
        };
        let at = self.board.square(hunt.victim);
        hunt.posts().map(move |(piece, post)| {
            let line = Line::joining(post, at).filter(|_| !by_reach);
            (piece, self.approach(piece, line.map_or(BY_REACH, |line| line.steps)))
        })
    }

    fn approach(&self, piece: Piece, steps: u8) -> &'static [Route] {
        type BySteps = [OnceLock<Vec<Route>>; 16];
        static BUILT: [[BySteps; Mobility::KINDS]; Rules::ALL.len()] =
            [const { [const { [const { OnceLock::new() }; 16] }; Mobility::KINDS] };
                Rules::ALL.len()];
        let route = |at: Square| {
            let posts: SquareSet = match steps {
                BY_REACH => self.lookup.ways(piece, at).marches,
                _ => {
                    ALL_DIRECTIONS.iter().filter_map(|&way| at.shifted(way, steps as i8)).collect()
                }
            };
            posts.map(|post| self.direct(piece, post)).fold([NEVER; 128], |least, other| {
                std::array::from_fn(|from| least[from].min(other[from]))
            })
        };
        let tables = &BUILT[self.rules.index()][self.lookup.mobility(piece).index()];
        tables[usize::from(steps)].get_or_init(|| Square::all().map(route).collect())
    }
}
