//! Choosing what to show: the easiest techniques that reach a single, by the shortest route.

mod explore;
mod guess;
mod pool;
mod route;
mod tidy;
mod why;

use itertools::Itertools;

use self::pool::{Entry, Pool};
pub(crate) use self::why::Question;
use super::cases::Prover;
use super::finders::CandidateGrid;
use super::{Rules, Step, Technique};
use crate::board::{Candidates, Grid, Marks};

/// Plans moves in the positions of one puzzle, which must hold no mistake.
#[derive(Clone)]
pub(crate) struct Planner {
    /// The techniques to try between singles and the guess, from the easiest.
    removers: Vec<Technique>,
    /// The givens and their solution, if that is unique.
    unique: Option<(Grid, Grid)>,
    /// The kind of guess to make, if any.
    guess: Option<Rules>,
    proves_guesses: bool,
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
            proves_guesses: rules != Rules::Basic,
        }
    }

    /// The same planner with only the techniques that are `allowed`, and singles.
    pub(crate) fn only(mut self, allowed: impl Fn(Technique) -> bool) -> Self {
        self.removers.retain(|&technique| allowed(technique));
        self.guess = self.guess.filter(|_| allowed(Technique::Guess));
        self
    }

    /// The same planner, making guesses without their proofs.
    pub(crate) fn unproved(self) -> Self {
        Self { proves_guesses: false, ..self }
    }

    /// The steps of the next move, the last of which places a digit.
    pub(crate) fn next_move(&self, marks: &Marks) -> Option<Vec<Step>> {
        if let Some(single) = Step::first_single(marks) {
            return Some(vec![single]);
        }
        if marks.empty_cells().is_empty() {
            return None;
        }
        self.past_a_standstill(marks, &Candidates::NONE)
    }

    /// Move after move from `marks`, for as long as there is one.
    pub(crate) fn walk(&self, mut marks: Marks) -> impl Iterator<Item = Vec<Step>> {
        std::iter::from_fn(move || {
            let steps = self.next_move(&marks)?;
            steps.iter().for_each(|step| step.apply(&mut marks));
            Some(steps)
        })
    }

    /// The steps of `technique`, in the order found.
    pub(crate) fn every_step(&self, technique: Technique, marks: &Marks) -> Vec<Step> {
        match technique {
            Technique::Guess => self.guess(marks).into_iter().collect(),
            _ => Step::all(technique, &self.scene(marks)),
        }
    }

    /// Each distinct conclusion once, by the easiest of `techniques` to reach it; short proofs
    /// first.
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

    /// Where there is no single: the steps that remove one of `sought`, or else that place a digit.
    fn past_a_standstill(&self, marks: &Marks, sought: &Candidates) -> Option<Vec<Step>> {
        let places = |entry: &Entry| entry.step.placement().is_some();
        let route = self.explore(marks, sought).and_then(|pool| {
            let removal = pool.route_to(|entry| !places(entry) && entry.gives.meets(sought));
            removal.or_else(|| pool.route_to(places))
        });
        route.or_else(|| Some(vec![self.guess(marks)?]))
    }

    fn scene<'a>(&'a self, marks: &'a Marks) -> CandidateGrid<'a> {
        CandidateGrid::new(marks, self.unique.as_ref().map(|(givens, _)| givens))
    }

    fn pool(&self, start: &Marks) -> Pool {
        Pool::new(start, self.unique.map(|(givens, _)| givens))
    }

    fn guess(&self, marks: &Marks) -> Option<Step> {
        let (_, solution) = self.unique.as_ref()?;
        let rules = self.guess?;
        match self.prover() {
            Some(prover) => guess::proved_guess(marks, solution, &prover),
            None => guess::guess(marks, solution, rules),
        }
    }

    fn prover(&self) -> Option<Prover> {
        self.proves_guesses.then(|| Prover::new(|technique| self.removers.contains(&technique)))
    }
}
