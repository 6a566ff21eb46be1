//! Drawing what a hint, a warning or a study speaks of.

use super::{BattleScene, Proof};
use crate::coach::{self, Threat, Way};
use crate::engine::Reason;
use crate::rithmomachia::{Piece, Position, Side, Step, Turn, Victory};

impl BattleScene {
    /// Shows a capture that has not been made, with the pieces at their posts.
    pub fn plan(&mut self, way: Way) {
        self.prove(Some(Proof { steps: way.steps, legs: way.legs, ..Proof::new(way.capture) }));
    }

    /// Shows a turn that has not been played.
    pub fn suggest(&mut self, turn: Turn) {
        self.prove(None);
        self.arrow = turn.step();
        self.pointed.extend(coach::victims_of(&self.position, self.rules, turn));
        let first = Threat::all_in(&self.position, self.rules, turn).next();
        first.into_iter().for_each(|threat| self.plan(threat.into()));
    }

    /// Shows a turn that has not been played, and whatever its reason mentions.
    pub fn explain(&mut self, turn: Turn, reason: Reason, victory: Victory) {
        self.suggest(turn);
        let (before, rules) = (self.position.clone(), self.rules);
        let (side, after) = (before.to_play(), before.after(rules, turn));
        let square_of = |piece: Piece| before.board.square(piece);
        match (reason, turn.step()) {
            (Reason::Escapes(piece), _) => self.warn(&before, side, Some(piece)),
            (Reason::Threatens(piece) | Reason::Approaches(piece), Some(step)) => {
                let victim = square_of(piece);
                let mut threats = coach::threats(&after, rules, !side).into_iter().map(Way::from);
                let way = (threats.find(|way| way.capture.victim == victim)).or_else(|| {
                    coach::ways_to_take(&after, rules, victim, step.to).into_iter().next()
                });
                self.pointed.push(victim);
                way.into_iter().for_each(|way| self.plan(preceded(way, step)));
            }
            (Reason::Parries(threat), _) => {
                self.reply = threat.step();
                let passed = before.with_side_to_play(!side);
                Threat::all_in(&passed, rules, threat)
                    .take(1)
                    .for_each(|own| self.plan(own.into()));
            }
            (Reason::StopsTriumph, _) => self.row = before.triumph(rules, victory, !side),
            (Reason::PreparesTriumph, _) => match after.triumph(rules, victory, side) {
                None => {
                    let nearest = before.prospects(rules, victory, side, 1);
                    let members = nearest.iter().flat_map(|prospect| &prospect.members);
                    self.pointed.extend(members.filter_map(|member| member.square()));
                }
                row => self.row = row,
            },
            (Reason::Wins, None) => self.row = before.triumph(rules, victory, side),
            _ => {}
        }
    }

    /// Marks the pieces of `side` that are in danger in `position`, or just one, and shows how.
    pub fn warn(&mut self, position: &Position, side: Side, only: Option<Piece>) {
        let mut threats = coach::threats(position, self.rules, side);
        threats.retain(|threat| {
            only.is_none_or(|piece| position.board.square(piece) == threat.capture.victim)
        });
        self.endangered.extend(threats.iter().map(|threat| threat.capture.victim));
        threats.into_iter().take(1).for_each(|threat| self.plan(threat.into()));
    }
}

/// A way from the position after a step, as it looks before that step.
fn preceded(mut way: Way, first: Step) -> Way {
    match way.steps.iter_mut().find(|step| step.from == first.to) {
        Some(onward) => onward.from = first.from,
        None => way.steps.push(first),
    }
    way.legs.insert(0, first);
    way
}
