//! Why each crossing-out of a position was made, and which of them the player has been told.

use std::sync::Arc;

use crate::board::{Candidates, Position};
use crate::explain::{Cause, Causes, Explanation};
use crate::logic::Technique;

/// A crossing-out that is neither by hand nor deduced came with the input.
#[derive(Clone, Debug, Default)]
pub(super) struct Deductions {
    by_hand: Candidates,
    made: Vec<Arc<Deduction>>,
}

#[derive(Debug)]
struct Deduction {
    technique: Technique,
    removed: Candidates,
    /// The candidates of its basis that were impossible when it was made.
    rests_on: Candidates,
}

impl Deductions {
    /// Takes a step in `position`.
    pub(super) fn take(&mut self, explained: &Explanation, position: &mut Position) {
        let step = explained.step();
        if let Some(placed) = step.placement() {
            return position.set_entry(placed.cell, Some(placed.digit));
        }
        position.cross_out(step.effect);
        let rests_on = step.span() - *explained.marks.candidates();
        self.made.push(Arc::new(Deduction {
            technique: step.technique(),
            removed: step.effect,
            rests_on,
        }));
    }

    pub(super) fn cross_out(&mut self, candidates: Candidates, position: &mut Position) {
        position.cross_out(candidates);
        self.by_hand |= candidates;
    }

    /// Takes back crossings-out that no step made.
    pub(super) fn restore(&mut self, candidates: Candidates, position: &mut Position) {
        let deduced = self.made.iter().map(|deduction| deduction.removed).collect();
        position.restore(candidates - deduced);
        self.by_hand -= candidates;
    }

    /// Brings back the removals of each step that may not stay, or has lost what it rested on.
    pub(super) fn review(&mut self, may_stay: impl Fn(Technique) -> bool, position: &mut Position) {
        self.made.iter().for_each(|deduction| position.restore(deduction.removed - self.by_hand));
        let mut possible = *position.marks().candidates() | position.grid().placed().collect();
        self.made.retain(|deduction| {
            let holds = may_stay(deduction.technique) && !deduction.rests_on.meets(&possible);
            if holds {
                position.cross_out(deduction.removed);
                possible -= deduction.removed - position.grid().placed().collect();
            }
            holds
        });
    }

    pub(super) fn causes(&self, position: &Position) -> Causes {
        let mut causes = Causes::default();
        let mut from_input = *position.crossed_out() - self.by_hand;
        causes.record(self.by_hand, Cause::Hand);
        for deduction in &self.made {
            causes.record(deduction.removed, Cause::Earlier(Some(deduction.technique)));
            from_input -= deduction.removed;
        }
        causes.record(from_input, Cause::Input);
        causes
    }
}
