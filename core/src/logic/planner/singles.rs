//! Which single comes first.

use super::goal::Goal;
use crate::board::{Candidate, HouseKind, Marks};
use crate::logic::finders::singles::{in_cells, in_houses};
use crate::logic::rules::Singles;
use crate::logic::{Fact, Step};

impl Singles {
    /// The first single of this kind that meets `goal`.
    pub(super) fn first(self, goal: Goal, marks: &Marks) -> Option<Step> {
        let is_wanted = |&(fact, placed): &(Fact, Candidate)| {
            self.includes(fact, marks) && goal.is_met_by_placing(placed)
        };
        let (fact, placed) = match self {
            Self::Naked => in_cells(marks).find(is_wanted),
            Self::NakedByDigit => {
                in_cells(marks).filter(is_wanted).min_by_key(|(_, placed)| placed.digit)
            }
            _ => in_houses(marks).find(is_wanted),
        }?;
        Some(Step::single(fact, placed, marks))
    }

    /// Whether a single that rests on `fact` is of this kind.
    pub(super) fn includes(self, fact: Fact, marks: &Marks) -> bool {
        let Fact::Place(_, house) = fact else {
            return matches!(self, Self::Naked | Self::NakedByDigit);
        };
        match self {
            Self::Naked | Self::NakedByDigit => false,
            Self::Hidden => true,
            Self::LastCell => (marks.empty_cells() & house.cells()).only().is_some(),
            Self::HiddenInBox => house.kind() == HouseKind::Box,
            Self::HiddenInLine => house.kind() != HouseKind::Box,
        }
    }
}
