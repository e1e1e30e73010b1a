//! The engine's own board. For every empty square it knows what a stone of either colour would
//! make there, and keeps that up to date as moves are made and taken back.

mod fouls;
mod grid;
mod pattern;
mod shape;
#[cfg(test)]
mod tests;
mod threats;

use std::sync::LazyLock;

use gobang_rules::{Color, Position, Rule, Size};
pub use grid::{Direction, Grid, Set, Square};
pub use pattern::{Line, Pattern};

pub use shape::{Shape, Threat};
use shape::{Star, Tables};
pub use threats::Verdict;

/// What the board knows of a square. Pairs are by colour. It goes stale under a stone, and is right
/// again once that is taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Cell {
    pub lines: [[Line; 4]; 2],
    stars: [Star; 2],
    pub shapes: [Shape; 2],
    is_empty: bool,
    stone: Option<Color>,
    square: Square,
}

/// What the board knows of the whole position. A move saves it, to be taken back by a copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Summary {
    empty: Set,
    /// The empty squares that are near enough to a stone to be worth a move.
    near: Set,
    /// By colour, the empty squares whose threat is [`Threat::Foul`] or more.
    fours: [Set; 2],
    /// By colour and threat, how many empty squares have it. Lesser threats than a double three are
    /// not counted.
    counts: [[u16; 16]; 2],

    hash: u64,
    to_move: Color,
    last: Square,
    /// How many changes the journal held.
    changes: usize,
}

/// What is fixed about a square.
#[derive(Clone, Copy, Default)]
struct Place {
    /// Two squares all round, and three along the lines.
    near: Set,
    /// Four squares along each line.
    in_line: Set,
    keys: [u64; 2],
}

static PLACES: LazyLock<Grid<Place>> = LazyLock::new(|| {
    let (mut places, mut random) = (Grid::filled(Place::default()), fastrand::Rng::with_seed(5));
    for point in Size::MAX.points() {
        let place = &mut places[Square::of(point)];
        place.keys = [random.u64(..), random.u64(..)];
        for (right, up) in (-4..=4_i8).flat_map(|right| (-4..=4_i8).map(move |up| (right, up))) {
            let Some(other) = point.offset(right, up).map(Square::of) else { continue };
            let is_in_line = right == 0 || up == 0 || right.abs() == up.abs();
            let distance = right.abs().max(up.abs());
            place.near.toggle_if(other, distance <= 2 + i8::from(is_in_line));
            place.in_line.toggle_if(other, is_in_line);
        }
    }
    places
});

const WHITE_TO_MOVE: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone)]
pub struct Board {
    rule: Rule,
    tables: [&'static Tables; 2],
    places: &'static Grid<Place>,

    cells: Grid<Cell>,
    now: Summary,
    earlier: Vec<Summary>,
    /// Each cell that a move changed, as it was before.
    journal: Vec<Cell>,
    /// How many of the moves on the board the net has seen, and the squares of those that it saw and
    /// that have been taken back.
    seen: usize,
    stale: Set,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let (rule, size) = (position.rule(), position.size());
        let mut board = Self {
            rule,
            tables: Color::ALL.map(|color| Tables::of(rule, color)),
            places: &PLACES,
            seen: 0,
            stale: Set::default(),
            cells: Grid::filled(Cell::default()),
            now: Summary::default(),
            earlier: Vec::new(),
            journal: Vec::new(),
        };
        board.clear(size);
        for (point, color) in position.stones() {
            board.place(Square::of(point), color);
        }
        if board.to_move() != position.to_move() {
            board.pass();
        }
        board.now.last = Square::NONE;
        (board.earlier, board.journal, board.now.changes) = (Vec::new(), Vec::new(), 0);
        board.stale = board.empty();
        board
    }

    fn clear(&mut self, size: Size) {
        let squares = || size.points().map(Square::of);
        squares().for_each(|square| {
            self.cells[square] = Cell { is_empty: true, square, ..Cell::default() }
        });
        self.now.empty = squares().collect();
        let kind = u64::from(size.get()) << 8 | self.rule as u64;
        self.now.hash = fastrand::Rng::with_seed(kind).u64(..);
        for square in squares() {
            let mut cell = self.cells[square];
            for direction in 0..4 {
                let room = |sign: i16| {
                    let is_open = |&far: &i16| self.is_empty(square.step(direction, sign * far));
                    (1..=self.sight()).take_while(is_open).count() as u32
                };
                let line = Line::empty([room(-1), room(1)]);
                cell.set_line(0, direction, line, self.tables[0]);
                cell.set_line(1, direction, line, self.tables[1]);
            }
            self.cells[square] = cell;
            self.now.count(square, cell.shapes, 1);
        }
    }

    /// How far a square sees. Where an overline does not win, the fifth square tells it from a five.
    fn sight(&self) -> i16 {
        if self.rule == Rule::Freestyle { 4 } else { 5 }
    }

    /// Puts a stone of the side to move on an empty square.
    #[inline(always)]
    pub fn play(&mut self, square: Square) {
        self.place(square, self.to_move());
    }

    pub fn pass(&mut self) {
        self.begin_move(Square::NONE);
    }

    #[inline(always)]
    fn begin_move(&mut self, square: Square) {
        self.earlier.push(self.now);
        self.now.changes = self.journal.len();
        self.now.last = square;
        self.now.to_move = !self.now.to_move;
        self.now.hash ^= WHITE_TO_MOVE;
    }

    fn place(&mut self, square: Square, color: Color) {
        self.begin_move(square);
        let (cell, place) = (&mut self.cells[square], &self.places[square]);
        self.journal.push(*cell);
        (cell.is_empty, cell.stone) = (false, Some(color));
        self.now.count(square, cell.shapes, -1);

        self.now.hash ^= place.keys[color as usize];
        self.now.empty.remove(square);
        self.now.near = (self.now.near | place.near) & self.now.empty;
        match color {
            Color::Black => self.show_stone::<0>(square),
            Color::White => self.show_stone::<1>(square),
        }
    }

    #[inline(always)]
    fn show_stone<const OWN: usize>(&mut self, stone: Square) {
        self.show_along::<OWN, 0, 0>(stone);
        self.show_along::<OWN, 0, 1>(stone);
        self.show_along::<OWN, 1, 0>(stone);
        self.show_along::<OWN, 1, 1>(stone);
        self.show_along::<OWN, 2, 0>(stone);
        self.show_along::<OWN, 2, 1>(stone);
        self.show_along::<OWN, 3, 0>(stone);
        self.show_along::<OWN, 3, 1>(stone);
    }

    /// Tells the empty squares that have a new stone on one side of them. This is the engine's
    /// hottest loop, so each colour, direction and side has a copy with its own constants.
    #[inline(always)]
    fn show_along<const OWN: usize, const WAY: Direction, const SIDE: usize>(
        &mut self,
        stone: Square,
    ) {
        let other = 1 - OWN;
        for distance in 1..self.sight() + 1 {
            let square = stone.step(WAY, if SIDE == 0 { distance } else { -distance });
            let cell = &mut self.cells[square];
            if !cell.is_empty {
                if cell.stone.is_none() {
                    break;
                }
                continue;
            }
            self.journal.push(*cell);
            let joined = cell.lines[OWN][WAY].with_stone(SIDE, distance as u32);
            let blocked = cell.lines[other][WAY].with_block(SIDE, distance as u32);
            let before = cell.shapes;
            let mut after = before;
            after[OWN] = cell.set_line(OWN, WAY, joined, self.tables[OWN]);
            after[other] = cell.set_line(other, WAY, blocked, self.tables[other]);

            let highest =
                before[0].threat.max(before[1].threat).max(after[0].threat.max(after[1].threat));
            if highest >= Threat::DoubleThree {
                self.now.count(square, before, -1);
                self.now.count(square, after, 1);
            }
        }
    }

    /// Takes back the last move or pass.
    #[inline(always)]
    pub fn undo(&mut self) {
        for cell in &self.journal[self.now.changes..] {
            self.cells[cell.square] = *cell;
        }
        self.journal.truncate(self.now.changes);
        if self.seen == self.earlier.len() {
            self.seen -= 1;
            self.stale = self.stale | self.places[self.now.last].in_line;
        }
        self.now = self.earlier.pop().unwrap_or(self.now);
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn to_move(&self) -> Color {
        self.now.to_move
    }

    pub fn hash(&self) -> u64 {
        self.now.hash
    }

    /// What [`hash`](Self::hash) would be after a move.
    pub fn hash_after(&self, square: Square) -> u64 {
        self.now.hash ^ WHITE_TO_MOVE ^ self.places[square].keys[self.to_move() as usize]
    }

    /// Where the last stone went, if that is known.
    pub fn last(&self) -> Square {
        self.now.last
    }

    pub fn is_empty(&self, square: Square) -> bool {
        self.cells[square].is_empty
    }

    #[inline(always)]
    pub fn cell(&self, square: Square) -> &Cell {
        &self.cells[square]
    }

    pub fn empty(&self) -> Set {
        self.now.empty
    }

    /// The empty squares near a stone. Every move that makes or stops a threat is among them.
    pub fn near(&self) -> Set {
        self.now.near
    }

    /// The squares that can share a five with this one.
    pub fn in_line(&self, square: Square) -> Set {
        self.places[square].in_line
    }

    /// The squares whose lines may differ from when this was last asked.
    pub fn take_stale(&mut self) -> Set {
        let mut stale = std::mem::take(&mut self.stale);
        for summary in self.earlier.iter().chain([&self.now]).skip(self.seen + 1) {
            stale = stale | self.places[summary.last].in_line;
        }
        self.seen = self.earlier.len();
        stale
    }
}

impl Cell {
    /// Whether the square is empty, and has a stone within four steps along a line.
    #[inline(always)]
    pub fn is_live(&self) -> bool {
        self.is_empty
            && self
                .lines
                .as_flattened()
                .iter()
                .fold(0, |stones, line| stones | line.stones_in_reach())
                != 0
    }

    #[inline(always)]
    fn set_line(
        &mut self,
        color: usize,
        direction: Direction,
        line: Line,
        tables: &Tables,
    ) -> Shape {
        self.lines[color][direction] = line;
        self.stars[color] = self.stars[color].with(direction, tables.patterns[line.index()]);
        self.shapes[color] = tables.shape(self.stars[color]);
        self.shapes[color]
    }
}

impl Summary {
    /// Counts an empty square's threats in, or with a `sign` of -1, out.
    #[inline(always)]
    fn count(&mut self, square: Square, shapes: [Shape; 2], sign: i16) {
        for (color, Shape { threat, .. }) in shapes.into_iter().enumerate() {
            let count = &mut self.counts[color][threat as usize];
            *count = count.wrapping_add_signed(sign * i16::from(threat >= Threat::DoubleThree));
            self.fours[color].toggle_if(square, threat >= Threat::Foul);
        }
    }
}
