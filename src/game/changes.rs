//! The changes that a player makes by hand.

use itertools::Itertools;

use super::Game;
use super::state::Change;
use crate::board::{Candidate, Candidates, Cell, Digit, Digits, House};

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
        if let Some(digit) = self.position().grid().get(cell) {
            return Err(Refusal::Filled(Candidate::new(cell, digit)));
        }
        if let Some(digit) = (digits - self.position().candidates(cell)).first() {
            return Err(Refusal::NoCandidate(Candidate::new(cell, digit)));
        }
        let candidates = Candidates::of(digits, cell);
        let mut next = self.state().after(Change::CrossedOut(candidates));
        next.cross_out(candidates);
        self.record(next);
        Ok(())
    }

    /// Corrects a given, or blanks it. The entries in other cells stay.
    pub fn edit(&mut self, cell: Cell, digit: Option<Digit>) {
        let mut next = self.state().after(Change::Edited(cell));
        next.position.set_given(cell, digit);
        next.givens_changed();
        self.record(next);
    }

    /// Goes back to the last position of this puzzle without a mistake or, if there is none, takes
    /// the mistakes out. Returns `None` where there is nothing to mend.
    #[doc(hidden)]
    pub fn rewind(&mut self) -> Option<Rewound> {
        let mistakes = self.state().mistakes();
        if mistakes.is_empty() {
            return None;
        }
        let past = self.history[..=self.now].iter().rev();
        let is_beginning = |change| matches!(change, Change::Started | Change::Edited(_));
        let mut this_puzzle = past.take_while_inclusive(|state| !is_beginning(state.change));
        let (next, rewound) = match this_puzzle.find_position(|state| state.is_sound()) {
            Some((changes, sound)) => (sound.after(Change::Rewound), Rewound::Back(changes)),
            None => (self.state().mended(), Rewound::Mended(mistakes.iter().collect())),
        };
        self.record(next);
        Some(rewound)
    }

    fn refuse_a_given(&self, cell: Cell) -> Result<(), Refusal> {
        self.position().givens().get(cell).map_or(Ok(()), |_| Err(Refusal::Given(cell)))
    }
}
