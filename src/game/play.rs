//! The changes that a player makes by hand.

use itertools::Itertools;

use super::change::Change;
use super::history::Game;
use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Digits, Grid, House, Position};
use crate::explain::Explanation;

/// Why a change was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The cell is a given.
    #[error("{0} is a given")]
    Given(Cell),
    /// The digit is already in one of the cell's houses.
    #[error("{house} already has {}, at {}", .holder.digit, .holder.cell)]
    Clash {
        /// The digit that is there already.
        holder: Candidate,
        /// The house that the two cells share.
        house: House,
    },
    /// The cell already holds a digit.
    #[error("{} is already {}", .0.cell, .0.digit)]
    Filled(Candidate),
    /// The cell holds no digit to take back.
    #[error("{0} is already empty")]
    Empty(Cell),
    /// The digit is not among the cell's candidates.
    #[error("{} is not a candidate of {}", .0.digit, .0.cell)]
    NoCandidate(Candidate),
}

/// What `rewind` did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rewound {
    /// It went back over this many changes.
    Back(usize),
    /// It cleared, or gave candidates back to, these cells.
    Mended(Vec<Cell>),
}

impl Game {
    /// Makes an entry. A wrong digit that clashes with nothing is taken like any other.
    ///
    /// # Errors
    /// If the cell is a given or holds that digit, or the digit clashes.
    pub fn set(&mut self, cell: Cell, digit: Digit) -> Result<(), Refusal> {
        let (placed, grid) = (Candidate::new(cell, digit), self.position().grid());
        if grid.get(cell) == Some(digit) {
            return Err(Refusal::Filled(placed));
        }
        self.refuse_a_given(cell)?;
        if let Some((holder, house)) = grid.blocker(placed) {
            return Err(Refusal::Clash { holder: Candidate::new(holder, digit), house });
        }
        let mut next = self.state().after(Change::Placed(placed));
        next.position.set_entry(cell, Some(digit));
        next.restore(placed.into());
        if grid.get(cell).is_some() {
            next.review_deductions();
        }
        self.record(next);
        Ok(())
    }

    /// Takes back an entry, and with it the removals of any step that rested on it.
    ///
    /// # Errors
    /// If the cell is a given or empty.
    pub fn clear(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.refuse_a_given(cell)?;
        self.position().entry(cell).ok_or(Refusal::Empty(cell))?;
        let mut next = self.state().after(Change::Cleared(cell));
        next.position.set_entry(cell, None);
        next.review_deductions();
        self.record(next);
        Ok(())
    }

    /// Crosses out candidates.
    ///
    /// # Errors
    /// If the cell is filled, or one of the digits is not a candidate.
    pub fn cross_out(&mut self, cell: Cell, digits: Digits) -> Result<(), Refusal> {
        self.refuse_a_filled(cell)?;
        if let Some(digit) = (digits - self.position().candidates(cell)).first() {
            return Err(Refusal::NoCandidate(Candidate::new(cell, digit)));
        }
        self.cross_out_by_hand(Candidates::of(digits, cell));
        Ok(())
    }

    /// Crosses out `digits` in each of `cells` that has them, as one change.
    ///
    /// # Errors
    /// If a cell is filled or has none of the digits, or a digit is in none of the cells.
    pub fn cross_out_in(&mut self, cells: Cells, digits: Digits) -> Result<(), Refusal> {
        cells.iter().try_for_each(|cell| self.refuse_a_filled(cell))?;
        let asked = Candidates::of(digits, cells);
        let present = asked & *self.position().marks().candidates();
        let is_in_vain = |&Candidate { cell, digit }: &Candidate| {
            !present.cells().contains(cell) || present[digit].is_empty()
        };
        if let Some(absent) = asked.iter().find(is_in_vain) {
            return Err(Refusal::NoCandidate(absent));
        }
        self.cross_out_by_hand(present);
        Ok(())
    }

    /// Makes the last of `steps`, with those before it that it needs, as one change; and returns
    /// the indexes of the steps made. They must have been listed for this position, or for one that
    /// it goes on from. A step with nothing left to do is not made.
    pub fn apply(&mut self, steps: &[Explanation]) -> Vec<usize> {
        let alive = *self.position().marks().candidates();
        let (mut made, mut must_go) = (Vec::new(), Candidates::NONE);
        for (index, explained) in steps.iter().enumerate().rev() {
            let step = explained.step();
            let changes =
                step.placement().map_or(step.effect, |placed| placed.rivals() | placed.into());
            let is_open = step.placement().map_or(step.effect, Candidates::from).meets(&alive);
            if is_open && (index + 1 == steps.len() || changes.meets(&must_go)) {
                made.insert(0, index);
                // A proof by cases holds only in the very position that it was made for.
                let relied_on = if step.cases().is_empty() { step.span() & alive } else { alive };
                must_go = (must_go - changes) | (relied_on - *explained.marks().candidates());
            }
        }
        if let Some(last) = made.last().map(|&index| steps[index].step()) {
            let change =
                last.placement().map_or(Change::CrossedOut(last.effect & alive), Change::Placed);
            let mut next = self.state().after(change);
            made.iter().for_each(|&index| next.take(&steps[index]));
            self.record(next);
        }
        made
    }

    /// Corrects a given, or blanks it. The entries in other cells stay.
    pub fn edit(&mut self, cell: Cell, digit: Option<Digit>) {
        let mut next = self.state().after(Change::Edited(cell));
        next.position.set_given(cell, digit);
        next.givens_changed();
        self.record(next);
    }

    /// Corrects a row of givens. An entry stays where the row has no given.
    pub fn retype(&mut self, row: House, givens: [Option<Digit>; 9]) {
        let mut next = self.state().after(Change::Retyped(row));
        for (cell, given) in row.cells().iter().zip(givens) {
            let entry = next.position.entry(cell);
            next.position.set_given(cell, given);
            next.position.set_entry(cell, entry);
        }
        next.givens_changed();
        self.record(next);
    }

    /// Takes the grid as it stands on the player's page: what `page` adds to the givens becomes the
    /// entries, right or wrong, and its crossings-out become the game's.
    ///
    /// # Errors
    /// If it lacks a given, or has another digit there.
    pub fn enter(&mut self, page: &Position) -> Result<(), Refusal> {
        let givens = *self.position().givens();
        if let Some(lost) = givens.missing_from(page.grid()).first() {
            return Err(Refusal::Given(lost));
        }
        self.record(self.state().moved_to(page.with_givens(givens), Change::Entered));
        Ok(())
    }

    /// Makes `printed` the givens, and every other digit on the grid an entry.
    pub fn set_printed(&mut self, printed: &Grid) {
        let mut next = self.state().after(Change::Printed);
        next.position = next.position.with_givens(*printed);
        next.givens_changed();
        self.record(next);
    }

    /// Starts the puzzle afresh, as a change that can be undone.
    pub fn restart(&mut self) {
        self.record(self.state().moved_to(self.puzzle(), Change::Restarted));
    }

    /// Goes back to the last position of this puzzle without a mistake or, if there is none, takes
    /// the mistakes out. Returns `None` where there is nothing to mend.
    pub fn rewind(&mut self) -> Option<Rewound> {
        let mistakes = self.state().mistakes();
        if mistakes.is_empty() {
            return None;
        }
        let this_puzzle = self.past().take_while_inclusive(|state| !state.change.is_a_beginning());
        let (next, rewound) = match { this_puzzle }.find_position(|state| state.is_sound()) {
            Some((changes, sound)) => (sound.after(Change::Rewound), Rewound::Back(changes)),
            None => (self.state().mended(), Rewound::Mended(mistakes.iter().collect())),
        };
        self.record(next);
        Some(rewound)
    }

    fn cross_out_by_hand(&mut self, candidates: Candidates) {
        let mut next = self.state().after(Change::CrossedOut(candidates));
        next.cross_out(candidates);
        self.record(next);
    }

    fn refuse_a_filled(&self, cell: Cell) -> Result<(), Refusal> {
        let held = self.position().grid().get(cell);
        held.map_or(Ok(()), |digit| Err(Refusal::Filled(Candidate::new(cell, digit))))
    }

    fn refuse_a_given(&self, cell: Cell) -> Result<(), Refusal> {
        self.position().givens().get(cell).map_or(Ok(()), |_| Err(Refusal::Given(cell)))
    }
}
