//! Why each crossing-out of a position was made.

use std::sync::Arc;

use crate::board::{Candidates, Position};
use crate::explain::{ArguedStep, Causes, Explanation, Source};
use crate::logic::Technique;

/// A crossing-out that is neither by hand nor deduced came with the input.
#[derive(Clone, Debug, Default)]
pub(super) struct Deductions {
    by_hand: Candidates,
    made: Vec<Arc<ArguedStep>>,
}

impl Deductions {
    /// Takes a step in `position`.
    pub(super) fn take(&mut self, explained: &Explanation, position: &mut Position) {
        let step = explained.step();
        if let Some(placed) = step.placement() {
            return position.set_entry(placed.cell, Some(placed.digit));
        }
        position.cross_out(step.effect);
        self.made.push(Arc::new(explained.argued.clone()));
    }

    pub(super) fn cross_out(&mut self, candidates: Candidates, position: &mut Position) {
        position.cross_out(candidates);
        self.by_hand |= candidates;
    }

    /// Takes back crossings-out that no step made.
    pub(super) fn restore(&mut self, candidates: Candidates, position: &mut Position) {
        position.restore(candidates - self.deduced());
        self.by_hand -= candidates;
    }

    /// Forgets that any step removed `candidates`.
    pub(super) fn forget(&mut self, candidates: Candidates) {
        for made in self.made.iter_mut().filter(|made| made.step.effect.meets(&candidates)) {
            Arc::make_mut(made).step.effect -= candidates;
        }
    }

    /// Brings back the removals of each step that may not stay, or has lost what it rested on.
    pub(super) fn review(&mut self, may_stay: impl Fn(Technique) -> bool, position: &mut Position) {
        self.made.iter().for_each(|made| position.restore(made.step.effect - self.by_hand));
        let mut possible = position.all_candidates() | position.grid().placed().collect();
        self.made.retain(|made| {
            let ArguedStep { step, argument } = &**made;
            let rests_on = step.span() - *argument.marks.candidates();
            let holds = may_stay(step.technique()) && !rests_on.meets(&possible);
            if holds {
                position.cross_out(step.effect);
                possible -= step.effect - position.grid().placed().collect();
            }
            holds
        });
    }

    pub(super) fn causes(&self, position: &Position) -> Causes {
        let mut causes = Causes::new(position.givens().filled());
        causes.record(self.by_hand, Source::Hand);
        for made in &self.made {
            causes.record(made.step.effect, Source::Step(made.clone(), None));
        }
        causes.record(*position.crossed_out() - self.by_hand - self.deduced(), Source::Input);
        causes
    }

    fn deduced(&self) -> Candidates {
        self.made.iter().map(|made| made.step.effect).collect()
    }
}
