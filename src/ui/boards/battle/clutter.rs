//! Finding room on the board for a gloss.

use super::view::{CELL, View};
use crate::rithmomachia::Square;
use crate::scene::{BattleScene, Proof};
use crate::ui::art::Point;

/// How much it would matter to cover each square.
pub struct Clutter {
    view: View,
    costs: [u16; 128],
}

impl Clutter {
    pub fn of(scene: &BattleScene, view: View) -> Clutter {
        let mut costs = [0; 128];
        scene.position.pieces().for_each(|(square, _)| costs[square.index()] = 12);
        let proven = scene.proof.iter().flat_map(Proof::squares);
        let marked = scene
            .targets
            .iter()
            .map(|target| target.square)
            .chain(scene.victims.iter().copied())
            .chain(scene.selected)
            .chain(scene.drawn.iter().flat_map(|step| [step.from, step.to]))
            .chain(scene.endangered.iter().chain(&scene.captors).copied())
            .chain(scene.last.map(|step| step.to))
            .chain(scene.fallen.iter().map(|fallen| fallen.square))
            .chain(scene.proof.iter().flat_map(|proof| &proof.legs).map(|step| step.from));
        proven.chain(marked).for_each(|square| costs[square.index()] = 200);
        Clutter { view, costs }
    }

    /// The first of the three neighbouring ranks that matter least, counted from the top or the left.
    pub fn quietest_ranks(&self) -> i8 {
        let place = |square| {
            if self.view.upright { self.view.cell(square).1 } else { self.view.cell(square).0 }
        };
        let cost = |&first: &i8| {
            let covered =
                Square::all().filter(|&square| (first..first + 3).contains(&place(square)));
            covered.map(|square| self.costs[square.index()]).sum::<u16>()
        };
        (0..14).min_by_key(cost).unwrap_or_default()
    }

    /// The centre of the least costly block of so many columns and rows near a point.
    pub(super) fn claim(&mut self, (columns, rows): (i8, i8), near: Point) -> Point {
        let view = self.view;
        let block = |(left, top): (i8, i8)| {
            (0..columns * rows).map(move |n| view.square((left + n % columns, top + n / columns)))
        };
        let centre = |(left, top): (i8, i8)| {
            (f32::from(2 * left + columns) * CELL / 2.0, f32::from(2 * top + rows) * CELL / 2.0)
        };
        let cost = |corner| {
            let covered = block(corner)
                .map(|square| Some(self.costs[square?.index()]))
                .sum::<Option<u16>>()?;
            let (x, y) = centre(corner);
            Some((
                covered + (((x - near.0).abs() + (y - near.1).abs()) * 3.0 / CELL) as u16,
                corner,
            ))
        };
        let (_, corner) =
            Square::all().filter_map(|square| cost(view.cell(square))).min().unwrap_or_default();
        block(corner).flatten().for_each(|square| self.costs[square.index()] = 200);
        centre(corner)
    }
}
