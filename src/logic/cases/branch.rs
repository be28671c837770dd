//! A supposition, where it leads, and a first guess at what it takes to refute.

use std::rc::Rc;

use super::constraints::Constraints;
use super::lanes::WIDTH;
use super::lookahead::{Lookahead, Outcome};
use crate::board::{Candidate, Candidates};

/// About how many steps there are to read.
pub(super) type Cost = f32;

/// What a split costs beyond its cases: the steps on the way that they share.
pub(super) const SPLIT: Cost = 4.0;

/// What a dead end costs beyond a step for each round that it takes.
const DEAD_END: Cost = 8.0;

/// The least that a standstill can cost: a split into two quick dead ends.
const LEAST: Cost = SPLIT + 2.0 * (DEAD_END + 1.0);

/// Beyond the least, a standstill costs `SMALLEST_DOUBT`, times e to the power of `GROWTH` for each
/// candidate. A fact with two options makes up for `TWO_WAY_FACT` candidates.
const SMALLEST_DOUBT: Cost = 2.2;
const GROWTH: f32 = 0.016;
const TWO_WAY_FACT: f32 = 0.625;

#[derive(Clone)]
pub(super) struct Branch {
    pub supposed: Candidate,
    pub estimate: Cost,
    lookahead: Rc<Lookahead>,
    lane: usize,
}

impl Branch {
    /// A branch for each of `supposed`, in their order.
    pub(super) fn each(constraints: &Constraints, supposed: &[Candidate]) -> Vec<Self> {
        let mut branches = Vec::with_capacity(supposed.len());
        for supposed in supposed.chunks(WIDTH) {
            let lookahead = Rc::new(Lookahead::new(constraints, supposed));
            branches.extend(supposed.iter().enumerate().map(|(lane, &supposed)| Self {
                supposed,
                estimate: estimate(lookahead.outcomes[lane]),
                lookahead: Rc::clone(&lookahead),
                lane,
            }));
        }
        branches
    }

    /// The candidates that are left, unless the branch ends: in a dead end, or in the solution.
    pub(super) fn standstill(&self) -> Option<Candidates> {
        self.goes_on().then(|| self.lookahead.open_in(self.lane))
    }

    /// The estimate, with only the share `hope` of what is in doubt.
    pub(super) fn hoped(&self, hope: f32) -> Cost {
        if self.goes_on() { LEAST + (self.estimate - LEAST) * hope } else { self.estimate }
    }

    fn goes_on(&self) -> bool {
        matches!(self.lookahead.outcomes[self.lane], Outcome::Standstill { .. })
    }
}

fn estimate(outcome: Outcome) -> Cost {
    match outcome {
        Outcome::Solved => 0.0,
        Outcome::DeadEnd { rounds } => DEAD_END + f32::from(rounds),
        Outcome::Standstill { candidates, two_way_facts } => {
            let excess = f32::from(candidates) - TWO_WAY_FACT * f32::from(two_way_facts);
            // A power by multiplication comes out the same on every machine, which `exp` need not.
            LEAST + SMALLEST_DOUBT * (0..6).fold(1.0 + GROWTH * excess / 64.0, |x, _| x * x)
        }
    }
}
