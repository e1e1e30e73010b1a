//! What the page asks of the engine's worker. It replies with an [`Answer`] whenever it knows more.

use gobang_i18n::{Text, spaced};
use gobang_record::Record;
use gobang_rules::{Color, Move, Point, Position, Rule, Setup, Size};
use serde::{Deserialize, Serialize};

/// Work for the engine.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    /// The position is the one at this game's end.
    pub game: Game,
    /// What to find out.
    pub task: Task,
    /// The level of play, from 1.
    pub level: u8,
    /// How long it may take.
    pub milliseconds: u32,
    /// Decides between moves that are about as good.
    pub seed: u32,
}

/// What the engine can be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// A move.
    Move,
    /// So many stones of a Swap2 opening.
    Stones(u8),
    /// A Swap2 choice, and whether that may be to add two stones.
    Choice(bool),
    /// Whether to agree to a draw, and whether the engine holds Black.
    Draw(bool),
    /// The longest defence in a puzzle.
    Defence,
    /// A move, and the reason for it.
    Hint,
    /// The best three moves.
    Analysis,
    /// Where the game was lost. It says whether Black won, if either side did.
    Review(Option<bool>),
    /// For the benchmark: the nodes that a search to this depth takes.
    Count(u32),
}

/// The engine's answer, or the best so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// Moves, with spaces between them.
    Moves(String),
    /// An index into `Choice::ALL`.
    Choice(u8),
    /// Whether it agrees.
    Draw(bool),
    /// A defence after which no forced win was found.
    Refutation(String),
    /// A hint, an analysis or a review.
    Findings(Findings),
    /// Nodes, and the bytes of memory that the worker has.
    Count(u64, u32),
}

/// What the coach has found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings {
    /// A sentence about the whole.
    pub summary: Text,
    /// In a review, Black's chances in percent, in the game's order. The last positions are judged
    /// first, so until the review is done the earliest are missing.
    pub chances: Vec<u8>,
    /// In the order of the game, or of merit.
    pub remarks: Vec<Remark>,
}

/// Chances that are proved. An estimate lies between them.
pub const PROVED: [u8; 2] = [0, 100];

/// What the coach says of one move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    /// In a review, the move's number. Otherwise its rank, from 0.
    pub number: u16,
    /// How the move is marked.
    pub mark: Mark,
    /// What the board or the solver shows.
    pub proved: Text,
    /// What the search believes.
    pub estimated: Text,
    /// The point to play, or nothing.
    pub better: String,
    /// Moves to show. In a review they follow the move; after a missed win, they take its place.
    pub line: String,
    /// A missed win, as a puzzle.
    pub puzzle: String,
}

/// What a review makes of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// A forced win starts after it, in a game that was lost already; or this is no review.
    #[default]
    Plain,
    /// There was a forced win in its place.
    Missed,
    /// It lost the game.
    Losing,
}

/// One line of a game. Lists have spaces between their items.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Game {
    rule: String,
    size: u8,
    first: String,
    /// Black's set-up stones, and White's.
    stones: [String; 2],
    moves: String,
}

/// The moves of a list with spaces between them.
pub fn moves(list: &str) -> Vec<Move> {
    list.split(' ').filter_map(|word| word.parse().ok()).collect()
}

impl Game {
    /// A record's setup, and these moves.
    pub fn new(record: &Record, moves: &[Move]) -> Self {
        let setup = record.setup();
        let stones =
            |side| spaced(setup.stones.iter().filter(|stone| stone.1 == side).map(|stone| stone.0));
        Self {
            rule: setup.rule.name().into(),
            size: setup.size.get(),
            first: setup.first.name().into(),
            stones: Color::ALL.map(stones),
            moves: spaced(moves),
        }
    }

    /// The position before the moves.
    pub fn start(&self) -> Option<Position> {
        let mut setup = Setup::default();
        (setup.rule, setup.size) = (Rule::from_name(&self.rule)?, Size::new(self.size)?);
        setup.first = Color::from_name(&self.first).unwrap_or_default();
        for (list, color) in self.stones.iter().zip(Color::ALL) {
            let stone = |point: Point| (point, color);
            setup.stones.extend(moves(list).into_iter().filter_map(Move::point).map(stone));
        }
        Position::new(&setup).ok()
    }

    /// The moves.
    pub fn moves(&self) -> Vec<Move> {
        moves(&self.moves)
    }

    /// The position after the moves.
    pub fn end(&self) -> Option<Position> {
        let mut position = self.start()?;
        self.moves().into_iter().try_for_each(|play| position.play(play)).ok()?;
        Some(position)
    }
}
