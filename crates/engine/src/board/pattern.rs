//! What a stone would make along one line.

use Pattern::*;

/// One colour's view along a line from an empty square: six bits for each side.
///
/// A side has a bit for each square, the nearest lowest, set where the colour has a stone. Above
/// them one more bit marks the end: a wall, an opposing stone, or the limit of sight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line(u16);

/// Behind or ahead: 0 or 1.
pub type Side = usize;

/// A place on a line, as its bit and the bits further out.
#[derive(Clone, Copy)]
pub struct Spot {
    bit: u16,
    beyond: u16,
}

impl Spot {
    /// Distances count from 1.
    pub const fn new(side: Side, distance: u32) -> Self {
        let shift = 6 * side as u32;
        Self { bit: 1 << (distance - 1) << shift, beyond: 63 >> distance << distance << shift }
    }
}

impl Line {
    pub const COUNT: usize = 1 << 12;
    /// How many [outlines](Self::outline) there are.
    pub const OUTLINES: usize = 31 * 32 / 2;

    /// An empty line with so many squares behind and ahead.
    pub fn empty(room: [u32; 2]) -> Self {
        Self(1 << room[0] | 64 << room[1])
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    fn side(self, side: Side) -> u16 {
        self.0 >> (6 * side) & 63
    }

    /// After a stone of this colour.
    #[inline(always)]
    pub fn with_stone(self, spot: Spot) -> Self {
        Self(self.0 | if self.0 & spot.beyond != 0 { spot.bit } else { 0 })
    }

    /// After an opposing stone.
    #[inline(always)]
    pub fn with_block(self, spot: Spot) -> Self {
        Self(self.with_stone(spot).0 & !spot.beyond)
    }

    /// Its bits as if sight ended after four squares.
    #[inline(always)]
    pub fn near(self) -> u16 {
        const FAR_ENDS: u16 = 32 << 6 | 32;
        self.0 & !FAR_ENDS | (self.0 & FAR_ENDS) >> 1
    }

    /// Names the line by the four squares on each side, whichever way round it is seen.
    pub fn outline(index: usize) -> u16 {
        let near = Self(Self(index as u16).near());
        let (one, other) = (near.side(0), near.side(1));
        let (low, high) = (one.min(other), one.max(other));
        high * high.saturating_sub(1) / 2 + low.saturating_sub(1)
    }

    /// The length of the unbroken row through the square.
    fn row(self) -> u32 {
        let stones = |side| self.side(side).trailing_ones().min(self.side(side).ilog2());
        1 + stones(0) + stones(1)
    }

    /// The empty squares that can share a five with this one.
    fn gaps(self) -> impl Iterator<Item = (Side, u32)> {
        let all = (0..2).flat_map(|side| (1..=4).map(move |distance| (side, distance)));
        all.filter(move |&(side, distance)| self.with_stone(Spot::new(side, distance)) != self)
    }
}

/// What a stone would make along a line, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// No five fits.
    Dead,
    /// An overline, or two fours in this one line, where Renju forbids them.
    Foul,
    ClosedOne,
    One,
    ClosedTwo,
    /// Two ways at most to an open three.
    NarrowTwo,
    Two,
    WideTwo,
    ClosedThree,
    /// A closed three with more than two ways to a four.
    LooseThree,
    /// One way to an open four.
    SplitThree,
    Three,
    Four,
    /// Two ways to five.
    OpenFour,
    Five,
}

impl Pattern {
    #[rustfmt::skip]
    pub const ALL: [Self; 15] = [
        Dead, Foul, ClosedOne, One, ClosedTwo, NarrowTwo, Two, WideTwo,
        ClosedThree, LooseThree, SplitThree, Three, Four, OpenFour, Five,
    ];

    pub fn is_open_three(self) -> bool {
        matches!(self, SplitThree | Three)
    }
}

/// What wins for one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    FiveOrMore,
    ExactlyFive,
    /// Exactly five, with Renju's fouls.
    FiveWithoutFoul,
}

/// The pattern of every line. Each follows from those of the lines with one stone more.
pub fn patterns(goal: Goal) -> [Pattern; Line::COUNT] {
    let mut patterns = [Dead; Line::COUNT];
    for line in lines().rev() {
        let mut ways = [0; Pattern::ALL.len()];
        for (side, distance) in line.gaps() {
            ways[patterns[line.with_stone(Spot::new(side, distance)).index()] as usize] += 1;
        }
        patterns[line.index()] = pattern(goal, line.row(), &ways);
    }
    patterns
}

fn pattern(goal: Goal, row: u32, ways: &[u8]) -> Pattern {
    let to = |from: Pattern, to: Pattern| ways[from as usize..=to as usize].iter().sum::<u8>();
    let (fives, open_fours, fours) = (to(Five, Five), to(OpenFour, OpenFour), to(Four, Four));
    match (row, goal) {
        (5, _) | (6.., Goal::FiveOrMore) => Five,
        (6.., Goal::ExactlyFive) => Dead,
        (6.., Goal::FiveWithoutFoul) => Foul,
        (_, Goal::FiveWithoutFoul) if fives > 1 && row < 4 => Foul,
        _ if fives > 1 => OpenFour,
        _ if fives > 0 => Four,
        _ if open_fours > 1 => Three,
        _ if open_fours > 0 => SplitThree,
        _ if fours > 2 => LooseThree,
        _ if fours > 0 => ClosedThree,
        _ => match to(SplitThree, Three) {
            4.. => WideTwo,
            3 => Two,
            1.. => NarrowTwo,
            0 if to(ClosedThree, LooseThree) > 0 => ClosedTwo,
            0 if to(NarrowTwo, WideTwo) > 0 => One,
            0 if to(ClosedTwo, ClosedTwo) > 0 => ClosedOne,
            0 => Dead,
        },
    }
}

/// For every line that makes an open three or better, where a block would spoil that: bits 0 to 3
/// for the squares behind, and 4 to 7 for those ahead.
pub fn spoilers(patterns: &[Pattern; Line::COUNT]) -> [u8; Line::COUNT] {
    let mut spoilers = [0; Line::COUNT];
    for line in lines().filter(|line| patterns[line.index()] >= SplitThree) {
        let pattern = patterns[line.index()];
        let floor = if pattern == Three { SplitThree } else { pattern };
        for (side, distance) in line.gaps() {
            let is_spoilt = patterns[line.with_block(Spot::new(side, distance)).index()] < floor;
            spoilers[line.index()] |= u8::from(is_spoilt) << (4 * side as u32 + distance - 1);
        }
    }
    spoilers
}

pub fn lines() -> impl DoubleEndedIterator<Item = Line> {
    (0..Line::COUNT as u16).map(Line).filter(|line| line.side(0) != 0 && line.side(1) != 0)
}
