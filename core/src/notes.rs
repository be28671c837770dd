//! The two ways to read a player's notes.
//!
//! *Cell notes* list all that a cell can still be. *Box notes* mark the few places that a digit has
//! left in a box, and say nothing about the rest of the cell.

use crate::board::{Candidate, Candidates, Cells, Digits, Grid, HouseKind, Position};
use crate::search::solve;

impl Position {
    /// Crosses out the candidates that pencil `marks` omit, if they are a full set: every empty cell
    /// has some. Box notes can cover every cell too, and are not to become mistakes.
    pub fn cross_out_unmarked(&mut self, marks: Candidates) {
        let candidates = *self.marks().candidates();
        let omitted = candidates - marks;
        let mut crossed = *self;
        crossed.cross_out(omitted);
        // In a puzzle of marks only, a mark that a digit rules out is still part of the puzzle.
        let marks = if crossed.is_marks_only() { marks } else { marks & candidates };
        if omitted.is_empty() || !(candidates.cells() - marks.cells()).is_empty() {
            return;
        }
        let are_box_notes = |solution: &Grid| {
            solution.placed().any(|right| omitted.contains(right))
                && wrong_as_box_notes(marks, solution).is_empty()
        };
        if !solve(self.givens()).unique().is_some_and(are_box_notes) {
            *self = crossed;
        }
    }

    /// The candidates that the notes show to be gone. They are cell notes if they are right as
    /// those, and otherwise box notes if they are right as those. If neither, they show nothing.
    pub(crate) fn noted_removals(&self, solution: &Grid) -> Candidates {
        let notes = *self.notes();
        if wrong_as_cell_notes(notes, solution).is_empty() {
            Candidates::of(Digits::ALL, notes.cells()) - notes
        } else if wrong_as_box_notes(notes, solution).is_empty() {
            notes.iter().map(in_its_box).collect::<Candidates>() - notes
        } else {
            Candidates::NONE
        }
    }

    /// The cells whose notes are wrong whichever way they are read.
    pub(crate) fn misleading_notes(&self, solution: &Grid) -> Cells {
        let notes = *self.notes();
        wrong_as_cell_notes(notes, solution) & wrong_as_box_notes(notes, solution).cells()
    }
}

/// The cells that have `notes`, but not their true digit among them.
fn wrong_as_cell_notes(notes: Candidates, solution: &Grid) -> Cells {
    notes.cells() - (notes & solution.placed().collect()).cells()
}

/// The `notes` of each digit whose notes in a box miss its true place there.
fn wrong_as_box_notes(notes: Candidates, solution: &Grid) -> Candidates {
    let unnoted = solution.placed().filter(|&right| !notes.contains(right));
    notes & unnoted.map(in_its_box).collect()
}

/// The candidate's digit in every cell of its box.
fn in_its_box(Candidate { cell, digit }: Candidate) -> Candidates {
    Candidates::of(digit, cell.house(HouseKind::Box).cells())
}
