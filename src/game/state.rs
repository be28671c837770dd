//! One moment of a game: a position, and why each of its crossings-out was made.

use std::fmt;

use super::deductions::Deductions;
use crate::board::{Candidate, Candidates, Cell, Position};
use crate::explain::{Causes, Explanation};
use crate::search::{Solutions, solve};
use crate::words;

#[derive(Clone, Debug)]
pub(super) struct State {
    pub position: Position,
    /// The solutions of the givens.
    pub solutions: Solutions,
    pub change: Change,
    deductions: Deductions,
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

impl State {
    pub(super) fn new(position: Position) -> Self {
        let solutions = solve(position.givens());
        Self { position, solutions, change: Change::Started, deductions: Deductions::default() }
    }

    /// A copy, to be made into the state that `change` leads to.
    pub(super) fn after(&self, change: Change) -> Self {
        Self { change, ..self.clone() }
    }

    /// Takes a step, whose words the player is taken to have read.
    pub(super) fn take(&mut self, explained: &Explanation) {
        self.deductions.take(explained, &mut self.position);
    }

    pub(super) fn cross_out(&mut self, candidates: Candidates) {
        self.deductions.cross_out(candidates, &mut self.position);
    }

    /// Takes back crossings-out that no step made.
    pub(super) fn restore(&mut self, candidates: Candidates) {
        self.deductions.restore(candidates, &mut self.position);
    }

    /// Solves the givens again after one has changed.
    pub(super) fn givens_changed(&mut self) {
        self.solutions = solve(self.position.givens());
        self.deductions.review(|technique| !technique.assumes_uniqueness(), &mut self.position);
    }

    /// Brings back the removals of each step that has lost what it rested on.
    pub(super) fn review_deductions(&mut self) {
        self.deductions.review(|_| true, &mut self.position);
    }

    pub(super) fn causes(&self) -> Causes {
        self.deductions.causes(&self.position)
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
