//! Moves, walks and lists of steps.

use std::iter;
use std::rc::Rc;

use itertools::Itertools;

use super::allowed::Planner;
use super::climb::{climb, easiest_route};
use super::goal::{Goal, Halt};
use super::guess::removals_before_a_guess;
use super::shortest::shortest_route;
use super::simplify::simplest_steps;
use super::survey::Survey;
use crate::board::{Candidates, Cells, Marks};
use crate::logic::finders::singles::{fill_singles, has_a_single};
use crate::logic::rules::Cost;
use crate::logic::{Cancelled, Step, Technique};

impl Planner {
    /// The steps of the next move, the last of which places a digit.
    pub(crate) fn next_move(&self, marks: &Marks) -> Result<Vec<Step>, Halt> {
        self.cancel.check()?;
        if let Some(single) = self.single(Goal::AnyDigit, marks) {
            return Ok(vec![single]);
        }
        if marks.empty_cells().is_empty() {
            return Err(Halt::NoStep);
        }
        let survey = Survey::new(self);
        let plan = |from: &Marks| match self.strategy.rules().definition().cost {
            Cost::HardestTechnique => easiest_route(&survey, from, &Candidates::NONE),
            Cost::Steps => shortest_route(&survey, from),
        };
        match simplest_steps(&survey, marks, Goal::AnyDigit, &plan) {
            Err(Halt::NoStep) if self.strategy.guessing().is_some() => {
                let removals = removals_before_a_guess(&survey, marks)?;
                let steps = self.guess(marks, removals, Cells::ALL)?;
                if steps.is_empty() { Err(Halt::NoStep) } else { Ok(steps) }
            }
            by_logic => by_logic,
        }
    }

    /// Every easy and medium step that the strategy allows, singles included, in turn until none
    /// is left.
    pub(crate) fn basics(&self, marks: &Marks) -> Result<Vec<Step>, Cancelled> {
        let survey = Survey::new(self);
        let removers = survey.removers.iter().copied().filter(|one| one.is_basic()).collect_vec();
        let (mut marks, mut steps) = (*marks, Vec::new());
        loop {
            let step = match self.single(Goal::AnyDigit, &marks) {
                Some(single) => single,
                None => match survey.first_steps(&removers, &marks)?.first() {
                    Some(removal) => Step::clone(removal),
                    None => return Ok(steps),
                },
            };
            step.apply(&mut marks);
            steps.push(step);
        }
    }

    /// Move after move from `start`, for as long as there is one. It ends after an error.
    pub(crate) fn walk(&self, start: Marks) -> impl Iterator<Item = Result<Vec<Step>, Cancelled>> {
        let mut position = Some(start);
        iter::from_fn(move || {
            let mut marks = position.take()?;
            match self.next_move(&marks) {
                Ok(steps) => {
                    steps.iter().for_each(|step| step.apply(&mut marks));
                    position = Some(marks);
                    Some(Ok(steps))
                }
                Err(Halt::NoStep) => None,
                Err(Halt::Cancelled) => Some(Err(Cancelled)),
            }
        })
    }

    /// The hardest technique that a walk from `marks` needs, found without planning its routes.
    /// Singles count as the easiest.
    pub(crate) fn hardest_needed(&self, mut marks: Marks) -> Result<Technique, Cancelled> {
        let mut hardest = Technique::ALL[0];
        fill_singles(&mut marks);
        while !marks.empty_cells().is_empty() {
            let survey = Survey::new(self);
            let Some((pool, ceiling)) = climb(&survey, &marks, &has_a_single)? else {
                return Ok(Technique::Guess);
            };
            (hardest, marks) = (hardest.max(ceiling), *pool.reached());
            fill_singles(&mut marks);
        }
        Ok(hardest)
    }

    /// The steps of `technique`, in the order found.
    pub(crate) fn every_step(
        &self,
        technique: Technique,
        marks: &Marks,
    ) -> Result<Vec<Step>, Cancelled> {
        self.cancel.check()?;
        match technique {
            Technique::Guess => self.guess(marks, Vec::new(), Cells::ALL),
            _ => Ok(technique
                .steps(&self.grid(marks))
                .into_iter()
                .map(Rc::unwrap_or_clone)
                .collect()),
        }
    }

    /// Each distinct conclusion once, by the easiest of `techniques` to reach it; short proofs
    /// first. None beyond medium does only what an easy or medium one before it does.
    pub(crate) fn steps_on_offer(
        self,
        techniques: Vec<Technique>,
        marks: Marks,
    ) -> impl Iterator<Item = Step> {
        let strategy = self.strategy;
        let is_wanted = move |one: &Technique| techniques.contains(one) && strategy.keeps(*one);
        let mut basic_effects = Vec::new();
        let is_worth_its_name = move |step: &Step| {
            if step.technique().is_basic() {
                basic_effects.push(step.effect);
                return true;
            }
            !basic_effects.iter().any(|effect| step.effect.is_within(effect))
        };
        (Technique::ALL.iter().copied().filter(is_wanted))
            .map_while(move |technique| self.every_step(technique, &marks).ok())
            .flat_map(|steps| steps.into_iter().sorted_by_cached_key(|step| step.basis().len()))
            .unique_by(|step| (step.placement(), step.effect))
            .filter(is_worth_its_name)
    }
}
