//! What the easy and medium techniques make of many suppositions, worked out side by side. This
//! knows where they lead, but not by which steps.

use super::constraints::Constraints;
use super::lanes::{Lanes, Tally, has};
use super::matchings::Scratch;
use crate::board::{Candidate, Candidates};

/// Subsets are slow beside singles, so they are only looked for once in this many rounds.
const SUBSETS_EVERY: usize = 8;

/// Where each of some suppositions leads.
pub(super) struct Lookahead {
    candidates: Vec<Candidate>,
    /// For each candidate, the lanes in which it is neither ruled out nor placed.
    open: Vec<Lanes>,
    /// By lane.
    pub outcomes: Vec<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// The more rounds a dead end takes to reach, the more steps it is likely to take.
    DeadEnd {
        rounds: u16,
    },
    Standstill {
        candidates: u16,
        two_way_facts: u16,
    },
    Solved,
}

impl Lookahead {
    /// Supposes each of `supposed` in its own lane.
    pub(super) fn new(constraints: &Constraints, supposed: &[Candidate]) -> Self {
        let mut left = vec![Lanes::MAX; constraints.candidates.len()];
        let mut placed = vec![0; left.len()];
        for (lane, &candidate) in supposed.iter().enumerate() {
            placed[constraints.slot_of(candidate)] |= 1 << lane;
        }
        let (mut dead, mut rounds, mut scratch) = (0, Tally::default(), Scratch::new());
        for round in 1.. {
            let mut changed = constraints.singles(&mut left, &mut placed, &mut dead);
            changed |= constraints.locked_candidates(&mut left);
            if changed & !dead == 0 || round % SUBSETS_EVERY == 0 {
                changed |= constraints.subsets(&mut left, &mut scratch);
            }
            if changed & !dead == 0 {
                break;
            }
            rounds.add(changed & !dead);
        }
        let open: Vec<_> =
            left.iter().zip(placed).map(|(left, placed)| left & !placed & !dead).collect();
        let (candidates, two_way) =
            (open.iter().copied().collect::<Tally>(), two_way_facts(constraints, &open));
        let outcome = |lane| match candidates.get(lane) {
            _ if has(dead, lane) => Outcome::DeadEnd { rounds: rounds.get(lane) },
            0 => Outcome::Solved,
            candidates => Outcome::Standstill { candidates, two_way_facts: two_way.get(lane) },
        };
        let outcomes = (0..supposed.len()).map(outcome).collect();
        Self { candidates: constraints.candidates.clone(), open, outcomes }
    }

    /// The candidates at the standstill that a lane has come to.
    pub(super) fn open_in(&self, lane: usize) -> Candidates {
        let slots = self.candidates.iter().zip(&self.open);
        slots.filter(|&(_, &lanes)| has(lanes, lane)).map(|(&candidate, _)| candidate).collect()
    }
}

fn two_way_facts(constraints: &Constraints, open: &[Lanes]) -> Tally {
    let with_two = constraints.facts.iter().map(|(_, options)| {
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        for lanes in options.iter().map(|slot| open[slot]) {
            (once, twice, thrice) = (once | lanes, twice | once & lanes, thrice | twice & lanes);
        }
        twice & !thrice
    });
    with_two.collect()
}
