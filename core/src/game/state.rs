//! One moment of a game: a position, and why each of its crossings-out was made.

use super::change::Change;
use super::deductions::Deductions;
use crate::board::{Candidates, Cells, Marks, Position};
use crate::explain::{Causes, Explanation};
use crate::search::{Solutions, solve, solve_marks};

#[derive(Clone, Debug)]
pub(super) struct State {
    pub position: Position,
    /// The crossings-out that are part of the puzzle, in one of pencil marks only.
    pub excluded: Candidates,
    /// The solutions of the puzzle.
    pub solutions: Solutions,
    pub change: Change,
    /// How many restarts there had been when this attempt at the puzzle began.
    pub attempt: usize,
    deductions: Deductions,
}

impl State {
    pub(super) fn new(position: Position) -> Self {
        let mut state = Self {
            position,
            excluded: if position.is_marks_only() {
                *position.crossed_out()
            } else {
                Candidates::NONE
            },
            solutions: Solutions::None,
            change: Change::Started,
            attempt: 0,
            deductions: Deductions::default(),
        };
        state.solve();
        state
    }

    pub(super) fn is_marks_only(&self) -> bool {
        !self.excluded.is_empty()
    }

    /// The position before any play.
    pub(super) fn as_set(&self) -> Position {
        let mut start = Position::new(*self.position.givens());
        start.cross_out(self.excluded);
        start
    }

    /// The candidates before any play.
    pub(super) fn puzzle(&self) -> Marks {
        self.as_set().marks()
    }

    /// The same game in another position, whose crossings-out came with it.
    pub(super) fn moved_to(&self, mut position: Position, change: Change) -> Self {
        position.cross_out(self.excluded);
        let mut moved = Self { position, change, deductions: Deductions::default(), ..*self };
        if position.givens() != self.position.givens() {
            moved.solve();
        }
        moved
    }

    fn solve(&mut self) {
        self.solutions = if self.is_marks_only() {
            solve_marks(&self.puzzle())
        } else {
            solve(self.position.givens())
        };
    }

    /// A copy, to be made into the state that `change` leads to.
    pub(super) fn after(&self, change: Change) -> Self {
        Self { change, ..self.clone() }
    }

    /// Takes a step, whose words the player is taken to have read.
    pub(super) fn take(&mut self, explained: &Explanation) {
        self.deductions.take(explained, &mut self.position);
    }

    /// Empties those of `cells` that have an entry, and returns them.
    pub(super) fn take_back_entries(&mut self, cells: Cells) -> Cells {
        let entries = cells & self.position.entries();
        if !entries.is_empty() {
            entries.iter().for_each(|cell| self.position.set_entry(cell, None));
            self.review_deductions();
        }
        entries
    }

    pub(super) fn cross_out(&mut self, candidates: Candidates) {
        self.deductions.cross_out(candidates, &mut self.position);
    }

    /// Takes back crossings-out that no step made.
    pub(super) fn restore(&mut self, candidates: Candidates) {
        self.deductions.restore(candidates - self.excluded, &mut self.position);
    }

    /// Takes back crossings-out, whatever made them.
    pub(super) fn bring_back(&mut self, candidates: Candidates) {
        self.deductions.forget(candidates);
        self.restore(candidates);
    }

    /// Solves the givens again after one has changed.
    pub(super) fn givens_changed(&mut self) {
        self.solve();
        self.deductions.review(|technique| !technique.assumes_uniqueness(), &mut self.position);
    }

    /// Brings back the removals of each step that has lost what it rested on.
    fn review_deductions(&mut self) {
        self.deductions.review(|_| true, &mut self.position);
    }

    pub(super) fn causes(&self) -> Causes {
        self.deductions.causes(&self.position)
    }
}
