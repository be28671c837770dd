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
        let planner = self.clone().only(|technique| technique != Technique::Bug);
        let mut pool = self.pool(marks);
        while !pool.entries.iter().any(|entry| question.is_answered_by(entry)) {
            if cancel.load(Ordering::Relaxed) {
                return None;
            }
            // All the singles at once, so that the route can choose among them.
            let singles = pool.singles();
            if singles.is_empty() {
                for step in planner.past_a_standstill(pool.reached(), question)? {
                    pool.advance(vec![step]);
                }
            } else {
                pool.advance(singles);
            }
        }
        pool.route_to(|entry| question.is_answered_by(entry))
    }

    fn past_a_standstill(&self, marks: &Marks, question: Question) -> Option<Vec<Step>> {
        let sought = match question {
            Question::Fill(_) => Candidates::NONE,
            Question::RuleOut(candidate) => candidate.into(),
        };
        let route = self.explore(marks, &sought).and_then(|pool| {
            let rules_it_out =
                |entry: &Entry| entry.step.placement().is_none() && entry.gives.meets(&sought);
            let answer = pool.route_to(rules_it_out);
            answer.or_else(|| pool.route_to_a_digit())
        });
        route.or_else(|| Some(vec![self.guess(marks)?]))
    }
}
