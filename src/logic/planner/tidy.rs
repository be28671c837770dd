//! Turning a route through a pool into steps that read true where they are taken.

use super::pool::{Entry, Pool};
use crate::board::{Candidates, Marks};
use crate::logic::finders::CandidateGrid;
use crate::logic::{Step, Technique};

impl Pool {
    pub(super) fn steps_along(&self, route: &[usize]) -> Vec<Step> {
        let entries = || route.iter().map(|&index| &self.entries[index]);
        let mut marks = self.start;
        let mut steps = Vec::new();
        for (place, entry) in entries().enumerate() {
            let needed_later =
                entries().skip(place + 1).map(|later| later.needs).reduce(|all, more| all | more);
            let step = self
                .afresh(entry, needed_later, &marks)
                .unwrap_or_else(|| entry.step.taken_in(&marks));
            step.apply(&mut marks);
            steps.push(step);
        }
        self.without_idle(steps)
    }

    /// A step stays sound when an earlier one takes from its pattern, but its words would speak of
    /// candidates that are gone. So it is found again, where it is now likely to be shorter.
    fn afresh(&self, entry: &Entry, needed: Option<Candidates>, marks: &Marks) -> Option<Step> {
        let options = (entry.step.span() & *self.start.candidates()) - entry.needs;
        if options.is_within(marks.candidates()) || entry.step.placement().is_some() {
            return None;
        }
        let wanted =
            needed.map_or(entry.gives, |needed| needed & entry.gives) & *marks.candidates();
        let (own, scene) =
            (entry.step.technique(), CandidateGrid::new(marks, self.unique_givens.as_ref()));
        // What is left of the pattern may go by an easier name. A BUG would bring in the whole grid.
        let is_easier = |technique: &&Technique| {
            (Technique::Pointing..own).contains(technique) && **technique != Technique::Bug
        };
        [&own].into_iter().chain(Technique::ALL.iter().filter(is_easier)).find_map(|&technique| {
            let found = Step::all(technique, &scene).into_iter();
            found
                .filter(|step| wanted.is_within(&step.effect))
                .min_by_key(|step| step.basis().len())
        })
    }

    /// Drops each step that takes nothing from the basis of a later one.
    fn without_idle(&self, mut steps: Vec<Step>) -> Vec<Step> {
        let mut used_later = steps.last().map(Step::span).unwrap_or_default();
        for place in (0..steps.len().saturating_sub(1)).rev() {
            if steps[place].effect.meets(&used_later) {
                used_later |= steps[place].span();
            } else {
                steps.remove(place);
            }
        }
        let mut marks = self.start;
        for step in &mut steps {
            *step = step.taken_in(&marks);
            step.apply(&mut marks);
        }
        steps
    }
}
