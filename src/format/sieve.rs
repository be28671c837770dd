//! Tells the puzzles from the grids that come with them: solutions, saved states and notes.

use std::mem;

use super::error::Cause;
use super::part::{Pace, Role};
use super::record::{Emit, Outcome, Record};
use crate::board::{Candidate, Grid};

#[derive(Clone, Debug)]
pub(super) struct Sieve {
    pace: Pace,
    /// What the next grid is called.
    role: Role,
    /// A `[Puzzle]` section, until it is known whether a `[State]` follows.
    givens: Option<Outcome>,
    /// The last puzzle, if its solution may follow without a name.
    previous: Option<Grid>,
    has_solution_column: bool,
    has_held_back_solution: bool,
}

impl Sieve {
    pub(super) const fn new(pace: Pace) -> Self {
        Self {
            pace,
            role: Role::Unnamed,
            givens: None,
            previous: None,
            has_solution_column: false,
            has_held_back_solution: false,
        }
    }

    pub(super) const fn expect(&mut self, role: Role) {
        self.role = role;
    }

    pub(super) const fn expect_solution_column(&mut self) {
        self.has_solution_column = true;
    }

    /// Whether a puzzle would pass as it is.
    #[inline]
    pub(super) fn is_clear(&self) -> bool {
        self.role == Role::Unnamed && self.givens.is_none() && self.previous.is_none()
    }

    pub(super) fn is_in_notes(&self) -> bool {
        self.role == Role::Notes
    }

    pub(super) const fn has_held_back_solution(&self) -> bool {
        self.has_held_back_solution
    }

    /// Takes a grid that came row by row.
    pub(super) fn grid(&mut self, outcome: Outcome, emit: Emit) {
        if !self.is_in_notes() {
            self.sift(outcome, emit);
        }
    }

    /// Takes a grid that came in one piece. Without names such lines are a collection, where each
    /// stands for itself even if it solves the one before.
    pub(super) fn whole(&mut self, mut outcome: Outcome, emit: Emit) {
        if self.role == Role::LoneField && self.has_solution_column {
            outcome = outcome.and_then(|record| Err(Cause::MissingPuzzle.at(record.line)));
        }
        let stands_alone = matches!(self.role, Role::Unnamed | Role::LoneField);
        self.previous.take_if(|_| stands_alone);
        self.sift(outcome, emit);
        self.previous.take_if(|_| stands_alone);
    }

    /// Stops waiting for a `[State]`. Someone who is typing has had the givens already.
    pub(super) fn release_givens(&mut self, emit: Emit) {
        if let Some(givens) = self.givens.take().filter(|_| self.pace == Pace::Stream) {
            emit(givens);
        }
    }

    fn sift(&mut self, outcome: Outcome, emit: Emit) {
        let grid = outcome.as_ref().ok().map(|record| *record.position.grid());
        let previous = mem::replace(&mut self.previous, grid);
        let role = mem::take(&mut self.role);
        let is_solution = grid.filter(Grid::is_full).is_some_and(|grid| {
            role == Role::Solution || previous.is_some_and(|puzzle| continues(&puzzle, &grid))
        });
        if let Some(givens) = self.givens.take_if(|_| role == Role::State) {
            emit(givens.and_then(|givens| with_entries(givens, outcome?)));
        } else if is_solution {
            self.has_held_back_solution = true;
        } else {
            self.release_givens(emit);
            self.givens = (role == Role::Givens).then(|| outcome.clone());
            if role != Role::Givens || self.pace == Pace::Typing {
                emit(outcome);
            }
        }
    }
}

/// Whether `later` is `earlier` with more digits in it.
pub(super) fn continues(earlier: &Grid, later: &Grid) -> bool {
    earlier != later && earlier.placed().all(|placed| later.get(placed.cell) == Some(placed.digit))
}

/// `puzzle` with the other digits of `state` as its entries.
fn with_entries(mut puzzle: Record, state: Record) -> Outcome {
    for Candidate { cell, digit } in state.position.grid().placed() {
        if puzzle.position.givens().get(cell).is_some_and(|given| given != digit) {
            return Err(Cause::ChangedGiven(cell).at(state.line));
        }
        puzzle.position.set_entry(cell, Some(digit));
    }
    Ok(puzzle)
}
