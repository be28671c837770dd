//! What a list of steps is to achieve, and why there may be none.

use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Digits, House};
use crate::logic::{Cancelled, Step};

/// Where a player wants help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// This digit, anywhere.
    Digit(Digit),
    /// Any cell of this house.
    House(House),
    /// This cell.
    Cell(Cell),
}

impl Target {
    /// Every candidate that would be a digit there.
    pub(crate) fn candidates(self) -> Candidates {
        match self {
            Self::Digit(digit) => Candidates::of(digit, Cells::ALL),
            Self::House(house) => Candidates::of(Digits::ALL, house.cells()),
            Self::Cell(cell) => Candidates::of(Digits::ALL, cell),
        }
    }
}

/// What the last step must do.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    AnyDigit,
    Place(Target),
    Remove(Candidate),
}

impl Goal {
    /// The candidate that is to go, if any.
    pub(crate) fn removal(self) -> Candidates {
        match self {
            Self::AnyDigit | Self::Place(_) => Candidates::NONE,
            Self::Remove(candidate) => candidate.into(),
        }
    }

    pub(super) fn is_met_by_placing(self, placed: Candidate) -> bool {
        match self {
            Self::AnyDigit => true,
            Self::Place(target) => target.candidates().contains(placed),
            Self::Remove(candidate) => placed.rivals().contains(candidate),
        }
    }

    pub(super) fn is_met_by(self, step: &Step) -> bool {
        match step.placement() {
            Some(placed) => self.is_met_by_placing(placed),
            None => matches!(self, Self::Remove(candidate) if step.rules_out.contains(candidate)),
        }
    }
}

impl From<Target> for Goal {
    fn from(target: Target) -> Self {
        Self::Place(target)
    }
}

/// Why a goal was not reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// No step that is allowed gets any further.
    NoStep,
    Cancelled,
}

impl From<Cancelled> for Halt {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
