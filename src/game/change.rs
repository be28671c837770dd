use std::fmt;

use crate::board::{Candidate, Candidates, Cell, House};
use crate::words;

/// What led from one position of a game to the next. It prints as a noun, such as `clearing r1c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// A puzzle was started.
    Started,
    /// The same puzzle was started afresh.
    Restarted,
    /// A digit was entered, by hand or by a move.
    Placed(Candidate),
    /// An entry was taken back.
    Cleared(Cell),
    /// Candidates were crossed out, by hand or by a step.
    CrossedOut(Candidates),
    /// A given was corrected.
    Edited(Cell),
    /// A row of givens was typed again.
    Retyped(House),
    /// All the entries were given at once.
    Entered,
    /// The givens were told apart from the entries.
    Printed,
    /// The mistakes were taken back.
    Rewound,
}

impl Change {
    /// Whether the positions before this change belong to another puzzle, or to another try at it.
    pub(super) const fn is_a_beginning(self) -> bool {
        use Change::*;
        matches!(self, Started | Restarted | Edited(_) | Retyped(_) | Entered | Printed)
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Started => write!(f, "the change of puzzle"),
            Self::Restarted => write!(f, "the restart"),
            Self::Placed(Candidate { cell, digit }) => write!(f, "{cell} = {digit}"),
            Self::Cleared(cell) => write!(f, "clearing {cell}"),
            Self::CrossedOut(candidates) => {
                write!(f, "crossing out {}", words::located(*candidates))
            }
            Self::Edited(cell) => write!(f, "the edit of {cell}"),
            Self::Retyped(row) => write!(f, "the edit of {row}"),
            Self::Entered => write!(f, "taking in your digits"),
            Self::Printed => write!(f, "telling the printed digits apart"),
            Self::Rewound => write!(f, "the rewind"),
        }
    }
}
