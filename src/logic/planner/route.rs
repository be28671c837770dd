//! The shortest route through a pool: branch and bound, backwards from the last step.

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::pool::{Entry, Pool};
use crate::board::{Candidate, Candidates};
use crate::logic::Step;

/// How much one search may do beyond its first answer for each goal, in steps looked at.
const BUDGET: usize = 40_000;

impl Pool {
    /// The shortest route found that places a digit.
    pub(super) fn route_to_a_digit(&self) -> Option<Vec<Step>> {
        self.route_to(
            |entry| entry.step.placement().is_some(),
            |entry| entry.step.placement().is_none(),
        )
    }

    /// The shortest route found that ends with a goal and goes by way of means.
    pub(super) fn route_to(
        &self,
        is_goal: impl Fn(&Entry) -> bool,
        is_means: impl Fn(&Entry) -> bool,
    ) -> Option<Vec<Step>> {
        let mut search = Search::new(&self.entries, is_means);
        let goals = self.entries.iter().positions(is_goal);
        let goals = goals.sorted_by_key(|&goal| search.estimates[goal]).collect_vec();
        let first = *goals.first()?;
        search.consider(search.supports[first].ones().collect());
        for (done, &goal) in goals.iter().enumerate() {
            search.allowance += BUDGET / goals.len().min(2 * (done + 1)).max(done + 1);
            search.extend(&mut vec![goal]);
        }
        let mut marks = self.start;
        let take = |&index: &usize| {
            let step = self.entries[index].step.taken_in(&marks);
            step.apply(&mut marks);
            step
        };
        Some(search.best.iter().map(take).collect())
    }
}

/// What makes one route better than another, in order: fewer steps, fewer facts, easier steps.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    steps: usize,
    facts: usize,
    difficulty: usize,
}

/// Routes are indexes into `entries`, in rising order.
struct Search<'a> {
    entries: &'a [Entry],
    /// For each candidate, the entries that remove it, the most promising first.
    removers: Vec<Vec<usize>>,
    /// For each entry, one good route that ends with it, and that route's cost.
    supports: Vec<FixedBitSet>,
    estimates: Vec<Cost>,
    best: Vec<usize>,
    best_cost: Cost,
    allowance: usize,
}

impl<'a> Search<'a> {
    fn new(entries: &'a [Entry], is_means: impl Fn(&Entry) -> bool) -> Self {
        let mut search = Self {
            entries,
            removers: vec![Vec::new(); 729],
            supports: Vec::new(),
            estimates: Vec::new(),
            best: Vec::new(),
            best_cost: Cost { steps: usize::MAX, facts: 0, difficulty: 0 },
            allowance: 0,
        };
        for (index, entry) in entries.iter().enumerate() {
            let support = search.greedy_support(index);
            let estimate = search.cost(support.ones());
            search.supports.push(support);
            search.estimates.push(estimate);
            for candidate in entry.gives.iter().filter(|_| is_means(entry)) {
                let removers = &mut search.removers[candidate.index()];
                let place = removers.partition_point(|&other| search.estimates[other] <= estimate);
                removers.insert(place, index);
            }
        }
        search
    }

    /// Meets each need of an entry with whichever earlier entry adds the fewest steps.
    fn greedy_support(&self, index: usize) -> FixedBitSet {
        let mut support = FixedBitSet::with_capacity(index + 1);
        let mut needs = self.entries[index].needs;
        let removers = |need: Candidate| &self.removers[need.index()];
        let hardest = |need: &Candidate| removers(*need).first().map(|&best| self.estimates[best]);
        while let Some(need) = needs.iter().max_by_key(hardest) {
            let added = |&&other: &&usize| {
                let unmet = (needs - self.entries[other].gives).len();
                self.supports[other].difference_count(&support) + unmet
            };
            let Some(&remover) = removers(need).iter().take(8).min_by_key(added) else { break };
            support.union_with(&self.supports[remover]);
            needs -= self.supports[remover].ones().map(|other| self.entries[other].gives).collect();
        }
        support.insert(index);
        support
    }

    fn cost(&self, route: impl Iterator<Item = usize>) -> Cost {
        let none = Cost { steps: 0, facts: 0, difficulty: 0 };
        route.map(|index| &self.entries[index].step).fold(none, |cost, step| Cost {
            steps: cost.steps + 1,
            facts: cost.facts + step.basis().len(),
            difficulty: cost.difficulty + step.technique() as usize,
        })
    }

    /// The last entry of `route` whose needs the ones before it do not meet, and what it lacks.
    fn last_gap(&self, route: &[usize]) -> Option<(usize, Candidates)> {
        let mut gone = Candidates::NONE;
        let gaps = route.iter().map(|&index| {
            let lacking = self.entries[index].needs - gone;
            gone |= self.entries[index].gives;
            (index, lacking)
        });
        gaps.filter(|(_, lacking)| !lacking.is_empty()).last()
    }

    /// Tries each way of completing `route`, while it could still beat the best.
    fn extend(&mut self, route: &mut Vec<usize>) {
        let cost = self.cost(route.iter().copied());
        let Some((before, lacking)) = self.last_gap(route) else {
            return self.consider(route.clone());
        };
        let Some(need) = lacking.iter().min_by_key(|need| self.removers[need.index()].len()) else {
            return;
        };
        for choice in 0..self.removers[need.index()].len() {
            let remover = self.removers[need.index()][choice];
            let Entry { step, needs, gives } = &self.entries[remover];
            let at_least = Cost {
                steps: cost.steps
                    + 1
                    + usize::from(!(lacking - *gives).is_empty() && needs.is_empty()),
                facts: cost.facts + step.basis().len(),
                difficulty: cost.difficulty + step.technique() as usize,
            };
            if self.allowance == 0 {
                return;
            } else if remover < before && at_least < self.best_cost {
                self.allowance = self.allowance.saturating_sub(route.len());
                let place = route.partition_point(|&index| index < remover);
                route.insert(place, remover);
                self.extend(route);
                route.remove(place);
            }
        }
    }

    /// Drops each step that a complete route can do without, and keeps the route if it is the best.
    fn consider(&mut self, mut route: Vec<usize>) {
        for place in (0..route.len() - 1).rev() {
            let dropped = route.remove(place);
            if self.last_gap(&route).is_some() {
                route.insert(place, dropped);
            }
        }
        let cost = self.cost(route.iter().copied());
        if cost < self.best_cost {
            (self.best, self.best_cost) = (route, cost);
        }
    }
}
