//! The planner, and the steps that its strategy allows in the positions of one puzzle.

use super::goal::Goal;
use crate::board::{Grid, Marks};
use crate::logic::finders::CandidateGrid;
use crate::logic::{Cancel, Step, Strategy, Technique};

/// Plans moves in the positions of one puzzle, which must hold no mistake.
#[derive(Clone)]
pub(crate) struct Planner {
    pub(super) strategy: Strategy,
    /// The givens and their solution, if they have only one.
    pub(super) unique: Option<(Grid, Grid)>,
    pub(super) cancel: Cancel,
}

impl Planner {
    pub(crate) fn new(
        givens: &Grid,
        solution: Option<&Grid>,
        strategy: impl Into<Strategy>,
    ) -> Self {
        let unique = solution.map(|&solution| (*givens, solution));
        Self { strategy: strategy.into(), unique, cancel: Cancel::default() }
    }

    pub(crate) fn cancelled_by(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// The same planner with only the techniques that are `allowed`, and singles.
    pub(crate) fn only(mut self, allowed: impl Fn(Technique) -> bool) -> Self {
        let unwanted = Technique::ALL.iter().copied().filter(|&technique| !allowed(technique));
        self.strategy = self.strategy.without(unwanted);
        self
    }

    pub(super) fn grid<'a>(&'a self, marks: &'a Marks) -> CandidateGrid<'a> {
        CandidateGrid::new(marks, self.unique.as_ref().map(|(givens, _)| givens))
    }

    /// The single that the strategy takes first, of those that meet `goal`.
    pub(super) fn single(&self, goal: Goal, marks: &Marks) -> Option<Step> {
        self.strategy.rules().definition().singles.iter().find_map(|kind| kind.first(goal, marks))
    }
}
