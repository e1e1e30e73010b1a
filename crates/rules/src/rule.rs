use crate::Color;

/// What wins, and what is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row wins.
    #[default]
    Freestyle,
    /// Exactly five in a row wins.
    Standard,
    /// Black needs exactly five, and loses by a [`Foul`](crate::Foul). White wins with five or more.
    Renju,
}

impl Rule {
    /// Every rule, the default first.
    pub const ALL: &[Self] = &[Self::Freestyle, Self::Standard, Self::Renju];

    /// The rule's name, as files and programs spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
        }
    }

    /// The rule with this [`name`](Self::name), in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name().eq_ignore_ascii_case(name))
    }

    /// Whether an unbroken row of `length` stones wins for `color`.
    pub fn wins(self, color: Color, length: usize) -> bool {
        match (self, color) {
            (Self::Freestyle, _) | (Self::Renju, Color::White) => length >= 5,
            (Self::Standard, _) | (Self::Renju, Color::Black) => length == 5,
        }
    }
}
