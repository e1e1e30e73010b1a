use crate::board::Board;
use crate::{Color, Fault, Move, Outcome, Point, Rule, Setup, SetupError, Size, Threat};
use crate::{renju, threat};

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

    /// Whether the side to move may play this. A forbidden move may be played, and loses.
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
                if self.rule.wins(winner, row.len()) && row.points().next() == Some(point) {
                    rows.push(row.points().collect());
                }
            }
        }
        rows
    }

    /// Under Renju, why Black may not play at `point`, whoever is to move. If a black stone stands
    /// there, why it would be forbidden had it come last.
    pub fn fault(&self, point: Point) -> Option<Fault> {
        let applies = self.rule == Rule::Renju
            && self.size().contains(point)
            && self.stone(point) != Some(Color::White);
        applies.then(|| renju::fault(&self.board, point))?
    }

    /// The empty points where Black may not play, whoever is to move, row by row from `a1`.
    pub fn forbidden_points(&self) -> impl Iterator<Item = Point> {
        let empty = self.size().points().filter(|&point| self.stone(point).is_none());
        empty.filter(|&point| self.fault(point).is_some())
    }

    /// A colour's fours and open threes, whoever is to move.
    pub fn threats(&self, color: Color) -> Vec<Threat> {
        threat::threats(self, &self.board, color)
    }

    /// The rows of six or more that the stone at `point` is part of.
    pub fn overlines(&self, point: Point) -> Vec<Vec<Point>> {
        self.stone(point).map_or(Vec::new(), |color| self.board.overlines(point, color))
    }

    fn place(&mut self, point: Point, color: Color) {
        self.board.set(point, Some(color));
        self.empty_points -= 1;
    }

    fn wins(&self, point: Point, color: Color) -> bool {
        self.board.rows(point, color).any(|row| self.rule.wins(color, row.len()))
    }

    /// The outcome, now that the side to move has placed a stone at `point`.
    fn judge(&self, point: Point) -> Option<Outcome> {
        if self.wins(point, self.to_move) {
            Some(Outcome::Five(self.to_move))
        } else if let Some(fault) = self.fault(point) {
            Some(Outcome::Forbidden(fault.foul))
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
