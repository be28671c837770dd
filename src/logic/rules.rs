use std::fmt;

/// Which techniques a move may use. Rules print as `basic` and `full`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Naked singles, hidden singles, and a guess in the first empty cell.
    Basic,
    /// Every technique, with a guess only where they all fail.
    #[default]
    Full,
}

impl Rules {
    /// Every set of rules.
    pub const ALL: &[Self] = &[Self::Basic, Self::Full];

    /// The name used on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::Full => "full",
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
