//! The turns of a study, with their variations.

use std::iter::successors;
use std::ops::{Index, IndexMut};

use super::Annotation;
use crate::record::battle::Parting;
use crate::rithmomachia::{Side, Turn};

/// A node keeps its id while others are added, promoted and deleted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(usize);

impl NodeId {
    /// The position before the first turn.
    pub const ROOT: NodeId = NodeId(0);
}

/// A turn, and the position that it leads to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    parent: Option<NodeId>,
    /// The first goes on with the line, and the others are its variations.
    children: Vec<NodeId>,
    /// The turn and who played it. The root has none.
    pub played: Option<(Side, Turn)>,
    /// The turns from the start.
    pub number: usize,
    pub annotation: Annotation,
    /// How the game that was studied ended here.
    pub parting: Option<Parting>,
}

impl Node {
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    pub fn turn(&self) -> Option<Turn> {
        self.played.map(|(_, turn)| turn)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tree(Vec<Node>);

impl Default for Tree {
    fn default() -> Tree {
        Tree(vec![Node::default()])
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.0[id.0]
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.0[id.0]
    }
}

impl Tree {
    /// Adds a turn after any that are there. It checks nothing.
    pub(super) fn push(&mut self, parent: NodeId, side: Side, turn: Turn) -> NodeId {
        let (id, number) = (NodeId(self.0.len()), self[parent].number + 1);
        let played = Some((side, turn));
        self.0.push(Node { parent: Some(parent), played, number, ..Node::default() });
        self[parent].children.push(id);
        id
    }

    pub fn child(&self, parent: NodeId, turn: Turn) -> Option<NodeId> {
        self[parent].children.iter().copied().find(|&child| self[child].turn() == Some(turn))
    }

    /// The node for a legal turn, which is added unless it is there.
    pub fn add(&mut self, parent: NodeId, side: Side, turn: Turn) -> NodeId {
        self.child(parent, turn).unwrap_or_else(|| self.push(parent, side, turn))
    }

    /// Whether a node is in the tree, and in no line that has been deleted.
    pub fn has(&self, id: NodeId) -> bool {
        id.0 < self.0.len()
            && self.back_from(id).all(|id| id == NodeId::ROOT || self.rank(id).is_some())
    }

    /// Its place among the turns from the same position.
    fn rank(&self, id: NodeId) -> Option<usize> {
        self[self[id].parent?].children.iter().position(|&child| child == id)
    }

    fn back_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self[id].parent)
    }

    /// A node, and the first turn after each.
    pub fn onward(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self[id].children.first().copied())
    }

    pub fn end_of(&self, id: NodeId) -> NodeId {
        self.onward(id).last().unwrap_or(id)
    }

    /// From the root to a node, so that each stands at its number.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = self.back_from(id).collect();
        path.reverse();
        path
    }

    /// The first turn of the variation that a node is in. `None` in the main line.
    pub fn branch_of(&self, id: NodeId) -> Option<NodeId> {
        self.back_from(id).find(|&id| self.rank(id).is_some_and(|rank| rank > 0))
    }

    /// Has the variation that a node is in change places with the line that it left.
    pub fn promote(&mut self, id: NodeId) {
        if let Some(first) = self.branch_of(id)
            && let (Some(parent), Some(rank)) = (self[first].parent, self.rank(first))
        {
            self[parent].children[..=rank].rotate_right(1);
        }
    }

    /// Deletes a turn and all that follows it.
    pub fn delete(&mut self, id: NodeId) {
        if let Some(parent) = self[id].parent {
            self[parent].children.retain(|&child| child != id);
        }
    }

    /// Every node, with the number of variations that it lies within.
    pub fn walk(&self) -> impl Iterator<Item = (NodeId, usize)> {
        let mut waiting = vec![(NodeId::ROOT, 0)];
        std::iter::from_fn(move || {
            let (id, depth) = waiting.pop()?;
            let children = self[id].children.iter().enumerate();
            waiting.extend(children.map(|(rank, &child)| (child, depth + usize::from(rank > 0))));
            Some((id, depth))
        })
    }

    /// The turns in the order of a printed game: each variation whole, after the turn that it replaces.
    pub fn entries(&self) -> Vec<Entry> {
        let mut entries = vec![Entry::Node(NodeId::ROOT)];
        self.enter_after(NodeId::ROOT, &mut entries);
        entries
    }

    fn enter_after(&self, first: NodeId, entries: &mut Vec<Entry>) {
        for (next, variations) in
            self.onward(first).filter_map(|id| self[id].children.split_first())
        {
            entries.push(Entry::Node(*next));
            for &variation in variations {
                entries.extend([Entry::Open, Entry::Node(variation)]);
                self.enter_after(variation, entries);
                entries.push(Entry::Close);
            }
        }
    }

    /// Which turn is taken at each fork on the way to a node, from 0. Empty in the main line.
    pub fn forks(&self, id: NodeId) -> Vec<usize> {
        let is_choice =
            |id: &NodeId| self[*id].parent.is_some_and(|at| self[at].children.len() > 1);
        let chosen = self.path(id).into_iter().filter(is_choice);
        let mut ranks: Vec<usize> = chosen.filter_map(|id| self.rank(id)).collect();
        while ranks.pop_if(|rank| *rank == 0).is_some() {}
        ranks
    }

    /// The node after so many turns by way of [`forks`](Tree::forks), or the last that there is.
    pub fn find(&self, forks: &[usize], turns: usize) -> NodeId {
        let mut ranks = forks.iter().copied();
        let line = successors(Some(NodeId::ROOT), |&id| match self[id].children() {
            [only] => Some(*only),
            several => several.get(ranks.next().unwrap_or(0)).copied(),
        });
        line.take(turns.saturating_add(1)).last().unwrap_or_default()
    }

    /// Whether it has all that another has, in the same order.
    pub(super) fn continues(&self, earlier: &Tree) -> bool {
        let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((own, other)) = pairs.pop() {
            let (own, other) = (&self[own], &earlier[other]);
            if own.played != other.played
                || own.children.len() < other.children.len()
                || !own.annotation.continues(&other.annotation)
            {
                return false;
            }
            pairs.extend(own.children.iter().copied().zip(other.children.iter().copied()));
        }
        true
    }
}

/// One of [`Tree::entries`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Node(NodeId),
    /// A variation begins, or ends.
    Open,
    Close,
}
