//! Filling in the steps of an outline.

use itertools::Itertools;

use super::derivation::Derivation;
use super::outline::Outline;
use super::trail::Trail;
use crate::board::{Candidate, Candidates, Marks};
use crate::logic::{Case, Fact, Technique};

/// A dead end is as much to read as this many steps: its supposition, and its end.
const DEAD_END: usize = 2;

/// A case whose steps are chosen, but whose position may yet gain candidates, as steps before it
/// turn out not to be needed.
#[derive(Clone)]
pub(super) struct Draft {
    supposed: Candidate,
    trail: Trail,
    fact: Fact,
    cases: Vec<Self>,
    /// The candidates that must be gone before the supposition.
    pub requires: Candidates,
    /// The candidates that the case relies on being gone, even by its own steps.
    relies_on: Candidates,
}

impl Draft {
    /// Each step is made as late as can be, but for those which several cases of an `earlier` draft
    /// relied on: these are made once, before the split.
    pub(super) fn new(
        outline: &Outline,
        before: &Marks,
        techniques: &[Technique],
        earlier: Option<&Self>,
    ) -> Self {
        let (supposed, mut start) = (outline.supposed, *before);
        start.place(supposed);
        let (derivation, mut marks) = (Derivation::new(&start, techniques), start);
        let (mut trail, fact, cases) = match &outline.split {
            None => {
                let (steps, fact) =
                    derivation.dead_end().expect("the lookahead uses the same techniques");
                (Trail::made(steps, &mut marks), fact, Vec::new())
            }
            Some(split) => {
                let earlier = earlier.map_or(&[][..], |earlier| &earlier.cases);
                let unwanted = (split.fact.span() | shared(earlier)) - split.standstill;
                let mut trail = Trail::made(derivation.removing(&unwanted), &mut { start });
                trail.trim(start.candidates(), &unwanted);
                trail.taken_in(&mut marks);
                (trail, split.fact, Self::of_each(&split.cases, &marks, techniques, earlier))
            }
        };
        let goal = required(fact, &cases);
        trail.trim(start.candidates(), &goal);
        let below = cases.iter().map(|case| case.relies_on).collect();
        Self {
            requires: trail.requires(goal) - supposed.rivals(),
            relies_on: (trail.relies_on() | goal | below) - supposed.rivals(),
            supposed,
            trail,
            fact,
            cases,
        }
    }

    pub(super) fn of_each(
        outlines: &[Outline],
        before: &Marks,
        techniques: &[Technique],
        earlier: &[Self],
    ) -> Vec<Self> {
        let draft = |(index, outline)| Self::new(outline, before, techniques, earlier.get(index));
        outlines.iter().enumerate().map(draft).collect()
    }

    /// How much there is to read: the steps here and within, and the dead ends.
    pub(super) fn size(&self) -> usize {
        let ending = match self.cases.is_empty() {
            true => DEAD_END,
            false => self.cases.iter().map(Self::size).sum(),
        };
        self.trail.steps().len() + ending
    }

    /// How many steps there are, here and within.
    pub(super) fn length(&self) -> usize {
        self.trail.steps().len() + self.cases.iter().map(Self::length).sum::<usize>()
    }

    /// The position at the case's split.
    pub(super) fn reached(&self, mut marks: Marks) -> Marks {
        marks.place(self.supposed);
        self.trail.taken_in(&mut marks);
        marks
    }

    /// The case as it reads in `marks`.
    pub(super) fn finished(&self, mut marks: Marks) -> Case {
        marks.place(self.supposed);
        let steps = self.trail.taken_in(&mut marks);
        Case {
            supposed: self.supposed,
            steps,
            fact: self.fact,
            cases: finished(&self.cases, &marks),
        }
    }
}

pub(super) fn finished(cases: &[Draft], marks: &Marks) -> Vec<Case> {
    cases.iter().sorted_by_key(|case| case.supposed).map(|case| case.finished(*marks)).collect()
}

/// What must be gone for `cases` to hold, and to be all that `fact` has left.
pub(super) fn required(fact: Fact, cases: &[Draft]) -> Candidates {
    let others = fact.span() - cases.iter().map(|case| case.supposed).collect();
    others | cases.iter().map(|case| case.requires).collect()
}

/// The removals that more than one of `cases` relies on.
pub(super) fn shared(cases: &[Draft]) -> Candidates {
    cases.iter().array_combinations().map(|[a, b]| a.relies_on & b.relies_on).collect()
}
