use crate::{Color, Point, Rule, Size};

/// How a game begins. Nothing is checked until it becomes a [`Position`](crate::Position).
///
/// ```
/// use gobang_rules::{Color, Position, Setup};
///
/// let mut setup = Setup::default();
/// setup.first = Color::White;
/// assert_eq!(Position::new(&setup)?.to_move(), Color::White);
/// # Ok::<(), gobang_rules::SetupError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The board's size.
    pub size: Size,
    /// The rule in force.
    pub rule: Rule,
    /// Who makes the first move.
    pub first: Color,
    /// Stones that are on the board before the first move.
    pub stones: Vec<(Point, Color)>,
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A stone lies outside the board.
    #[error("the set-up stone at {0} is off the board")]
    OffBoard(Point),
    /// Two stones share a point.
    #[error("two set-up stones are at {0}")]
    Doubled(Point),
    /// Each side has a winning row, so neither can be named the winner.
    #[error("both sides have five in a row")]
    BothWin,
}
