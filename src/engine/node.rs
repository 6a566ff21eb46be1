//! A position in the search, and the trait that each family of rules implements to evaluate it.

use super::Settings;
use super::planning::Campaign;
use crate::rithmomachia::bitsets::PieceSet;
use crate::rithmomachia::{Game, Piece, Position, Side, Square, Turn};

pub(super) struct Node<E: Evaluation> {
    pub(super) position: Position,
    pub(super) winner: Option<Side>,
    /// Plain moves in a row.
    pub(super) quiet: u8,
    /// How many turns back this position may have occurred.
    pub(super) reversible: u8,
    pub(super) state: E::State,
}

/// What a position is worth, and which turns it has. One is made for each search.
pub(super) trait Evaluation: Sized {
    /// The parts of a node's score that a turn updates.
    type State: Clone;

    /// The most turns of depth that are searched with nothing pruned, when a limit allows it.
    const EXHAUSTIVE_DEPTH: u8;

    fn new(game: &Game, settings: &Settings) -> Self;

    fn campaign(&self, side: Side) -> &Campaign;

    fn state(&self, position: &Position) -> Self::State;

    /// Plays a legal turn other than a triumph, or an attack from [`push_attacks`].
    ///
    /// [`push_attacks`]: Evaluation::push_attacks
    fn play(&self, node: &mut Node<Self>, turn: Turn);

    /// The score for the side to play.
    fn score(&self, node: &Node<Self>) -> i32;

    /// In 16ths, roughly what a piece gains by moving to each square.
    fn promise(&self, node: &Node<Self>, piece: Piece) -> impl Fn(Square) -> i32;

    /// Adds the attacks of the side to play. Each names a victim, even where the rules do not.
    fn push_attacks(&self, node: &Node<Self>, turns: &mut Vec<Turn>);

    /// Roughly what an attack wins.
    fn gain(&self, node: &Node<Self>, turn: Turn) -> i32;

    /// The squares to which a piece can move.
    fn destinations(&self, node: &Node<Self>, piece: Piece) -> impl Iterator<Item = Square>;

    /// The pieces of `side` that may be attacked at once.
    fn attacked(&self, node: &Node<Self>, side: Side) -> PieceSet;

    fn can_triumph(&self, node: &Node<Self>, side: Side) -> bool;

    /// Under a proper victory, the part of a side's score that says how near it is to a triumph.
    fn nearness(&self, node: &Node<Self>, side: Side) -> i32;

    #[inline]
    fn can_move(&self, node: &Node<Self>) -> bool {
        let mut army = node.position.board.army(node.position.to_play());
        army.any(|piece| self.destinations(node, piece).next().is_some())
    }
}

impl<E: Evaluation> Node<E> {
    pub(super) fn new(game: &Game, evaluation: &E) -> Node<E> {
        Node {
            position: game.position().clone(),
            winner: None,
            quiet: game.quiet_turns() as u8,
            reversible: u8::try_from(game.reversible_turns()).unwrap_or(u8::MAX),
            state: evaluation.state(game.position()),
        }
    }
}

impl<E: Evaluation> Clone for Node<E> {
    #[inline(always)]
    fn clone(&self) -> Node<E> {
        Node { position: self.position.clone(), state: self.state.clone(), ..*self }
    }
}
