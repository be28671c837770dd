//! The search for a small tree of cases: branch and bound, led by an estimate of what each
//! standstill takes to refute. It is repeated with ever more hopeful estimates, and so ever wider,
//! until its budget is spent.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::lanes::WIDTH;
use super::lookahead::{Constraints, Lookahead, Outcome, Reach};
use super::outline::{Outline, Split};
use crate::board::{Candidate, Candidates};
use crate::logic::Fact;

/// About how many steps there are to read.
pub(super) type Cost = f32;

const DEAD_END: Cost = 8.0;
const SPLIT: Cost = 4.0;
/// A split into two quick dead ends.
const LEAST: Cost = SPLIT + 2.0 * (DEAD_END + 3.0);

/// A supposition, and where it leads.
#[derive(Clone)]
pub(super) struct Branch {
    supposed: Candidate,
    lookahead: Rc<Lookahead>,
    lane: usize,
    estimate: Cost,
}

pub(super) type Branches = SmallVec<[Branch; 2]>;

/// One way to go on: all its branches must be refuted.
#[derive(Clone)]
pub(super) struct Choice<T> {
    pub label: T,
    /// The cost apart from the branches.
    pub overhead: Cost,
    pub branches: Branches,
}

struct Standstill {
    /// The most promising first.
    splits: Rc<[Choice<Fact>]>,
    /// The cheapest split that has been refuted.
    best: Option<(usize, Cost)>,
    /// The round that last searched here, and the limit below which it would have found any better.
    searched: (u32, Cost),
}

pub(super) struct Search {
    reach: Reach,
    standstills: FxHashMap<Candidates, Standstill>,
    budget: usize,
    round: u32,
    /// What estimates are multiplied by.
    hope: f32,
}

impl Search {
    pub(super) fn new(reach: Reach) -> Self {
        Self { reach, standstills: FxHashMap::default(), budget: 0, round: 0, hope: 1.0 }
    }

    /// A branch for each of `supposed`, in their order.
    pub(super) fn branches(
        &self,
        constraints: &Constraints,
        supposed: &[Candidate],
    ) -> Vec<Branch> {
        let side_by_side = |supposed: &[Candidate]| {
            let lookahead = Rc::new(constraints.look_ahead(supposed));
            let branch = |(lane, &supposed)| {
                let estimate = self.estimate(lookahead.outcomes[lane]);
                Branch { supposed, lookahead: Rc::clone(&lookahead), lane, estimate }
            };
            supposed.iter().enumerate().map(branch).collect_vec()
        };
        supposed.chunks(WIDTH).flat_map(side_by_side).collect()
    }

    fn estimate(&self, outcome: Outcome) -> Cost {
        match outcome {
            Outcome::DeadEnd { rounds } => DEAD_END + f32::from(rounds),
            Outcome::Standstill { candidates: 0, .. } => 0.0,
            Outcome::Standstill { candidates, .. } => {
                let x = 0.02 * (f32::from(candidates) - 150.0);
                LEAST * (1.0 + 1.5 * x.exp())
            }
        }
    }

    /// The cheapest of `choices` that is found by looking at about `budget` more standstills.
    pub(super) fn cheapest<T>(
        &mut self,
        choices: &[Choice<T>],
        budget: usize,
    ) -> Option<(usize, Cost)> {
        (self.budget, self.hope) = (self.standstills.len() + budget, 1.0);
        let mut best = None;
        for _ in 0..40 {
            self.round += 1;
            best = self.improve(choices, best, Cost::INFINITY);
            self.hope *= 0.85;
            if self.is_spent() {
                break;
            }
        }
        best
    }

    fn is_spent(&self) -> bool {
        self.standstills.len() >= self.budget
    }

    /// Looks for a choice that costs less than both `best` and `limit`.
    fn improve<T>(
        &mut self,
        choices: &[Choice<T>],
        mut best: Option<(usize, Cost)>,
        limit: Cost,
    ) -> Option<(usize, Cost)> {
        let first = best.map(|(index, _)| index);
        for index in first.into_iter().chain((0..choices.len()).filter(|&i| Some(i) != first)) {
            let limit = best.map_or(limit, |(_, cost)| cost.min(limit));
            // With no limit there is no proof yet, and one must be finished whatever it takes.
            if self.is_spent() && limit.is_finite() {
                break;
            }
            if let Some(cost) = self.refute_all(&choices[index], limit) {
                best = Some((index, cost));
            }
        }
        best
    }

    /// The cost of `choice`, if it is found to be below `limit`.
    fn refute_all<T>(&mut self, choice: &Choice<T>, limit: Cost) -> Option<Cost> {
        let hoped: SmallVec<[Cost; 4]> =
            choice.branches.iter().map(|branch| self.hoped(branch)).collect();
        let mut total = choice.overhead + hoped.iter().sum::<Cost>();
        for (branch, hoped) in choice.branches.iter().zip(hoped) {
            if total >= limit {
                return None;
            }
            total -= hoped;
            total += self.refute(branch, limit - total)?;
        }
        (total < limit).then_some(total)
    }

    fn hoped(&self, branch: &Branch) -> Cost {
        match branch.is_open() {
            true => LEAST + (branch.estimate - LEAST) * self.hope,
            false => branch.estimate,
        }
    }

    fn refute(&mut self, branch: &Branch, limit: Cost) -> Option<Cost> {
        if !branch.is_open() {
            return Some(branch.estimate);
        }
        let open = branch.lookahead.open_in(branch.lane);
        if !self.standstills.contains_key(&open) {
            let standstill =
                Standstill { splits: self.splits(&open), best: None, searched: (0, 0.0) };
            self.standstills.insert(open, standstill);
        }
        let Standstill { ref splits, mut best, searched } = self.standstills[&open];
        let wanted = best.map_or(limit, |(_, cost)| cost.min(limit));
        if searched < (self.round, wanted) {
            let splits = Rc::clone(splits);
            best = self.improve(&splits, best, limit);
            self.standstills
                .insert(open, Standstill { splits, best, searched: (self.round, wanted) });
        }
        best.map(|(_, cost)| cost)
    }

    /// The splits worth trying at a standstill.
    fn splits(&self, open: &Candidates) -> Rc<[Choice<Fact>]> {
        let constraints = Constraints::new(open, self.reach);
        // The narrowest facts, as many as there are lanes for.
        let (mut supposed, mut lane_of, mut facts) = (Vec::new(), [None; 729], Vec::new());
        for (fact, options) in constraints.facts.iter().sorted_by_key(|(_, options)| options.len())
        {
            if supposed.len() + options.len() > WIDTH {
                break;
            }
            let lane = |slot: usize| {
                *lane_of[slot].get_or_insert_with(|| {
                    supposed.push(constraints.candidate(slot));
                    supposed.len() - 1
                })
            };
            facts.push((*fact, options.iter().map(lane).collect::<SmallVec<[usize; 4]>>()));
        }
        let branches = self.branches(&constraints, &supposed);
        let estimate =
            |lanes: &[usize]| lanes.iter().map(|&lane| branches[lane].estimate).sum::<Cost>();
        let ranked = facts.iter().map(|(fact, lanes)| (estimate(lanes), fact, lanes));
        ranked
            .sorted_by(|a, b| a.0.total_cmp(&b.0))
            // Equal estimates nearly always mean the same cases under other names.
            .dedup_by(|a, b| a.0 == b.0)
            .take(16)
            .map(|(_, &fact, lanes)| {
                Choice::new(fact, SPLIT, lanes.iter().map(|&lane| branches[lane].clone()))
            })
            .collect()
    }

    /// The best refutation found for a branch of the cheapest choice.
    pub(super) fn outline(&self, branch: &Branch) -> Outline {
        let standstill = branch.lookahead.open_in(branch.lane);
        let split =
            self.standstills.get(&standstill).and_then(|Standstill { splits, best, .. }| {
                let Choice { label: fact, branches, .. } = &splits[best.as_ref()?.0];
                let cases = branches.iter().map(|branch| self.outline(branch)).collect();
                Some(Split { standstill, fact: *fact, cases })
            });
        Outline { supposed: branch.supposed, split }
    }
}

impl Branch {
    pub(super) const fn supposed(&self) -> Candidate {
        self.supposed
    }

    fn is_open(&self) -> bool {
        matches!(self.lookahead.outcomes[self.lane], Outcome::Standstill { candidates: 1.., .. })
    }
}

impl<T> Choice<T> {
    pub(super) fn new(
        label: T,
        overhead: Cost,
        branches: impl IntoIterator<Item = Branch>,
    ) -> Self {
        let mut branches: Branches = branches.into_iter().collect();
        // The hardest branch is the likeliest to show that the choice is a poor one.
        branches.sort_by(|a, b| b.estimate.total_cmp(&a.estimate));
        Self { label, overhead, branches }
    }

    pub(super) fn estimate(&self) -> Cost {
        self.overhead + self.branches.iter().map(|branch| branch.estimate).sum::<Cost>()
    }
}
