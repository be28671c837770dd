//! The steps that a strategy allows in the positions of one puzzle.

use super::goal::Goal;
use super::guess::guess;
use crate::board::{Grid, Marks};
use crate::logic::cases::Prover;
use crate::logic::finders::CandidateGrid;
use crate::logic::rules::Guessing;
use crate::logic::technique::Family;
use crate::logic::{Cancel, Cancelled, Step, Strategy, Technique};

#[derive(Clone)]
pub(super) struct Repertoire {
    pub strategy: Strategy,
    /// The givens, if they have one solution.
    pub unique_givens: Option<Grid>,
    /// The solution, if there is only one.
    pub solution: Option<Grid>,
    pub proves_guesses: bool,
    pub cancel: Cancel,
}

impl Repertoire {
    /// The same, with only the techniques that are `allowed`, and singles.
    pub(super) fn only(mut self, allowed: impl Fn(Technique) -> bool) -> Self {
        let unwanted = Technique::ALL.iter().copied().filter(|&technique| !allowed(technique));
        self.strategy = self.strategy.without(unwanted);
        self
    }

    pub(super) fn grid<'a>(&'a self, marks: &'a Marks) -> CandidateGrid<'a> {
        CandidateGrid::new(marks, self.unique_givens.as_ref())
    }

    /// The steps of `technique`, in the order found. Every search of the planner comes here often,
    /// so this is where it is cancelled.
    pub(super) fn steps(
        &self,
        technique: Technique,
        grid: &CandidateGrid,
    ) -> Result<Vec<Step>, Cancelled> {
        self.cancel.check()?;
        Ok(match technique.family() {
            Family::Guess => self.guess(grid.marks)?.into_iter().collect(),
            _ => Step::all(technique, grid),
        })
    }

    /// The single that the strategy takes first, of those that meet `goal`.
    pub(super) fn single(&self, goal: Goal, marks: &Marks) -> Option<Step> {
        self.strategy.rules().row().singles.iter().find_map(|kind| kind.first(goal, marks))
    }

    /// A guess without its proof.
    pub(super) fn guess(&self, marks: &Marks) -> Result<Option<Step>, Cancelled> {
        let (Some(solution), Some(guessing)) = (&self.solution, self.strategy.guessing()) else {
            return Ok(None);
        };
        let step = guess(marks, solution, guessing == Guessing::LastResort);
        self.cancel.check().map(|()| step)
    }

    /// Gives each guess among `steps`, which are taken in turn from `start`, its proof.
    pub(super) fn with_proofs(
        &self,
        mut steps: Vec<Step>,
        start: &Marks,
    ) -> Result<Vec<Step>, Cancelled> {
        let Some((mut prover, _)) = self.prover() else { return Ok(steps) };
        let mut marks = *start;
        for step in &mut steps {
            if let Some(right) = step.placement().filter(|_| step.technique() == Technique::Guess) {
                *step = prover.proved(&marks, right)?;
            }
            step.apply(&mut marks);
        }
        Ok(steps)
    }

    /// A prover and the solution, if guesses are made and are to be proved.
    pub(super) fn prover(&self) -> Option<(Prover, &Grid)> {
        let is_due = self.proves_guesses && self.strategy.guessing() == Some(Guessing::LastResort);
        let solution = self.solution.as_ref().filter(|_| is_due)?;
        Some((Prover::new(self.strategy, self.cancel.clone()), solution))
    }
}
