//! What a stone would make along all four lines together.

use std::sync::LazyLock;

use gobang_rules::{Color, Rule};

use super::grid::Direction;
use super::pattern::{self, Goal, Line, Pattern};

/// How forcing a move is, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// It makes nothing as good as an open two.
    #[default]
    Idle,
    Two,
    ClosedThree,
    Three,
    DoubleThree,
    /// An overline or a double four, where Renju forbids them.
    Foul,
    Four,
    /// A four, with an open two or a closed three across it.
    FourPlus,
    FourThree,
    /// An open four or a double four: two ways to five.
    OpenFour,
    Five,
}

/// The patterns of the four lines through a square, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Star(u16);

impl Star {
    #[inline(always)]
    pub fn with(self, direction: Direction, pattern: Pattern) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | (pattern as u16) << (4 * direction))
    }

    #[inline(always)]
    pub fn along(self, direction: Direction) -> Pattern {
        let index = usize::from(self.0 >> (4 * direction) & 15);
        Pattern::ALL.get(index).copied().unwrap_or(Pattern::Dead)
    }

    pub fn patterns(self) -> [Pattern; 4] {
        [0, 1, 2, 3].map(|direction| self.along(direction))
    }
}

/// What a [`Star`] amounts to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(2))]
pub struct Shape {
    pub threat: Threat,
    pub has_two_threes: bool,
}

fn threat(goal: Goal, sorted: [Pattern; 4]) -> Threat {
    use Pattern::*;
    let [.., second, best] = sorted;
    match (best, second) {
        (Five, _) => Threat::Five,
        _ if sorted.contains(&Foul) => Threat::Foul,
        (_, Four | OpenFour) if goal == Goal::FiveWithoutFoul => Threat::Foul,
        (OpenFour, _) | (Four, Four) => Threat::OpenFour,
        (Four, SplitThree | Three) => Threat::FourThree,
        (Four, _) if second >= NarrowTwo => Threat::FourPlus,
        (Four, _) => Threat::Four,
        (_, SplitThree | Three) => Threat::DoubleThree,
        (SplitThree | Three, _) => Threat::Three,
        (ClosedThree | LooseThree, _) => Threat::ClosedThree,
        (NarrowTwo | Two | WideTwo, _) => Threat::Two,
        _ => Threat::Idle,
    }
}

/// The look-up tables for one [`Goal`].
pub struct Tables {
    pub patterns: [Pattern; Line::COUNT],
    pub spoilers: [u8; Line::COUNT],
    shapes: Box<[Shape; 1 << 16]>,
}

impl Tables {
    pub fn of(rule: Rule, color: Color) -> &'static Self {
        static LOOSE: LazyLock<Tables> = LazyLock::new(|| Tables::new(Goal::FiveOrMore));
        static EXACT: LazyLock<Tables> = LazyLock::new(|| Tables::new(Goal::ExactlyFive));
        static STRICT: LazyLock<Tables> = LazyLock::new(|| Tables::new(Goal::FiveWithoutFoul));
        match (rule, color) {
            (Rule::Renju, Color::Black) => &STRICT,
            _ if rule.wins(color, 6) => &LOOSE,
            _ => &EXACT,
        }
    }

    fn new(goal: Goal) -> Self {
        let shape = |star| {
            let mut sorted = Star(star).patterns();
            sorted.sort_unstable();
            Shape {
                threat: threat(goal, sorted),
                has_two_threes: sorted.iter().filter(|line| line.is_open_three()).count() > 1,
            }
        };
        let shapes: Box<[Shape]> = (0..=u16::MAX).map(shape).collect();
        let shapes = shapes.try_into().expect("there is a shape for each star");
        let patterns = pattern::patterns(goal);
        Self { patterns, spoilers: pattern::spoilers(&patterns), shapes }
    }

    #[inline(always)]
    pub fn shape(&self, star: Star) -> Shape {
        self.shapes[usize::from(star.0)]
    }
}
