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

impl Threat {
    /// Which of eight counters it goes to. All threats below a double three share the first.
    #[inline(always)]
    pub(super) fn counter(self) -> usize {
        (self as usize).saturating_sub(Self::Three as usize) % 8
    }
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

    pub fn has_two_threes(self) -> bool {
        self.patterns().into_iter().filter(|line| line.is_open_three()).count() > 1
    }

    fn patterns(self) -> [Pattern; 4] {
        [0, 1, 2, 3].map(|direction| self.along(direction))
    }
}

fn threat(goal: Goal, star: Star) -> Threat {
    use Pattern::*;
    let mut sorted = star.patterns();
    sorted.sort_unstable();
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
    threats: Box<[Threat; 1 << 16]>,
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
        let threats: Box<[Threat]> = (0..=u16::MAX).map(|star| threat(goal, Star(star))).collect();
        let threats = threats.try_into().expect("there is a threat for each star");
        let patterns = pattern::patterns(goal);
        Self { patterns, spoilers: pattern::spoilers(&patterns), threats }
    }

    #[inline(always)]
    pub fn threat(&self, star: Star) -> Threat {
        self.threats[usize::from(star.0)]
    }
}
