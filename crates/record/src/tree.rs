//! The flat arena of moves.
//!
//! A parent always comes before its children, and siblings stand in order of rank, so the arena
//! is the save file's `nodes` array and nothing that walks it needs to recurse.

use std::iter::successors;
use std::num::NonZeroU32;

use gobang_rules::Move;

use crate::json::Extra;

/// A node of a record. Ids change when nodes are removed or reordered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(crate) u32);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: Self = Self(0);

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a node carries besides its move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub comment: String,
    pub extra: Extra,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Node {
    play: Move,
    parent: NodeId,
    first_child: Option<NonZeroU32>,
    last_child: Option<NonZeroU32>,
    next_sibling: Option<NonZeroU32>,
    /// Boxed, since most nodes of a large library have none.
    notes: Option<Box<Notes>>,
}

impl Node {
    fn new(parent: NodeId, play: Move) -> Self {
        Self { play, parent, first_child: None, last_child: None, next_sibling: None, notes: None }
    }
}

fn linked(link: Option<NonZeroU32>) -> Option<NodeId> {
    link.map(|number| NodeId(number.get()))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tree(Vec<Node>);

impl Default for Tree {
    fn default() -> Self {
        Self(vec![Node::new(NodeId::ROOT, Move::Pass)])
    }
}

impl Tree {
    /// The number of nodes, not counting the root.
    pub fn len(&self) -> usize {
        self.0.len() - 1
    }

    /// Every node but the root, with its parent and move, in arena order.
    pub fn iter(&self) -> impl Iterator<Item = (NodeId, NodeId, Move)> {
        (0..).zip(&self.0).skip(1).map(|(id, node)| (NodeId(id), node.parent, node.play))
    }

    pub fn contains(&self, id: NodeId) -> bool {
        self.get(id).is_some()
    }

    fn get(&self, id: NodeId) -> Option<&Node> {
        self.0.get(id.index())
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.get(id).filter(|_| id != NodeId::ROOT).map(|node| node.parent)
    }

    pub fn play(&self, id: NodeId) -> Option<Move> {
        self.get(id).filter(|_| id != NodeId::ROOT).map(|node| node.play)
    }

    pub fn first_child(&self, id: NodeId) -> Option<NodeId> {
        linked(self.get(id)?.first_child)
    }

    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        linked(self.get(id)?.next_sibling)
    }

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// The nodes from the first move to `id`.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(id), |&id| self.parent(id)).collect();
        path.pop();
        path.reverse();
        path
    }

    /// The nodes after `id`, taking the first child each time.
    pub fn continuation(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&id| self.first_child(id))
    }

    pub fn notes(&self, id: NodeId) -> Option<&Notes> {
        self.get(id)?.notes.as_deref()
    }

    pub fn set_notes(&mut self, id: NodeId, notes: Notes) {
        if let Some(node) = self.0.get_mut(id.index()) {
            node.notes = (notes != Notes::default()).then(|| Box::new(notes));
        }
    }

    /// Adds a last child to `parent`, which must be in the tree.
    pub fn push(&mut self, parent: NodeId, play: Move) -> NodeId {
        let id = NodeId(self.0.len() as u32);
        let link = NonZeroU32::new(id.0);
        self.0.push(Node::new(parent, play));
        match linked(std::mem::replace(&mut self.0[parent.index()].last_child, link)) {
            Some(elder) => self.0[elder.index()].next_sibling = link,
            None => self.0[parent.index()].first_child = link,
        }
        id
    }

    /// Rebuilds the arena with the line to `lead` ranked first and without the branches in `cut`.
    /// Returns each old node's new id, or for a node that was cut, its nearest surviving ancestor's.
    pub fn rebuild(&mut self, lead: NodeId, cut: &[NodeId]) -> Vec<NodeId> {
        let mut doomed = vec![false; self.0.len()];
        for id in cut.iter().filter(|&&id| self.contains(id)) {
            doomed[id.index()] = true;
        }
        let order = self.path(lead).into_iter().chain((1..self.0.len() as u32).map(NodeId));
        let mut old = std::mem::take(self).0;
        self.0[0].notes = old[0].notes.take();

        let mut moved = vec![NodeId::ROOT; old.len()];
        let mut kept = vec![None; old.len()];
        kept[0] = Some(true);
        for id in order {
            let node = &mut old[id.index()];
            if kept[id.index()].is_some() {
                continue;
            }
            let keep = kept[node.parent.index()] == Some(true) && !doomed[id.index()];
            let mut new = moved[node.parent.index()];
            if keep {
                new = self.push(new, node.play);
                self.0[new.index()].notes = node.notes.take();
            }
            (moved[id.index()], kept[id.index()]) = (new, Some(keep));
        }
        moved
    }
}
