//! The record of a study: a battle with variations and comments, as chess's PGN writes them.

mod annotation;
mod reading;
mod tree;
mod writing;

pub use annotation::{Annotation, Glyph};
pub use tree::{Entry, Node, NodeId, Tree};

use super::battle::BattleRecord;
use super::error::RecordError;
use super::limits::{DEEPEST_VARIATION, LONGEST_NOTES, MOST_STUDY_TURNS};
use super::notes::Notes;
use crate::rithmomachia::Game;

#[derive(Clone, Debug, PartialEq)]
pub struct StudyRecord {
    /// It may be empty.
    pub title: String,
    /// The terms and the players, with no turn played.
    pub start: BattleRecord,
    pub tree: Tree,
}

impl StudyRecord {
    /// A study from the position that a game began with.
    pub fn blank(mut start: BattleRecord) -> StudyRecord {
        start.truncate(0);
        StudyRecord { title: String::new(), start, tree: Tree::default() }
    }

    /// A game as the main line, with its notes as comments.
    pub fn of(battle: &BattleRecord, notes: &Notes) -> StudyRecord {
        let mut study = StudyRecord::blank(battle.clone());
        let end = study.follow(battle);
        let line = study.tree.path(end);
        for (turns, note) in &notes.0 {
            study.tree[line.get(*turns).copied().unwrap_or(end)].annotation.say(note);
        }
        study
    }

    /// Adds whatever it lacks of a game that began as it does, and returns that game's last node.
    pub fn follow(&mut self, battle: &BattleRecord) -> NodeId {
        let turns = battle.game.positions().iter().zip(battle.game.turns());
        let end = turns
            .fold(NodeId::ROOT, |at, (before, &turn)| self.tree.add(at, before.to_play(), turn));
        self.tree[end].parting = battle.parting;
        end
    }

    /// The game as far as a node.
    pub fn game_at(&self, id: NodeId) -> Game {
        let mut game = self.start.game.clone();
        for turn in self.tree.path(id).into_iter().filter_map(|id| self.tree[id].turn()) {
            game.play(turn).expect("a study holds only legal turns");
        }
        game
    }

    /// The same, with its players and any parting.
    pub fn battle_at(&self, id: NodeId) -> BattleRecord {
        let mut battle = self.start.clone();
        (battle.game, battle.parting) = (self.game_at(id), self.tree[id].parting);
        battle
    }

    pub fn main_line(&self) -> BattleRecord {
        self.battle_at(self.tree.end_of(NodeId::ROOT))
    }

    pub fn has_turns(&self) -> bool {
        !self.tree[NodeId::ROOT].children().is_empty()
    }

    /// The turns of every line together.
    pub fn size(&self) -> usize {
        self.tree.walk().count() - 1
    }

    pub fn variations(&self) -> usize {
        self.tree.walk().map(|(id, _)| self.tree[id].children().len().saturating_sub(1)).sum()
    }

    pub fn comments(&self) -> usize {
        self.tree.walk().filter(|&(id, _)| !self.tree[id].annotation.comment.is_empty()).count()
    }

    /// Whether it is within the limits, beyond which its record could not be read.
    pub fn check(&self) -> Result<(), RecordError> {
        let (mut turns, mut deepest, mut notes) = (0, 0, 0);
        for (id, depth) in self.tree.walk() {
            turns += usize::from(id != NodeId::ROOT);
            deepest = deepest.max(depth);
            notes += self.tree[id].annotation.written().len();
        }
        if turns > MOST_STUDY_TURNS {
            Err(RecordError::LargeStudy)
        } else if deepest > DEEPEST_VARIATION {
            Err(RecordError::DeepStudy)
        } else if notes > LONGEST_NOTES {
            Err(RecordError::LongNotes)
        } else {
            Ok(())
        }
    }

    pub(super) fn continues(&self, earlier: &StudyRecord) -> bool {
        self.start.terms() == earlier.start.terms()
            && self.title.starts_with(&earlier.title)
            && self.tree.continues(&earlier.tree)
    }
}
