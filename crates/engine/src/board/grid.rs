//! Where things are: squares on a padded grid, and sets of them.

use std::ops::{BitAnd, BitOr, Index, IndexMut};

use gobang_rules::Point;

/// The largest board and five squares of wall, which serve the rows on both sides.
const STRIDE: i16 = 25;
/// Where `a1` is. Five diagonal steps back from it stay on the grid.
const ORIGIN: i16 = 5 * STRIDE + 5;
/// A power of two, so that a mask does the work of a bounds check.
const SQUARES: usize = 1024;
const WORDS: usize = 8;

/// One of the four ways that a row can run, from 0 to 3.
pub type Direction = usize;

const STEPS: [i16; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// What so many steps in a direction add to a square.
pub const fn offset(direction: Direction, steps: i16) -> i16 {
    STEPS[direction] * steps
}

/// A point of the board, or of the wall round it. The default is wall, and stands for no move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square(i16);

impl Square {
    pub const NONE: Self = Self(0);

    pub fn of(point: Point) -> Self {
        Self(ORIGIN + i16::from(point.row()) * STRIDE + i16::from(point.column()))
    }

    pub fn point(self) -> Option<Point> {
        let offset = u16::try_from(self.0 - ORIGIN).ok()?;
        Point::new((offset % STRIDE as u16) as u8, (offset / STRIDE as u16) as u8)
    }

    #[inline(always)]
    pub fn step(self, direction: Direction, steps: i16) -> Self {
        self.shifted(offset(direction, steps))
    }

    #[inline(always)]
    pub fn shifted(self, offset: i16) -> Self {
        Self(self.0 + offset)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize % SQUARES
    }

    /// The square with this [`index`](Self::index).
    #[inline(always)]
    pub fn from_index(index: i16) -> Self {
        Self(index)
    }

    /// The word and the bit that stand for this square in a [`Set`].
    #[inline(always)]
    fn bit(self) -> (usize, u64) {
        let offset = (self.0 - ORIGIN) as usize;
        (offset / 64 % WORDS, 1 << (offset % 64))
    }
}

/// A value for each square.
#[derive(Clone)]
pub struct Grid<T>(Box<[T; SQUARES]>);

impl<T: Copy> Grid<T> {
    pub fn filled(value: T) -> Self {
        Self(Box::new([value; SQUARES]))
    }

    /// The values by [`Square::index`], for a loop that should not look for them anew at each turn.
    #[inline(always)]
    pub fn lend(&mut self) -> &mut [T; SQUARES] {
        &mut self.0
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, square: Square) -> &T {
        &self.0[square.index()]
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    #[inline(always)]
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.0[square.index()]
    }
}

/// Some squares of the board. It cannot hold the wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Set([u64; WORDS]);

impl Set {
    #[inline(always)]
    pub fn contains(&self, square: Square) -> bool {
        let (word, bit) = square.bit();
        self.0[word] & bit != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, square: Square) {
        let (word, bit) = square.bit();
        self.0[word] |= bit;
    }

    #[inline(always)]
    pub fn remove(&mut self, square: Square) {
        let (word, bit) = square.bit();
        self.0[word] &= !bit;
    }

    #[inline(always)]
    pub fn toggle_if(&mut self, square: Square, condition: bool) {
        let (word, bit) = square.bit();
        self.0[word] ^= bit * u64::from(condition);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0 == [0; WORDS]
    }
}

impl BitOr for Set {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Set {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl FromIterator<Square> for Set {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

impl IntoIterator for Set {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        let occupied = (0..WORDS).fold(0, |bits, word| bits | u32::from(self.0[word] != 0) << word);
        Squares { set: self, occupied, bits: 0, base: 0 }
    }
}

/// The squares of a [`Set`], row by row.
pub struct Squares {
    set: Set,
    /// A bit for each word that has squares and is still to come.
    occupied: u32,
    bits: u64,
    base: i16,
}

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.bits == 0 {
            if self.occupied == 0 {
                return None;
            }
            let word = self.occupied.trailing_zeros() as usize % WORDS;
            self.occupied &= self.occupied - 1;
            (self.bits, self.base) = (self.set.0[word], ORIGIN + 64 * word as i16);
        }
        let square = Square(self.base + self.bits.trailing_zeros() as i16);
        self.bits &= self.bits - 1;
        Some(square)
    }
}
