use crate::board::Board;
use crate::{Color, Move, Outcome, Point, Rule, Setup, SetupError, Size};

/// A valid state of play: the stones, whose turn it is, and the outcome if the game is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    rule: Rule,
    to_move: Color,
    empty_points: u16,
    just_passed: bool,
    outcome: Option<Outcome>,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The point lies outside the board.
    #[error("the point is off the board")]
    OffBoard,
    /// The point already holds a stone.
    #[error("the point is occupied")]
    Occupied,
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
}

impl Position {
    /// Checks a setup. One that holds a five, or fills the board, is a finished game.
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        let mut position = Self::empty(setup.size, setup.rule, setup.first);
        for &(point, color) in &setup.stones {
            if !setup.size.contains(point) {
                return Err(SetupError::OffBoard(point));
            }
            if position.stone(point).is_some() {
                return Err(SetupError::Doubled(point));
            }
            position.place(point, color);
        }
        let has_five = |side| {
            setup.stones.iter().any(|&(point, color)| color == side && position.wins(point, color))
        };
        position.outcome = match Color::ALL.map(has_five) {
            [true, true] => return Err(SetupError::BothWin),
            [true, false] => Some(Outcome::Five(Color::Black)),
            [false, true] => Some(Outcome::Five(Color::White)),
            [false, false] => (position.empty_points == 0).then_some(Outcome::Full),
        };
        Ok(position)
    }

    /// An empty board.
    pub fn empty(size: Size, rule: Rule, to_move: Color) -> Self {
        Self {
            board: Board::empty(size),
            rule,
            to_move,
            empty_points: u16::from(size.get()).pow(2),
            just_passed: false,
            outcome: None,
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whose turn it is. Once the game is over, the side that did not make the last move.
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// How the game ended, or `None` while it is open.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The stone at a point.
    pub fn stone(&self, point: Point) -> Option<Color> {
        self.board.get(point)
    }

    /// Every stone on the board, row by row from `a1`.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        self.size().points().filter_map(|point| Some((point, self.stone(point)?)))
    }

    /// Whether the side to move may play this.
    pub fn check(&self, play: Move) -> Result<(), IllegalMove> {
        match play {
            _ if self.outcome.is_some() => Err(IllegalMove::GameOver),
            Move::Place(point) if !self.size().contains(point) => Err(IllegalMove::OffBoard),
            Move::Place(point) if self.stone(point).is_some() => Err(IllegalMove::Occupied),
            _ => Ok(()),
        }
    }

    /// Plays a move for the side to move. An illegal move changes nothing.
    pub fn play(&mut self, play: Move) -> Result<(), IllegalMove> {
        self.check(play)?;
        self.outcome = match play {
            Move::Place(point) => {
                self.place(point, self.to_move);
                self.judge(point)
            }
            Move::Pass => self.just_passed.then_some(Outcome::Passes),
        };
        self.just_passed = play == Move::Pass;
        self.to_move = !self.to_move;
        Ok(())
    }

    /// Each row that won the game, from one end to the other. One move can complete several.
    pub fn winning_rows(&self) -> Vec<Vec<Point>> {
        let Some(Outcome::Five(winner)) = self.outcome else {
            return Vec::new();
        };
        let mut rows = Vec::new();
        for (point, _) in self.stones().filter(|&(_, color)| color == winner) {
            for row in self.board.rows(point, winner) {
                if self.rule.wins(row.len()) && row.points().next() == Some(point) {
                    rows.push(row.points().collect());
                }
            }
        }
        rows
    }

    fn place(&mut self, point: Point, color: Color) {
        self.board.set(point, Some(color));
        self.empty_points -= 1;
    }

    fn wins(&self, point: Point, color: Color) -> bool {
        self.board.rows(point, color).any(|row| self.rule.wins(row.len()))
    }

    /// The outcome, now that the side to move has placed a stone at `point`.
    fn judge(&self, point: Point) -> Option<Outcome> {
        if self.wins(point, self.to_move) {
            Some(Outcome::Five(self.to_move))
        } else {
            (self.empty_points == 0).then_some(Outcome::Full)
        }
    }
}

impl Default for Position {
    /// The empty 15×15 freestyle board, Black to move.
    fn default() -> Self {
        Self::empty(Size::default(), Rule::default(), Color::default())
    }
}
