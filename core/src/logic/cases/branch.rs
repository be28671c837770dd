//! A supposition, and a first guess at what it takes to refute.

use super::lookahead::{Lookahead, Outlook};
use crate::board::Candidate;

/// About how many steps there are to read.
pub(super) type Cost = f32;

/// What a split costs beyond its cases: the steps on the way that they share.
pub(super) const SPLIT: Cost = 4.0;

/// What a dead end costs beyond a step for each round that it takes.
const DEAD_END: Cost = 8.0;

/// The least that a branch costs if it gets stuck: a split into two quick dead ends.
const LEAST: Cost = SPLIT + 2.0 * (DEAD_END + 1.0);

/// Beyond the least, it costs `SMALLEST_DOUBT`, times e to the power of `GROWTH` for each candidate
/// that is left. A fact with two options makes up for `TWO_WAY_FACT` candidates.
const SMALLEST_DOUBT: Cost = 1.6;
const GROWTH: f32 = 0.016;
const TWO_WAY_FACT: f32 = 0.625;

#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub supposed: Candidate,
    pub estimate: Cost,
    /// Whether it leads neither to a dead end nor to the solution.
    pub is_stuck: bool,
}

impl Branch {
    /// A branch for each of `supposed`, in their order.
    pub(super) fn each(lookahead: &Lookahead, supposed: &[Candidate]) -> Vec<Self> {
        let branch = |(&supposed, outlook)| Self {
            supposed,
            estimate: estimate(&outlook),
            is_stuck: matches!(outlook, Outlook::Stuck { .. }),
        };
        supposed.iter().zip(lookahead.follow(supposed)).map(branch).collect()
    }
}

pub(super) fn estimate_of_all(branches: &[Branch]) -> Cost {
    branches.iter().map(|branch| branch.estimate).sum()
}

fn estimate(outlook: &Outlook) -> Cost {
    match *outlook {
        Outlook::Solved => 0.0,
        Outlook::DeadEnd { rounds } => DEAD_END + f32::from(rounds),
        Outlook::Stuck { candidates, two_way_facts } => {
            let excess = f32::from(candidates) - TWO_WAY_FACT * f32::from(two_way_facts);
            // A power by multiplication comes out the same on every machine, which `exp` need not.
            LEAST + SMALLEST_DOUBT * (0..6).fold(1.0 + GROWTH * excess / 64.0, |x, _| x * x)
        }
    }
}
