use rustc_hash::FxHashSet;

use crate::board::{Candidates, Grid, Marks};
use crate::logic::finders::CandidateGrid;
use crate::logic::{Step, Technique};

/// Steps found on the way from one position, each with the removals that it relies on. Any of them
/// can be taken once the steps before it in the pool have made those removals.
pub(super) struct Pool {
    pub start: Marks,
    /// The givens, if they have one solution.
    pub unique_givens: Option<Grid>,
    reached: Marks,
    pub entries: Vec<Entry>,
}

pub(super) struct Entry {
    pub step: Step,
    /// The candidates of the start that must be gone for the step's basis to hold.
    pub needs: Candidates,
    /// The candidates of the start that the step rules out.
    pub gives: Candidates,
}

impl Entry {
    /// All that matters to a route.
    fn essence(&self) -> (Candidates, Candidates, usize, Technique) {
        (self.needs, self.gives, self.step.basis().len(), self.step.technique())
    }
}

impl Pool {
    pub(super) fn new(start: &Marks, unique_givens: Option<Grid>) -> Self {
        Self { start: *start, unique_givens, reached: *start, entries: Vec::new() }
    }

    /// The position after all the steps applied so far.
    pub(super) const fn reached(&self) -> &Marks {
        &self.reached
    }

    /// Adds steps that all hold in the position reached, and applies them.
    pub(super) fn advance(&mut self, steps: Vec<Step>) {
        let mut next = self.reached;
        steps.iter().for_each(|step| step.apply(&mut next));
        self.add(steps);
        self.reached = next;
    }

    /// The singles in the position reached.
    pub(super) fn singles(&self) -> Vec<Step> {
        let scene = CandidateGrid::new(&self.reached, None);
        let kinds = [Technique::NakedSingle, Technique::HiddenSingle];
        kinds.into_iter().flat_map(|kind| Step::all(kind, &scene)).collect()
    }

    /// Adds the singles in the position reached, without applying them.
    pub(super) fn add_singles(&mut self) {
        self.add(self.singles());
    }

    /// Adds and applies the removals of another pool with the same start.
    pub(super) fn joined_by(mut self, other: Self) -> Self {
        self.reached.remove(&(*self.start.candidates() - *other.reached.candidates()));
        let known: FxHashSet<_> = self.entries.iter().map(Entry::essence).collect();
        self.entries
            .extend(other.entries.into_iter().filter(|entry| !known.contains(&entry.essence())));
        self
    }

    fn add(&mut self, steps: Vec<Step>) {
        let at_start = *self.start.candidates();
        let gone = at_start - *self.reached.candidates();
        self.entries.extend(steps.into_iter().map(|step| Entry {
            needs: step.span() & gone,
            gives: step.rules_out & at_start,
            step,
        }));
    }
}
