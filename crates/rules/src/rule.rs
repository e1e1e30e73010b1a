/// What wins, and what is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row wins.
    #[default]
    Freestyle,
}

impl Rule {
    /// Every rule, the default first.
    pub const ALL: &[Self] = &[Self::Freestyle];

    /// The rule's name, as files and programs spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
        }
    }

    /// The rule with this [`name`](Self::name), in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name().eq_ignore_ascii_case(name))
    }

    /// Whether an unbroken row of `length` stones wins.
    pub(crate) fn wins(self, length: usize) -> bool {
        length >= 5
    }
}
