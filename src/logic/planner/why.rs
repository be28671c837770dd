//! The steps that one cell needs, and no others.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Planner;
use super::pool::Entry;
use crate::board::{Candidate, Candidates, Cell, Marks};
use crate::logic::{Step, Technique};

#[derive(Clone, Copy)]
pub(crate) enum Question {
    Fill(Cell),
    RuleOut(Candidate),
}

impl Question {
    /// The candidate whose removal would answer it, if any.
    pub(crate) fn sought(self) -> Candidates {
        match self {
            Self::Fill(_) => Candidates::NONE,
            Self::RuleOut(candidate) => candidate.into(),
        }
    }

    fn is_answered_by(self, entry: &Entry) -> bool {
        match self {
            Self::Fill(cell) => entry.step.placement().is_some_and(|placed| placed.cell == cell),
            Self::RuleOut(candidate) => entry.gives.contains(candidate),
        }
    }
}

impl Planner {
    /// The steps that answer `question`, unless logic runs out or `cancel` is set.
    pub(crate) fn why(
        &self,
        marks: &Marks,
        question: Question,
        cancel: &AtomicBool,
    ) -> Option<Vec<Step>> {
        // A BUG rests on the whole grid, so nothing before it could be left out.
        let planner = self.clone().unproved().only(|technique| technique != Technique::Bug);
        let mut pool = self.pool(marks);
        while !pool.entries.iter().any(|entry| question.is_answered_by(entry)) {
            if cancel.load(Ordering::Relaxed) {
                return None;
            }
            // All the singles at once, so that the route can choose among them.
            let singles = pool.singles();
            if singles.is_empty() {
                for step in planner.past_a_standstill(pool.reached(), &question.sought())? {
                    pool.advance(vec![step]);
                }
            } else {
                pool.advance(singles);
            }
        }
        let steps = pool.route_to(|entry| question.is_answered_by(entry))?;
        match self.prover() {
            Some(prover) => super::guess::prove_guesses(steps, *marks, &prover),
            None => Some(steps),
        }
    }
}
