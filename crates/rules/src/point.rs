//! Board geometry and its notation.

use std::fmt;
use std::str::FromStr;

/// The number of lines along each side of a board: 9 to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The smallest board, 9×9.
    pub const MIN: Self = Self(9);
    /// The largest board, 20×20.
    pub const MAX: Self = Self(20);

    /// The size with this many lines, if there is one.
    pub fn new(lines: u8) -> Option<Self> {
        (Self::MIN.0..=Self::MAX.0).contains(&lines).then_some(Self(lines))
    }

    /// The number of lines along a side.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Whether `point` is on a board of this size.
    pub const fn contains(self, point: Point) -> bool {
        point.column < self.0 && point.row < self.0
    }

    /// The middle point; on an even board, the one above and right of the middle.
    pub const fn center(self) -> Point {
        Point { column: self.0 / 2, row: self.0 / 2 }
    }

    /// Every point, row by row from `a1`.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Point { column, row }))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(15)
    }
}

/// An intersection, written as a column letter (`i` included) and a row number.
/// `a1` is at the bottom left.
///
/// ```
/// use gobang_rules::Point;
///
/// let point: Point = "H8".parse()?;
/// assert_eq!((point.column(), point.row()), (7, 7));
/// assert_eq!(point.to_string(), "h8");
/// # Ok::<(), gobang_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point at this column and row, counted from 0, if the largest board has it.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        Some(Self { column, row }).filter(|&point| Size::MAX.contains(point))
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The point this far to the right and up, if the largest board has it.
    pub fn offset(self, right: i8, up: i8) -> Option<Self> {
        Self::new(self.column.checked_add_signed(right)?, self.row.checked_add_signed(up)?)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

impl FromStr for Point {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let (letter, number) = match *text.as_bytes() {
            [letter, units @ b'1'..=b'9'] => (letter, units - b'0'),
            [letter, tens @ b'1'..=b'9', units @ b'0'..=b'9'] => {
                (letter, (tens - b'0') * 10 + (units - b'0'))
            }
            _ => return Err(NotationError),
        };
        let column = letter.to_ascii_lowercase().checked_sub(b'a').ok_or(NotationError)?;
        Self::new(column, number - 1).ok_or(NotationError)
    }
}

/// What a player does on their turn, written as a point or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Places a stone.
    Place(Point),
    /// Gives up the turn.
    Pass,
}

impl Move {
    /// Where the stone goes, unless this is a pass.
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        if text.eq_ignore_ascii_case("pass") {
            Ok(Self::Pass)
        } else {
            text.parse().map(Self::Place)
        }
    }
}

/// The text is not a point from `a1` to `t20`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a point from a1 to t20")]
#[non_exhaustive]
pub struct NotationError;
