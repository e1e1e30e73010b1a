//! Stones on a grid, and the rows they form.

use crate::{Color, Point, Size};

const SIDE: usize = Size::MAX.get() as usize;

/// One of the four ways that a row can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction(i8, i8);

impl Direction {
    pub const ALL: [Self; 4] = [Self(1, 0), Self(0, 1), Self(1, 1), Self(1, -1)];

    /// The point `steps` along from `point`; negative steps go backwards.
    pub fn step(self, point: Point, steps: i8) -> Option<Point> {
        point.offset(self.0 * steps, self.1 * steps)
    }
}

/// An unbroken row of one colour through a point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    through: Point,
    direction: Direction,
    behind: i8,
    ahead: i8,
}

impl Row {
    pub fn len(self) -> usize {
        (self.behind + 1 + self.ahead) as usize
    }

    /// The points just before and just after the row.
    pub fn ends(self) -> [Option<Point>; 2] {
        [-self.behind - 1, self.ahead + 1].map(|steps| self.direction.step(self.through, steps))
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (-self.behind..=self.ahead)
            .filter_map(move |steps| self.direction.step(self.through, steps))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    size: Size,
    stones: [[Option<Color>; SIDE]; SIDE],
}

impl Board {
    pub fn empty(size: Size) -> Self {
        Self { size, stones: [[None; SIDE]; SIDE] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, point: Point) -> Option<Color> {
        self.stones[usize::from(point.row())][usize::from(point.column())]
    }

    /// Whether `point` is on the board and holds no stone.
    pub fn is_empty(&self, point: Point) -> bool {
        self.size.contains(point) && self.get(point).is_none()
    }

    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        self.stones[usize::from(point.row())][usize::from(point.column())] = stone;
    }

    /// The row that a stone of `color` at `through` is part of, or would be if it were placed.
    pub fn row(&self, through: Point, direction: Direction, color: Color) -> Row {
        let reach = |sign: i8| {
            let holds =
                |steps| direction.step(through, steps).is_some_and(|p| self.get(p) == Some(color));
            (1..).take_while(|steps| holds(sign * steps)).count() as i8
        };
        Row { through, direction, behind: reach(-1), ahead: reach(1) }
    }

    /// The rows of six or more through a point.
    pub fn overlines(&self, through: Point, color: Color) -> Vec<Vec<Point>> {
        let long = self.rows(through, color).filter(|row| row.len() > 5);
        long.map(|row| row.points().collect()).collect()
    }

    /// The four rows through a point.
    pub fn rows(&self, through: Point, color: Color) -> impl Iterator<Item = Row> {
        Direction::ALL.into_iter().map(move |direction| self.row(through, direction, color))
    }
}
