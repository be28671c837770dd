//! Proving one guess.

use std::cmp;

use itertools::Itertools;

use super::branch::{Branch, Cost};
use super::constraints::{Constraints, Reach};
use super::draft::Draft;
use super::outline::Outline;
use super::proof::Proof;
use super::search::Search;
use crate::board::{Candidate, Grid, Marks};
use crate::logic::technique::Family;
use crate::logic::{Cancel, Cancelled, Step, Strategy, Technique};

/// How many new standstills the search may see for a fair proof, and for the one that is shown.
const FAIR_BUDGET: usize = 20;
const FINAL_BUDGET: usize = 120;

/// How many splits are drafted at each standstill of the proof that is shown, and how many new
/// standstills the search may see to find them.
const ALTERNATIVES: usize = 8;
const ALTERNATIVES_BUDGET: usize = 10;

/// A proof larger than this gets fewer alternatives, in proportion.
const USUAL_COST: Cost = 300.0;

/// Proves guesses in the positions of one puzzle.
pub(crate) struct Prover {
    reach: Reach,
    /// What a case may use: the techniques of `reach`, and singles.
    techniques: Vec<Technique>,
    search: Search,
    cancel: Cancel,
}

/// A guess that could be made, after some removals.
pub(super) struct Prospect<'a> {
    pub start: &'a Marks,
    pub removals: &'a [Step],
    pub right: Branch,
    pub wrong: Vec<Branch>,
}

impl Prover {
    pub(crate) fn new(strategy: Strategy, cancel: Cancel) -> Self {
        let is_subset = |technique: &Technique| technique.family() == Family::Subset;
        let reach = Reach {
            pointing: strategy.keeps(Technique::Pointing),
            claiming: strategy.keeps(Technique::Claiming),
            // The lookahead cannot tell one subset from another.
            subsets: !strategy.left_out().any(|technique| is_subset(&technique)),
        };
        let is_used = |technique: &Technique| {
            technique.is_basic()
                && strategy.keeps(*technique)
                && (reach.subsets || !is_subset(technique))
        };
        let techniques = Technique::ALL.iter().copied().filter(is_used).collect();
        Self { reach, techniques, search: Search::new(reach, cancel.clone()), cancel }
    }

    /// The guess of `right` in `marks`, with its cases.
    pub(crate) fn proved(&mut self, marks: &Marks, right: Candidate) -> Result<Step, Cancelled> {
        let wrong = (marks.digits(right.cell) - right.digit).iter();
        let supposed = wrong.map(|digit| Candidate { digit, ..right }).chain([right]).collect_vec();
        let mut wrong = Branch::each(&Constraints::new(marks.candidates(), self.reach), &supposed);
        let right = wrong.remove(supposed.len() - 1);
        let prospect = Prospect { start: marks, removals: &[], right, wrong };
        Ok(self.polished_proof(&prospect)?.guess())
    }

    /// A prospect for each cell that has several candidates after `removals`.
    pub(super) fn prospects<'a>(
        &self,
        start: &'a Marks,
        removals: &'a [Step],
        solution: &Grid,
    ) -> Vec<Prospect<'a>> {
        let open = *after(removals, start).candidates();
        let branches =
            Branch::each(&Constraints::new(&open, self.reach), &open.iter().collect_vec());
        let (right, wrong): (Vec<_>, Vec<_>) =
            branches.into_iter().partition(|Branch { supposed, .. }| {
                solution.get(supposed.cell) == Some(supposed.digit)
            });
        let prospect = |right: Branch| {
            let in_its_cell = |branch: &&Branch| branch.supposed.cell == right.supposed.cell;
            let wrong = wrong.iter().filter(in_its_cell).cloned().collect_vec();
            (!wrong.is_empty()).then_some(Prospect { start, removals, right, wrong })
        };
        right.into_iter().filter_map(prospect).collect()
    }

    /// The cost of the first tree that the search finds for `branches`.
    pub(super) fn first_cost(&mut self, branches: &[Branch]) -> Result<Cost, Cancelled> {
        self.search.cost(branches, 0)
    }

    /// How much searching has been done, in standstills.
    pub(super) fn effort(&self) -> usize {
        self.search.seen()
    }

    /// A proof that is good enough to compare with others.
    pub(super) fn fair_proof(&mut self, prospect: &Prospect) -> Result<Proof, Cancelled> {
        self.search.cost(&prospect.wrong, FAIR_BUDGET)?;
        let outlines =
            prospect.wrong.iter().map(|branch| self.search.outline(branch)).collect_vec();
        Ok(self.written(prospect, &outlines))
    }

    /// A proof that is good enough to show.
    pub(super) fn polished_proof(&mut self, prospect: &Prospect) -> Result<Proof, Cancelled> {
        let cost = self.search.cost(&prospect.wrong, FINAL_BUDGET)?;
        let alternatives = (ALTERNATIVES as f32 * (USUAL_COST / cost).min(1.0)) as usize;
        let before = after(prospect.removals, prospect.start);
        let refined = |branch| self.refined(self.search.outline(branch), &before, alternatives);
        let outlines: Vec<_> = prospect.wrong.iter().map(refined).try_collect()?;
        Ok(self.written(prospect, &outlines))
    }

    /// The search only estimates steps. This counts them, for the splits that are near the best.
    fn refined(
        &mut self,
        outline: Outline,
        before: &Marks,
        alternatives: usize,
    ) -> Result<Outline, Cancelled> {
        self.cancel.check()?;
        let Some(split) = outline.split.as_ref().filter(|_| alternatives > 0) else {
            return Ok(outline);
        };
        let others = self.search.near_best(&split.standstill, ALTERNATIVES_BUDGET);
        let others = others.into_iter().filter(|other| other.fact != split.fact).take(alternatives);
        let others = others
            .map(|split| Outline { supposed: outline.supposed, split: Some(split) })
            .collect_vec();
        let drafted =
            |outline: Outline| (Draft::new(&outline, before, &self.techniques, None), outline);
        let smaller = |a, b| cmp::min_by_key(a, b, |(draft, _): &(Draft, _)| draft.size());
        let (draft, mut best) = others.into_iter().map(drafted).fold(drafted(outline), smaller);
        let at_the_split = draft.reached(*before);
        for case in best.split.iter_mut().flat_map(|split| &mut split.cases) {
            *case = self.refined(case.clone(), &at_the_split, alternatives)?;
        }
        Ok(best)
    }

    fn written(
        &self,
        Prospect { start, removals, right, .. }: &Prospect,
        outlines: &[Outline],
    ) -> Proof {
        Proof::new(start, removals, right.supposed, outlines, &self.techniques)
    }
}

impl Prospect<'_> {
    /// The position after all the removals and the guess.
    pub(super) fn sequel(&self) -> Marks {
        let mut marks = after(self.removals, self.start);
        marks.place(self.right.supposed);
        marks
    }
}

fn after(steps: &[Step], start: &Marks) -> Marks {
    let mut marks = *start;
    steps.iter().for_each(|step| step.apply(&mut marks));
    marks
}
