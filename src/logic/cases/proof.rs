//! The whole proof of a guess: the removals before it, and its cases.

use super::draft::{self, Draft};
use super::outline::Outline;
use super::trail::Trail;
use crate::board::{Candidate, Candidates, Marks};
use crate::logic::{Fact, Pattern, Step, Technique};

/// Each draft shares more steps among its cases than the one before, and few gain after this many.
const MOST_DRAFTS: usize = 3;

pub(super) struct Proof {
    start: Marks,
    removals: Trail,
    right: Candidate,
    cases: Vec<Draft>,
}

impl Proof {
    /// The smallest of a few drafts. The `outlines` hold after `removals`, and those that they do
    /// not need are dropped.
    pub(super) fn new(
        start: &Marks,
        removals: &[Step],
        right: Candidate,
        outlines: &[Outline],
        techniques: &[Technique],
    ) -> Self {
        let mut reached = *start;
        let all = Trail::made(removals.to_vec(), &mut reached);
        let beyond_cases = removals.iter().filter(|step| !techniques.contains(&step.technique()));
        let cell = Fact::Cell(right.cell);
        let essential = cell.span() | beyond_cases.map(|step| step.effect).collect::<Candidates>();
        let draft = |earlier: &[Draft]| {
            let (mut removals, mut marks) = (all.clone(), *start);
            let unwanted = (essential | draft::shared(earlier)) - *reached.candidates();
            removals.trim(start.candidates(), &unwanted);
            removals.taken_in(&mut marks);
            let cases = Draft::of_each(outlines, &marks, techniques, earlier);
            removals.trim(start.candidates(), &(draft::required(cell, &cases) - right.into()));
            Self { start: *start, removals, right, cases }
        };
        let mut best = draft(&[]);
        for _ in 1..MOST_DRAFTS {
            let next = draft(&best.cases);
            if next.size() >= best.size() {
                break;
            }
            best = next;
        }
        best
    }

    /// How much there is to read: the facts of the removals, and the cases.
    pub(super) fn size(&self) -> usize {
        self.facts() + self.cases.iter().map(Draft::size).sum::<usize>()
    }

    /// The facts and the steps alone, which is how a way with no dead ends is measured.
    pub(super) fn length(&self) -> usize {
        self.facts() + self.cases.iter().map(Draft::length).sum::<usize>()
    }

    fn facts(&self) -> usize {
        self.removals.steps().map(|step| step.basis().len()).sum()
    }

    /// The position after the guess.
    pub(super) fn sequel(&self) -> Marks {
        let mut marks = self.before_the_guess();
        marks.place(self.right);
        marks
    }

    /// The removals, and then the guess.
    pub(super) fn steps(&self) -> Vec<Step> {
        let mut steps = self.removals.taken_in(&mut { self.start });
        steps.push(self.guess());
        steps
    }

    pub(super) fn guess(&self) -> Step {
        let (marks, placed) = (self.before_the_guess(), self.right);
        let pattern = Pattern::Guess { placed, others: Vec::new(), last_resort: true };
        let mut guess = Step::new(Technique::Guess, pattern, placed.rivals(), &marks);
        guess.cases = draft::finished(&self.cases, &marks);
        guess
    }

    fn before_the_guess(&self) -> Marks {
        let mut marks = self.start;
        self.removals.taken_in(&mut marks);
        marks
    }
}
