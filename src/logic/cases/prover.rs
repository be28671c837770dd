use itertools::Itertools;

use super::draft::{self, Draft};
use super::lookahead::{Constraints, Reach};
use super::outline::Outline;
use super::search::{Branch, Choice, Search};
use crate::board::{Candidate, Grid, Marks};
use crate::logic::{Case, Level, Technique};

/// How many standstills one search may look at, once it has a proof.
const BUDGET: usize = 600;

/// Proves guesses.
pub(crate) struct Prover {
    reach: Reach,
    /// The same techniques, from the easiest.
    techniques: Vec<Technique>,
}

impl Prover {
    pub(crate) fn new(allows: impl Fn(Technique) -> bool) -> Self {
        let subsets = Technique::NakedPair..=Technique::HiddenQuad;
        let is_subset = |technique: &Technique| subsets.contains(technique);
        let reach = Reach {
            pointing: allows(Technique::Pointing),
            claiming: allows(Technique::Claiming),
            subsets: Technique::ALL.iter().copied().filter(is_subset).all(&allows),
        };
        let is_used = |technique: &Technique| match technique.level() {
            Level::Easy => true,
            Level::Medium => allows(*technique) && (reach.subsets || !is_subset(technique)),
            _ => false,
        };
        Self { reach, techniques: Technique::ALL.iter().copied().filter(is_used).collect() }
    }

    /// The digit of `solution` that makes for the least to read, and its cases.
    pub(crate) fn best_guess(
        &self,
        marks: &Marks,
        solution: &Grid,
    ) -> Option<(Candidate, Vec<Case>)> {
        let right = solution.placed().filter(|right| marks.empty_cells().contains(right.cell));
        self.best_of(marks, right, true)
    }

    /// The cases of the other candidates in the cell of `right`.
    pub(crate) fn cases(&self, marks: &Marks, right: Candidate) -> Option<Vec<Case>> {
        self.best_of(marks, [right].into_iter(), false).map(|(_, cases)| cases)
    }

    fn best_of(
        &self,
        marks: &Marks,
        right: impl Iterator<Item = Candidate>,
        rest: bool,
    ) -> Option<(Candidate, Vec<Case>)> {
        let mut search = Search::new(self.reach);
        let constraints = Constraints::new(marks.candidates(), self.reach);
        let branches = search.branches(&constraints, &marks.candidates().iter().collect_vec());
        let choice = |right: Candidate| {
            let in_cell = branches.iter().filter(|branch| {
                branch.supposed().cell == right.cell && (rest || branch.supposed() != right)
            });
            Choice::new(right, 0.0, in_cell.cloned())
        };
        let choices =
            right.map(choice).sorted_by(|a, b| a.estimate().total_cmp(&b.estimate())).collect_vec();
        let (index, _) = search.cheapest(&choices, BUDGET)?;
        let Choice { label: right, branches, .. } = &choices[index];
        let is_wrong = |branch: &&Branch| branch.supposed() != *right;
        let outlines = branches.iter().filter(is_wrong).map(|branch| search.outline(branch));
        let drafts =
            outlines.map(|outline| self.draft(&outline, marks)).collect::<Option<Vec<_>>>()?;
        Some((*right, draft::finished(&drafts, marks)))
    }

    fn draft(&self, outline: &Outline, marks: &Marks) -> Option<Draft> {
        let redraft = |earlier: &Draft| Draft::new(outline, marks, &self.techniques, Some(earlier));
        let first = Draft::new(outline, marks, &self.techniques, None);
        std::iter::successors(first, redraft).take(3).min_by_key(Draft::len)
    }
}
