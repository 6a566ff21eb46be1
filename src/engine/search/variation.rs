//! Reading back the line of play that the search expects.

use super::Search;
use crate::engine::node::{Evaluation, Node};
use crate::engine::transpositions::Tag;
use crate::rithmomachia::{Game, Turn};

/// The most turns that are told of a line.
const LONGEST: usize = 6;

impl<E: Evaluation> Search<'_, E> {
    /// `first` and the turns that follow it, as far as the transposition table remembers them.
    pub(in crate::engine) fn variation(&self, game: &Game, first: Turn) -> Vec<Turn> {
        let (mut game, mut turns, mut next) = (game.clone(), Vec::new(), Some(first));
        while let Some(turn) = next.filter(|&turn| turns.len() < LONGEST && game.play(turn).is_ok())
        {
            turns.push(turn);
            next = self.remembered(&game);
        }
        turns
    }

    fn remembered(&self, game: &Game) -> Option<Turn> {
        if game.legal_turns().contains(&Turn::Triumph) {
            return Some(Turn::Triumph);
        }
        let tag = self.transpositions.get(game.position().hash(), 0)?.tag;
        let mut attacks = Vec::new();
        self.evaluation.push_attacks(&Node::new(game, &self.evaluation), &mut attacks);
        match attacks.into_iter().find(|&attack| Tag::of(attack) == tag) {
            // The search names a victim even where the rules do not.
            Some(attack) if game.rules().captures_unasked() => attack.step().map(Turn::Move),
            Some(attack) => Some(attack),
            None => tag.step().map(Turn::Move),
        }
    }
}
