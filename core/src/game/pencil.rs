//! Writing notes, and what they show.

use super::change::Change;
use super::history::Game;
use super::play::Refusal;
use crate::board::{Candidates, Cells, Digits};

impl Game {
    /// Writes `digits` as notes in `cells`, or rubs out those that are there. Noting a candidate
    /// that was crossed out brings it back.
    ///
    /// # Errors
    /// If a cell is filled, or a digit is already in one of its houses.
    pub fn toggle_notes(&mut self, cells: impl Into<Cells>, digits: Digits) -> Result<(), Refusal> {
        let (asked, notes) = (Candidates::of(digits, cells), *self.position().notes());
        for candidate in asked.iter() {
            self.refuse_a_filled(candidate.cell)?;
            self.refuse_a_clash(candidate)?;
            if self.state().excluded.contains(candidate) {
                return Err(Refusal::NoCandidate(candidate));
            }
        }
        let mut next = self.state().after(Change::Noted(asked.cells()));
        next.bring_back(asked);
        next.position.set_notes((notes | asked) - (notes & asked));
        self.record(next);
        Ok(())
    }

    /// Makes every candidate a note.
    pub fn note_all(&mut self) {
        self.replace_notes(*self.position().marks().candidates());
    }

    /// Rubs out every note.
    pub fn clear_notes(&mut self) {
        self.replace_notes(Candidates::NONE);
    }

    /// Makes these the notes, as one change if it is any.
    pub(crate) fn replace_notes(&mut self, notes: Candidates) {
        let mut next = self.state().after(Change::Renoted);
        next.position.set_notes(notes);
        if next.position != *self.position() {
            self.record(next);
        }
    }

    /// The candidates that the notes show to be gone. With no one solution to tell how the notes
    /// are meant, they show nothing.
    pub(super) fn noted_removals(&self) -> Candidates {
        let solution = self.solutions().unique().filter(|_| !self.position().notes().is_empty());
        solution.map_or(Candidates::NONE, |solution| self.position().noted_removals(solution))
    }

    pub(super) fn misleading_notes(&self) -> Cells {
        let solution = self.solutions().unique();
        solution.map_or(Cells::NONE, |solution| self.position().misleading_notes(solution))
    }
}
