//! Choosing what to show: the easiest techniques that reach a single, by the shortest route.

mod guess;
mod pool;
mod route;
mod tidy;
mod why;

use std::fmt;

use itertools::Itertools;

use self::pool::Pool;
pub(crate) use self::why::Question;
use super::finders::Scene;
use super::finders::singles::{fill_singles, first_single};
use super::{Step, Technique};
use crate::board::{Candidates, Grid, Marks};

/// Which techniques a move may use. Rules print as `basic` and `full`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Naked singles, hidden singles, and a guess in the first empty cell.
    Basic,
    /// Every technique, with a guess only where they all fail.
    #[default]
    Full,
}

impl Rules {
    /// Every set of rules.
    pub const ALL: &[Self] = &[Self::Basic, Self::Full];

    /// The name used on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::Full => "full",
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// Plans moves in the positions of one puzzle, which must hold no mistake.
#[derive(Clone)]
pub(crate) struct Planner {
    /// The techniques to try between singles and the guess, from the easiest.
    removers: Vec<Technique>,
    /// The givens and their solution, if that is unique.
    unique: Option<(Grid, Grid)>,
    /// The kind of guess to make, if any.
    guess: Option<Rules>,
}

impl Planner {
    pub(crate) fn new(givens: &Grid, unique_solution: Option<&Grid>, rules: Rules) -> Self {
        let removes = |technique: &Technique| {
            rules == Rules::Full && (Technique::Pointing..Technique::Guess).contains(technique)
        };
        Self {
            removers: Technique::ALL.iter().copied().filter(removes).collect(),
            unique: unique_solution.map(|&solution| (*givens, solution)),
            guess: Some(rules),
        }
    }

    /// The same planner with only the techniques that are `allowed`, and singles.
    pub(crate) fn only(mut self, allowed: impl Fn(Technique) -> bool) -> Self {
        self.removers.retain(|&technique| allowed(technique));
        self.guess = self.guess.filter(|_| allowed(Technique::Guess));
        self
    }

    /// The steps of the next move, the last of which places a digit.
    pub(crate) fn next_move(&self, marks: &Marks) -> Option<Vec<Step>> {
        if let Some(single) = Step::first_single(marks) {
            return Some(vec![single]);
        }
        if marks.empty_cells().is_empty() {
            return None;
        }
        let route = self.explore(marks, &Candidates::NONE).and_then(|pool| pool.route_to_a_digit());
        route.or_else(|| Some(vec![self.guess(marks)?]))
    }

    /// Move after move from `marks`, for as long as there is one.
    pub(crate) fn walk(&self, mut marks: Marks) -> impl Iterator<Item = Vec<Step>> {
        std::iter::from_fn(move || {
            let steps = self.next_move(&marks)?;
            steps.iter().for_each(|step| step.apply(&mut marks));
            Some(steps)
        })
    }

    /// The hardest technique that a walk from `marks` needs, found without planning
    /// its routes. Singles count as the easiest.
    pub(crate) fn hardest_needed(&self, mut marks: Marks) -> Technique {
        let mut hardest = Technique::NakedSingle;
        fill_singles(&mut marks);
        while !marks.empty_cells().is_empty() {
            let Some((pool, [.., needed])) = self.climb(&marks, has_a_single) else {
                return Technique::Guess;
            };
            (hardest, marks) = (hardest.max(*needed), *pool.reached());
            fill_singles(&mut marks);
        }
        hardest
    }

    /// The steps of `technique`, in the order found.
    pub(crate) fn every_step(&self, technique: Technique, marks: &Marks) -> Vec<Step> {
        match technique {
            Technique::Guess => self.guess(marks).into_iter().collect(),
            _ => Step::all(technique, &self.scene(marks)),
        }
    }

    /// Each distinct conclusion once, by the easiest of `techniques` to reach it; short proofs first.
    pub(crate) fn steps_on_offer(
        self,
        mut techniques: Vec<Technique>,
        marks: Marks,
    ) -> impl Iterator<Item = Step> {
        techniques.sort_unstable();
        let steps = techniques.into_iter().dedup().flat_map(move |technique| {
            self.every_step(technique, &marks).into_iter().sorted_by_key(|step| step.basis().len())
        });
        steps.unique_by(|step| (step.placement(), step.effect))
    }

    fn scene<'a>(&'a self, marks: &'a Marks) -> Scene<'a> {
        Scene::new(marks, self.unique.as_ref().map(|(givens, _)| givens))
    }

    fn pool(&self, start: &Marks) -> Pool {
        Pool::new(start, self.unique.map(|(givens, _)| givens))
    }

    fn guess(&self, marks: &Marks) -> Option<Step> {
        let (_, solution) = self.unique.as_ref()?;
        guess::guess(marks, solution, self.guess?)
    }

    /// Gathers steps until they make a single or remove one of `sought`, using no harder technique
    /// than that takes.
    fn explore(&self, start: &Marks, sought: &Candidates) -> Option<Pool> {
        let is_goal =
            |marks: &Marks| !(*sought - *marks.candidates()).is_empty() || has_a_single(marks);
        let (mut climb, needed) = self.climb(start, is_goal)?;
        if climb
            .entries
            .iter()
            .all(|entry| entry.needs.is_empty() && Some(&entry.step.technique()) == needed.last())
        {
            // Nothing easier was on offer, so there is nothing more to gather.
            climb.add_singles();
            return Some(climb);
        }
        // Easy removals first make long routes. A harder step may do without them, so look for all
        // the techniques at once too.
        let mut needed = needed.to_vec();
        if needed.contains(&Technique::ForcingChain) {
            // Slow to find, and seldom shorter than the forcing chain that does the same.
            needed.retain(|technique| {
                !(Technique::SueDeCoq..Technique::ForcingChain).contains(technique)
            });
        }
        let mut pool = self.pool(start);
        while !is_goal(pool.reached()) {
            let scene = self.scene(pool.reached());
            let steps =
                needed.iter().flat_map(|&technique| Step::all(technique, &scene)).collect_vec();
            if steps.is_empty() {
                break;
            }
            pool.advance(steps);
        }
        pool.absorb(climb);
        pool.add_singles();
        Some(pool)
    }

    /// Applies the easiest technique on offer until the goal is reached. Returns the steps, and the
    /// techniques up to the hardest of them.
    fn climb(
        &self,
        start: &Marks,
        is_goal: impl Fn(&Marks) -> bool,
    ) -> Option<(Pool, &[Technique])> {
        let (mut pool, mut hardest) = (self.pool(start), 0);
        while !is_goal(pool.reached()) {
            let scene = self.scene(pool.reached());
            let mut offers = self.removers.iter().map(|&technique| Step::all(technique, &scene));
            let (rank, steps) = offers.find_position(|steps| !steps.is_empty())?;
            hardest = hardest.max(rank);
            pool.advance(steps);
        }
        Some((pool, &self.removers[..=hardest]))
    }
}

fn has_a_single(marks: &Marks) -> bool {
    first_single(marks).is_some()
}
