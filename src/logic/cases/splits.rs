//! The facts worth splitting on at a standstill.

use itertools::Itertools;
use smallvec::SmallVec;

use super::branch::{Branch, Cost};
use super::constraints::{Constraints, Reach};
use super::lanes::WIDTH;
use crate::board::Candidates;
use crate::logic::Fact;

const MOST_SPLITS: usize = 24;

/// A fact, and a branch for each of its options.
pub(super) struct Choice {
    pub fact: Fact,
    /// The hardest first, since it is the likeliest to show that the choice is a poor one.
    pub branches: SmallVec<[Branch; 2]>,
}

/// The most promising first.
pub(super) fn promising_splits(open: &Candidates, reach: Reach) -> Vec<Choice> {
    let constraints = Constraints::new(open, reach);
    // The narrowest facts, as many as there are lanes for.
    let (mut supposed, mut lane_of, mut facts) = (Vec::new(), [None; 729], Vec::new());
    for (fact, options) in &constraints.facts {
        if supposed.len() + options.iter().filter(|&slot| lane_of[slot].is_none()).count() > WIDTH {
            continue;
        }
        let lane = |slot: usize| {
            *lane_of[slot].get_or_insert_with(|| {
                supposed.push(constraints.candidates[slot]);
                supposed.len() - 1
            })
        };
        facts.push((*fact, options.iter().map(lane).collect::<SmallVec<[usize; 4]>>()));
    }
    let branches = Branch::each(&constraints, &supposed);
    let estimate =
        |lanes: &[usize]| lanes.iter().map(|&lane| branches[lane].estimate).sum::<Cost>();
    let choice = |(_, fact, lanes): (_, _, SmallVec<_>)| {
        let branches = lanes.into_iter().map(|lane: usize| branches[lane].clone());
        Choice {
            fact,
            branches: branches.sorted_by(|a, b| b.estimate.total_cmp(&a.estimate)).collect(),
        }
    };
    let estimated = facts.into_iter().map(|(fact, lanes)| (estimate(&lanes), fact, lanes));
    estimated.sorted_by(|a, b| a.0.total_cmp(&b.0)).take(MOST_SPLITS).map(choice).collect()
}
