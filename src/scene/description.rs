//! The battle board in words, for those who cannot see it.

use super::{BattleScene, Target};
use crate::coach;
use crate::rithmomachia::{Side, Square};
use crate::text::{self, Phrase, battle, say};

impl BattleScene {
    /// Where each side's pieces are.
    pub fn describe_pieces(&self, side: Side) -> Phrase {
        let pieces = Phrase::list(self.position.army(side).map(battle::piece_on).collect());
        say!("describe-pieces", side = battle::side(side), pieces = pieces)
    }

    /// The pieces that a touch takes or names.
    pub(crate) fn describe_victims(&self) -> Option<Phrase> {
        let victims = self.position.pieces().filter(|(square, _)| self.victims.contains(square));
        let pieces = Phrase::list(victims.map(battle::piece_on).collect());
        (!self.victims.is_empty()).then(|| say!("describe-victims", pieces = pieces))
    }

    /// What a square is, besides the piece on it.
    pub fn describe_marks(&self, square: Square) -> Vec<Phrase> {
        let target = self.targets.iter().find(|target| target.square == square);
        let taken = self.gains.iter().filter(|gain| gain.post == square);
        let taken: Vec<Phrase> = taken.map(|gain| Phrase::verbatim(gain.number)).collect();
        let marks = [
            (target.is_some_and(|own| own.leaps), "square-leap"),
            (target.is_some_and(|own| own.attacks), "square-attacks"),
            (target.is_some_and(|own| !own.attacks && !own.leaps), "square-target"),
            (
                self.victims.contains(&square),
                if self.rules.captures_unasked() { "square-falls" } else { "square-victim" },
            ),
            (self.captors.contains(&square), "square-captor"),
            (self.endangered.contains(&square), "square-endangered"),
            (self.pointed.contains(&square), "square-pointed"),
        ];
        let marks = marks.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| say!(id));
        let takes =
            (!taken.is_empty()).then(|| say!("square-takes", numbers = Phrase::list(taken)));
        let drawn = self.drawn.iter().filter(|shape| shape.from == square);
        marks.chain(takes).chain(drawn.copied().map(text::study::shape)).collect()
    }

    /// The squares that have marks to describe, and the selected one.
    pub fn marked(&self) -> impl Iterator<Item = Square> {
        let lists = [&self.victims, &self.captors, &self.endangered, &self.pointed];
        let targets = self.targets.iter().map(|target| target.square);
        let posts = self.gains.iter().map(|gain| gain.post);
        let drawn = self.drawn.iter().map(|shape| shape.from);
        lists
            .into_iter()
            .flatten()
            .copied()
            .chain(targets)
            .chain(posts)
            .chain(drawn)
            .chain(self.selected)
    }

    /// Where the selected piece can go and what can be taken.
    pub fn describe_moves(&self) -> Phrase {
        let target = |&Target { square, attacks, .. }: &Target| {
            let exposed = self.endangered.contains(&square);
            say!("describe-target", square = square, attacks = attacks, exposed = exposed)
        };
        let squares = Phrase::list(self.targets.iter().map(target).collect());
        let moves = match self.selected {
            None if self.grips.is_some() => say!("prompt-choose"),
            _ => say!("describe-moves", squares = squares),
        };
        self.describe_victims().into_iter().fold(moves, Phrase::then)
    }

    /// What could be taken from `side` on the other side's next turn.
    pub fn describe_threats(&self, side: Side) -> Phrase {
        let threats = coach::threats(&self.position, self.rules, side).into_iter();
        (threats.map(|threat| text::coach::threat(&self.position, threat)).reduce(Phrase::then))
            .unwrap_or_else(|| say!("describe-no-threats", side = battle::side(side)))
    }
}
