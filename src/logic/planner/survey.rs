//! The steps on offer in the positions that one search visits, each found only once.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::repertoire::Repertoire;
use crate::board::{Candidates, Cells, Digits, Marks};
use crate::logic::finders::CandidateGrid;
use crate::logic::technique::Family;
use crate::logic::{Cancelled, Step, Technique};

pub(super) type Steps = Vec<Rc<Step>>;

pub(super) struct Survey<'a> {
    pub repertoire: &'a Repertoire,
    /// The strategy's techniques that remove candidates, in its order.
    pub removers: Vec<Technique>,
    found: RefCell<FxHashMap<(Candidates, Technique), Steps>>,
    /// The places of a digit among which a technique on one digit finds nothing.
    barren: RefCell<FxHashSet<(Cells, Technique)>>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(repertoire: &'a Repertoire) -> Self {
        let removers = repertoire.strategy.removers().collect();
        Self { repertoire, removers, found: RefCell::default(), barren: RefCell::default() }
    }

    pub(super) fn steps(
        &self,
        technique: Technique,
        grid: &CandidateGrid,
    ) -> Result<Steps, Cancelled> {
        let key = (*grid.marks.candidates(), technique);
        if let Some(steps) = self.found.borrow().get(&key) {
            return Ok(steps.clone());
        }
        let steps = if technique.family().is_on_one_digit() {
            self.digit_by_digit(technique, grid)?
        } else {
            self.repertoire.steps(technique, grid)?
        };
        let steps: Steps = steps.into_iter().map(Rc::new).collect();
        self.found.borrow_mut().insert(key, steps.clone());
        Ok(steps)
    }

    /// Most steps change a digit or two, so the finder is not shown the others again.
    fn digit_by_digit(
        &self,
        technique: Technique,
        grid: &CandidateGrid,
    ) -> Result<Vec<Step>, Cancelled> {
        let key = |digit| (grid.marks.places(digit), technique);
        let mut barren = self.barren.borrow_mut();
        let known: Digits =
            Digits::ALL.iter().filter(|&digit| barren.contains(&key(digit))).collect();
        let steps = if known.is_empty() {
            self.repertoire.steps(technique, grid)?
        } else {
            let mut rest = *grid.marks;
            rest.remove(&Candidates::of(known, Cells::ALL));
            self.repertoire.steps(technique, &self.repertoire.grid(&rest))?
        };
        let fruitful: Digits = steps.iter().map(|step| step.effect.digits()).collect();
        barren.extend((Digits::ALL - known - fruitful).iter().map(key));
        Ok(steps)
    }

    /// The steps of all of `techniques`.
    pub(super) fn all_steps(
        &self,
        techniques: impl IntoIterator<Item = Technique>,
        marks: &Marks,
    ) -> Result<Steps, Cancelled> {
        let (grid, mut steps) = (self.repertoire.grid(marks), Vec::new());
        for technique in techniques {
            steps.extend(self.steps(technique, &grid)?);
        }
        Ok(steps)
    }

    /// The steps of the first of `techniques` that has any.
    pub(super) fn first_steps(
        &self,
        techniques: &[Technique],
        marks: &Marks,
    ) -> Result<Steps, Cancelled> {
        let grid = self.repertoire.grid(marks);
        for &technique in techniques {
            let steps = self.steps(technique, &grid)?;
            if !steps.is_empty() {
                return Ok(steps);
            }
        }
        Ok(Vec::new())
    }

    /// The removers that the strategy tries no later than `technique`: none for a single, and all
    /// for a guess.
    pub(super) fn up_to(&self, technique: Technique) -> &[Technique] {
        match self.removers.iter().position(|&remover| remover == technique) {
            Some(place) => &self.removers[..=place],
            None if technique.is_single() => &[],
            None => &self.removers,
        }
    }

    /// The removers that a route may use where it cannot do without `ceiling`. An exotic pattern
    /// is harder than a net, but may do the work of many.
    pub(super) fn allowed_by(&self, ceiling: Technique) -> &[Technique] {
        let needed = self.up_to(ceiling);
        let mut later = self.removers[needed.len()..].iter();
        if later.all(|one| one.family() == Family::Exotic) { &self.removers } else { needed }
    }

    /// How late the strategy comes to a step that is on offer in `marks`.
    pub(super) fn rank(&self, step: &Step, marks: &Marks) -> usize {
        let singles = self.repertoire.strategy.rules().row().singles;
        if step.technique().is_single() {
            singles.iter().take_while(|kind| !kind.includes(step.basis()[0], marks)).count()
        } else {
            singles.len() - 1 + self.up_to(step.technique()).len()
        }
    }
}

/// The techniques that place a digit by logic.
pub(super) fn singles() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied().filter(|technique| technique.is_single())
}
