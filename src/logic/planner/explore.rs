//! Gathering the steps from which a route is chosen.

use itertools::Itertools;

use super::Planner;
use super::pool::{Entry, Pool};
use crate::board::{Candidates, Marks};
use crate::logic::finders::singles::{fill_singles, first_single};
use crate::logic::{Step, Technique};

impl Planner {
    /// Gathers steps until they make a single or remove one of `sought`, using no harder technique
    /// than that takes.
    pub(super) fn explore(&self, start: &Marks, sought: &Candidates) -> Option<Pool> {
        let is_goal = |marks: &Marks| !sought.is_within(marks.candidates()) || has_a_single(marks);
        let (mut pool, ceiling) = self.climb(start, is_goal)?;
        // Easy removals first make long routes. A harder step may do without them.
        let came_first =
            |entry: &Entry| entry.needs.is_empty() && entry.step.technique() == ceiling;
        if !pool.entries.iter().all(came_first) {
            pool = self.all_at_once(start, ceiling, is_goal).joined_by(pool);
        }
        pool.add_singles();
        Some(pool)
    }

    /// The hardest technique that a walk from `marks` needs, found without planning its routes.
    /// Singles count as the easiest.
    pub(crate) fn hardest_needed(&self, mut marks: Marks) -> Technique {
        let mut hardest = Technique::NakedSingle;
        fill_singles(&mut marks);
        while !marks.empty_cells().is_empty() {
            let Some((pool, ceiling)) = self.climb(&marks, has_a_single) else {
                return Technique::Guess;
            };
            (hardest, marks) = (hardest.max(ceiling), *pool.reached());
            fill_singles(&mut marks);
        }
        hardest
    }

    /// Applies the easiest technique on offer until the goal is reached. Returns the steps, and the
    /// hardest technique among them.
    fn climb(&self, start: &Marks, is_goal: impl Fn(&Marks) -> bool) -> Option<(Pool, Technique)> {
        let (mut pool, mut ceiling) = (self.pool(start), Technique::NakedSingle);
        while !is_goal(pool.reached()) {
            let scene = self.scene(pool.reached());
            let mut offers = self.removers.iter().map(|&technique| Step::all(technique, &scene));
            let steps = offers.find(|steps| !steps.is_empty())?;
            ceiling = ceiling.max(steps[0].technique());
            pool.advance(steps);
        }
        Some((pool, ceiling))
    }

    /// Applies every technique up to `ceiling`, round after round, until the goal is reached.
    fn all_at_once(
        &self,
        start: &Marks,
        ceiling: Technique,
        is_goal: impl Fn(&Marks) -> bool,
    ) -> Pool {
        // Almost locked sets are slow to find, and seldom beat a forcing chain that does the same.
        let is_outdone = |technique| {
            ceiling >= Technique::ForcingChain
                && (Technique::SueDeCoq..Technique::ForcingChain).contains(&technique)
        };
        let techniques = || {
            self.removers
                .iter()
                .copied()
                .filter(|&technique| technique <= ceiling && !is_outdone(technique))
        };
        let mut pool = self.pool(start);
        while !is_goal(pool.reached()) {
            let scene = self.scene(pool.reached());
            let steps =
                techniques().flat_map(|technique| Step::all(technique, &scene)).collect_vec();
            if steps.is_empty() {
                break;
            }
            pool.advance(steps);
        }
        pool
    }
}

fn has_a_single(marks: &Marks) -> bool {
    first_single(marks).is_some()
}
