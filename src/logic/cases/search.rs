//! The search for a small tree of cases: branch and bound, led by an estimate of what each
//! standstill takes to refute. It is repeated with ever more hopeful estimates, and so ever wider,
//! until its budget is spent.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::branch::{Branch, Cost, SPLIT};
use super::constraints::Reach;
use super::outline::{Outline, Split};
use super::splits::{Choice, promising_splits};
use crate::board::Candidates;
use crate::logic::{Cancel, Cancelled};

/// A small tree is searched through long before the budget is spent.
const MOST_ROUNDS: usize = 12;

/// How much of the estimates is believed in each round, as a share of the round before.
const HOPE_A_ROUND: f32 = 0.7;

/// A split that costs at most this many times the best may well be shorter once it is written.
const NEAR: f32 = 1.3;

struct Standstill {
    splits: Rc<[Choice]>,
    /// The cheapest of the splits that have been refuted.
    best: Option<(usize, Cost)>,
    /// The round that last searched here, and the limit below which it looked.
    searched: (u32, Cost),
}

/// What is learnt in one search serves the next.
pub(super) struct Search {
    reach: Reach,
    cancel: Cancel,
    standstills: FxHashMap<Candidates, Standstill>,
    /// The number of standstills at which the search in hand ends.
    end: usize,
    round: u32,
    hope: f32,
}

impl Search {
    pub(super) fn new(reach: Reach, cancel: Cancel) -> Self {
        Self { reach, cancel, standstills: FxHashMap::default(), end: 0, round: 0, hope: 1.0 }
    }

    /// Refutes all of `branches`, whatever that takes, and goes on improving until it has seen
    /// `budget` new standstills.
    pub(super) fn cost(&mut self, branches: &[Branch], budget: usize) -> Result<Cost, Cancelled> {
        (self.end, self.hope) = (self.standstills.len() + budget, 1.0);
        let mut cost = 0.0;
        for _ in 0..MOST_ROUNDS {
            self.round += 1;
            cost = self.refute_all(branches, Cost::INFINITY).ok_or(Cancelled)?;
            self.hope *= HOPE_A_ROUND;
            if self.is_spent() {
                break;
            }
        }
        self.cancel.check().map(|()| cost)
    }

    /// The best refutation found for a branch.
    pub(super) fn outline(&self, branch: &Branch) -> Outline {
        let split = branch.standstill().and_then(|open| {
            let Standstill { splits, best, .. } = self.standstills.get(&open)?;
            Some(self.split(&open, &splits[best.as_ref()?.0]))
        });
        Outline { supposed: branch.supposed, split }
    }

    /// The splits at a standstill that cost about as little as the best, the cheapest first.
    pub(super) fn near_best(&mut self, open: &Candidates, budget: usize) -> Vec<Split> {
        let Some(Standstill { splits, best: Some((_, least)), .. }) = self.standstills.get(open)
        else {
            return Vec::new();
        };
        let (splits, limit) = (Rc::clone(splits), (least + SPLIT) * NEAR);
        self.end = self.standstills.len() + budget;
        let mut near = Vec::new();
        for split in splits.iter() {
            near.extend(self.refute_all(&split.branches, limit - SPLIT).map(|cost| (cost, split)));
        }
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        near.into_iter().map(|(_, split)| self.split(open, split)).collect()
    }

    fn split(&self, open: &Candidates, Choice { fact, branches }: &Choice) -> Split {
        let cases = branches.iter().map(|branch| self.outline(branch)).collect();
        Split { standstill: *open, fact: *fact, cases }
    }

    pub(super) fn seen(&self) -> usize {
        self.standstills.len()
    }

    fn is_spent(&self) -> bool {
        self.standstills.len() >= self.end
    }

    /// The cost of refuting all of `branches`, if it is found to be below `limit`.
    fn refute_all(&mut self, branches: &[Branch], limit: Cost) -> Option<Cost> {
        let hoped: SmallVec<[Cost; 4]> = branches.iter().map(|one| one.hoped(self.hope)).collect();
        let mut total = hoped.iter().sum::<Cost>();
        for (branch, hoped) in branches.iter().zip(hoped) {
            if total >= limit {
                return None;
            }
            total -= hoped;
            total += match branch.standstill() {
                Some(open) => self.refute(&open, limit - total)?,
                None => hoped,
            };
        }
        (total < limit).then_some(total)
    }

    /// The least cost known for a standstill, after looking for one below `limit`.
    fn refute(&mut self, open: &Candidates, limit: Cost) -> Option<Cost> {
        if !self.standstills.contains_key(open) {
            // With no limit there is no proof yet, and one must be finished.
            if self.is_spent() && limit.is_finite() || self.cancel.is_cancelled() {
                return None;
            }
            let splits = promising_splits(open, self.reach).into();
            self.standstills.insert(*open, Standstill { splits, best: None, searched: (0, 0.0) });
        }
        let Standstill { ref splits, mut best, searched } = self.standstills[open];
        let to_beat = |best: Option<(_, Cost)>| best.map_or(limit, |(_, cost)| cost.min(limit));
        let search = (self.round, to_beat(best));
        if searched < search {
            let (splits, first) = (Rc::clone(splits), best.map_or(0, |(index, _)| index));
            for index in (first..=first).chain(0..first).chain(first + 1..splits.len()) {
                let cost = self.refute_all(&splits[index].branches, to_beat(best) - SPLIT);
                best = cost.map(|cost| (index, cost + SPLIT)).or(best);
            }
            self.standstills.insert(*open, Standstill { splits, best, searched: search });
        }
        best.map(|(_, cost)| cost)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Grid, Marks};
    use crate::logic::cases::constraints::Constraints;

    #[test]
    fn a_cancelled_search_stops_short_of_its_first_proof() {
        let puzzle: Grid =
            "800000000003600000070090200050007000000045700000100030001000068008500010090000400"
                .parse()
                .unwrap();
        let open = *Marks::new(&puzzle).candidates();
        let reach = Reach { pointing: true, claiming: true, subsets: true };
        let supposed: Vec<_> = open.iter().take(4).collect();
        let branches = Branch::each(&Constraints::new(&open, reach), &supposed);
        let cancel = Cancel::default();
        let mut search = Search::new(reach, cancel.clone());
        cancel.cancel();
        assert_eq!((search.cost(&branches, 0), search.seen()), (Err(Cancelled), 0));
        cancel.reset();
        assert!(search.cost(&branches, 0).is_ok() && search.seen() > 0);
    }
}
