//! One moment of a game: a position, and why each of its crossings-out was made.

use std::fmt;
use std::sync::Arc;

use crate::board::{Candidate, Candidates, Cell, Marks, Position};
use crate::explain::{Cause, Causes};
use crate::logic::{Step, Technique};
use crate::search::{Solutions, solve};
use crate::words;

#[derive(Clone, Debug)]
pub(super) struct State {
    pub position: Position,
    /// The solutions of the givens.
    pub solutions: Solutions,
    pub change: Change,
    /// A crossing-out that is neither by hand nor deduced came with the input.
    by_hand: Candidates,
    deductions: Vec<Arc<Deduction>>,
}

/// What led to a state.
#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    Started,
    Placed(Candidate),
    Cleared(Cell),
    CrossedOut(Candidates),
    Edited(Cell),
    Rewound,
}

#[derive(Debug)]
struct Deduction {
    technique: Technique,
    removed: Candidates,
    /// The candidates of its basis that were impossible when it was made.
    rests_on: Candidates,
}

impl State {
    pub(super) fn new(position: Position) -> Self {
        let solutions = solve(position.givens());
        Self {
            position,
            solutions,
            change: Change::Started,
            by_hand: Candidates::NONE,
            deductions: Vec::new(),
        }
    }

    /// A copy, to be made into the state that `change` leads to.
    pub(super) fn after(&self, change: Change) -> Self {
        Self { change, ..self.clone() }
    }

    /// Takes a step that was found in `marks`.
    pub(super) fn take(&mut self, step: &Step, marks: &Marks) {
        if let Some(placed) = step.placement() {
            return self.position.set_entry(placed.cell, Some(placed.digit));
        }
        self.position.cross_out(step.effect);
        let rests_on = step.span() - *marks.candidates();
        self.deductions.push(Arc::new(Deduction {
            technique: step.technique(),
            removed: step.effect,
            rests_on,
        }));
    }

    pub(super) fn cross_out(&mut self, candidates: Candidates) {
        self.position.cross_out(candidates);
        self.by_hand |= candidates;
    }

    /// Takes back crossings-out that no step made.
    pub(super) fn restore(&mut self, candidates: Candidates) {
        let deduced = self.deductions.iter().map(|deduction| deduction.removed).collect();
        self.position.restore(candidates - deduced);
        self.by_hand -= candidates;
    }

    /// Solves the givens again after one has changed.
    pub(super) fn givens_changed(&mut self) {
        self.solutions = solve(self.position.givens());
        self.keep_deductions(|technique| !technique.assumes_uniqueness());
    }

    /// Brings back the removals of each step that has lost what it rested on.
    pub(super) fn review_deductions(&mut self) {
        self.keep_deductions(|_| true);
    }

    fn keep_deductions(&mut self, may_stay: impl Fn(Technique) -> bool) {
        let position = &mut self.position;
        self.deductions
            .iter()
            .for_each(|deduction| position.restore(deduction.removed - self.by_hand));
        let mut possible = *position.marks().candidates() | position.grid().placed().collect();
        self.deductions.retain(|deduction| {
            let holds = may_stay(deduction.technique) && !deduction.rests_on.meets(&possible);
            if holds {
                position.cross_out(deduction.removed);
                possible -= deduction.removed - position.grid().placed().collect();
            }
            holds
        });
    }

    pub(super) fn causes(&self) -> Causes {
        let mut causes = Causes::default();
        let mut from_input = *self.position.crossed_out() - self.by_hand;
        causes.record(self.by_hand, Cause::Hand);
        for deduction in &self.deductions {
            causes.record(deduction.removed, Cause::Earlier(Some(deduction.technique)));
            from_input -= deduction.removed;
        }
        causes.record(from_input, Cause::Input);
        causes
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Started => write!(f, "the change of puzzle"),
            Self::Placed(Candidate { cell, digit }) => write!(f, "{cell} = {digit}"),
            Self::Cleared(cell) => write!(f, "clearing {cell}"),
            Self::CrossedOut(candidates) => {
                write!(f, "crossing out {}", words::located(*candidates))
            }
            Self::Edited(cell) => write!(f, "the edit of {cell}"),
            Self::Rewound => write!(f, "the rewind"),
        }
    }
}
