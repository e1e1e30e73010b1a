use gobang_rules::{IllegalMove, Move, Position, Setup, SetupError};

use crate::json::Extra;
use crate::tree::{NodeId, Tree};

/// A game: its setup, and a tree of legal moves.
///
/// The main line takes the first child at every branch. The *head* is the node on it that play has
/// reached; the main line's moves beyond the head have been undone. The *cursor* is the node on
/// view, which may be anywhere.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    setup: Setup,
    start: Position,
    pub(crate) tree: Tree,
    pub(crate) head: NodeId,
    pub(crate) cursor: NodeId,
    pub(crate) extra: Extra,
}

impl Record {
    /// A game with no moves yet.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        Ok(Self { start: Position::new(&setup)?, setup, ..Self::default() })
    }

    /// How the game begins.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The number of moves in the whole tree.
    pub fn node_count(&self) -> usize {
        self.tree.len()
    }

    /// The end of the line played.
    pub fn head(&self) -> NodeId {
        self.head
    }

    /// The node on view.
    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// The moves that lead to a node.
    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        self.tree.path(node).into_iter().filter_map(|id| self.tree.play(id)).collect()
    }

    /// The position at the cursor.
    pub fn position(&self) -> Position {
        self.position_at(self.cursor)
    }

    /// The position after a node's move.
    pub fn position_at(&self, node: NodeId) -> Position {
        let mut position = self.start.clone();
        for play in self.moves_to(node) {
            let played = position.play(play);
            debug_assert!(played.is_ok(), "a record holds legal moves only");
        }
        position
    }

    /// Plays a move at the cursor, or steps to it if it is recorded there already.
    ///
    /// At the head, the move extends the game and replaces any undone moves, unless those carry
    /// comments or variations: then they stay, as a variation. Anywhere else it is a variation.
    pub fn play(&mut self, play: Move) -> Result<(), IllegalMove> {
        self.position().check(play)?;
        let from = self.cursor;
        let undone = self.undone_branch();
        let known = self.tree.children(from).find(|&child| self.tree.play(child) == Some(play));
        self.cursor = known.unwrap_or_else(|| self.tree.push(from, play));
        if from == self.head {
            self.head = self.cursor;
            if self.tree.first_child(from) != Some(self.head) {
                self.rebuild(self.head, undone.as_slice());
            }
        }
        Ok(())
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.cursor != NodeId::ROOT
    }

    /// Whether [`redo`](Self::redo) would do anything.
    pub fn can_redo(&self) -> bool {
        self.tree.first_child(self.cursor).is_some()
    }

    /// Takes back the move on view. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.step(self.tree.parent(self.cursor))
    }

    /// Restores the next move. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.step(self.tree.first_child(self.cursor))
    }

    /// Moves the cursor, and the head too if that is where the cursor was.
    fn step(&mut self, to: Option<NodeId>) -> bool {
        let Some(to) = to else { return false };
        if self.cursor == self.head {
            self.head = to;
        }
        self.cursor = to;
        true
    }

    /// The first undone move, if the undone moves are a bare line that nobody has worked on.
    fn undone_branch(&self) -> Option<NodeId> {
        let bare = |id| self.tree.notes(id).is_none() && self.tree.next_sibling(id).is_none();
        self.tree.first_child(self.head).filter(|_| self.tree.continuation(self.head).all(bare))
    }

    pub(crate) fn rebuild(&mut self, lead: NodeId, cut: &[NodeId]) {
        let moved = self.tree.rebuild(lead, cut);
        self.head = moved[self.head.index()];
        self.cursor = moved[self.cursor.index()];
    }

    /// Replays the whole tree, depth first, and calls `illegal` with each node that cannot be
    /// played and its move number. What follows such a node is skipped.
    pub(crate) fn replay(&self, illegal: &mut dyn FnMut(NodeId, usize, IllegalMove)) {
        let mut pending = Vec::new();
        pending.extend(self.tree.first_child(NodeId::ROOT).map(|id| (id, 1, self.start.clone())));
        while let Some((id, number, mut position)) = pending.pop() {
            pending.extend(self.tree.next_sibling(id).map(|next| (next, number, position.clone())));
            match position.play(self.tree.play(id).unwrap_or(Move::Pass)) {
                Ok(()) => pending
                    .extend(self.tree.first_child(id).map(|next| (next, number + 1, position))),
                Err(cause) => illegal(id, number, cause),
            }
        }
    }
}
