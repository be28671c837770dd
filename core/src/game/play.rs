//! The changes that a player makes by hand.

use itertools::Itertools;

use super::change::Change;
use super::history::Game;
use super::refusal::Refusal;
use super::state::State;
use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Digits, Grid, House, Position};
use crate::explain::Explanation;

/// What [`Game::rewind`] did.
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
        if self.position().grid().get(cell) != Some(digit) {
            self.refuse_a_given(cell)?;
            self.refuse_a_clash(Candidate::new(cell, digit))?;
        }
        self.write(cell, digit)
    }

    /// Makes an entry even if it clashes, for a board that shows clashes.
    ///
    /// # Errors
    /// If the cell is a given or holds that digit.
    pub fn write(&mut self, cell: Cell, digit: Digit) -> Result<(), Refusal> {
        let placed = Candidate::new(cell, digit);
        if self.position().grid().get(cell) == Some(digit) {
            return Err(Refusal::Filled(placed));
        }
        self.refuse_a_given(cell)?;
        let mut next = self.state().after(Change::Placed(placed));
        next.take_back_entries(cell.into());
        next.position.set_entry(cell, Some(digit));
        self.record(next);
        Ok(())
    }

    /// Takes back what the player has written in `cells`, as one change. If any has an entry, that
    /// is the entries, and with them the removals of any step that rested on one. Otherwise it is
    /// the crossings-out while the candidates are on, and the notes while they are off.
    ///
    /// # Errors
    /// If there is nothing to take back.
    pub fn clear(&mut self, cells: impl Into<Cells>) -> Result<(), Refusal> {
        let cells = cells.into();
        let Some(first) = cells.first() else { return Ok(()) };
        let position = self.position();
        let mut next = self.state().clone();
        let emptied = next.take_back_entries(cells);
        if emptied.is_empty() {
            next = self.without_pencil_marks_in(cells - position.givens().filled());
        } else {
            next.change = emptied.only().map_or(Change::ClearedAll(emptied), Change::Cleared);
        }
        if next.position == *position {
            self.refuse_a_given(first)?;
            return Err(Refusal::Empty(first));
        }
        self.record(next);
        Ok(())
    }

    /// Makes an entry as [`set`](Self::set) does or, with no digit, [clears](Self::clear) the cell.
    ///
    /// # Errors
    /// As for those two.
    pub fn set_or_clear(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), Refusal> {
        match digit {
            Some(digit) => self.set(cell, digit),
            None => self.clear(cell),
        }
    }

    /// Crosses out `digits` in each of `cells` that has them, as one change.
    ///
    /// # Errors
    /// If a cell is filled or has none of the digits, or a digit is in none of the cells.
    pub fn cross_out(&mut self, cells: impl Into<Cells>, digits: Digits) -> Result<(), Refusal> {
        self.cross_out_all(Candidates::of(digits, cells))
    }

    /// The same for any candidates, which need not be the same digits in each cell.
    ///
    /// # Errors
    /// As for [`cross_out`](Self::cross_out).
    pub fn cross_out_all(&mut self, asked: Candidates) -> Result<(), Refusal> {
        asked.cells().iter().try_for_each(|cell| self.refuse_a_filled(cell))?;
        let present = asked & self.position().all_candidates();
        let is_in_vain = |&Candidate { cell, digit }: &Candidate| {
            !present.cells().contains(cell) || present[digit].is_empty()
        };
        if let Some(absent) = asked.iter().find(is_in_vain) {
            return Err(Refusal::NoCandidate(absent));
        }
        let mut next = self.state().after(Change::CrossedOut(present));
        next.cross_out(present);
        self.record(next);
        Ok(())
    }

    /// Places and crosses out candidates that the player has shown to follow, as one change.
    pub(crate) fn conclude(&mut self, placed: Candidates, removed: Candidates) {
        let change = placed.iter().next().map_or(Change::CrossedOut(removed), Change::Placed);
        let mut next = self.state().after(change);
        next.cross_out(removed);
        for Candidate { cell, digit } in placed.iter() {
            next.position.set_entry(cell, Some(digit));
        }
        self.record(next);
    }

    /// Makes the last of `steps`, with those before it that it needs, as one change; and returns
    /// the indexes of the steps made. They must have been listed for this position, or for one that
    /// it goes on from. A step with nothing left to do is not made.
    pub fn apply(&mut self, steps: &[Explanation]) -> Vec<usize> {
        let alive = self.position().all_candidates();
        let mut made = Vec::new();
        let mut must_go = Candidates::NONE;
        for (index, explained) in steps.iter().enumerate().rev() {
            let step = explained.step();
            let changes =
                step.placement().map_or(step.effect, |placed| placed.rivals() | placed.into());
            let is_open = step.placement().map_or(step.effect, Candidates::from).meets(&alive);
            let is_needed = index + 1 == steps.len() || changes.meets(&must_go);
            if is_open && is_needed {
                made.insert(0, index);
                // A proof by cases holds only in the very position that it was made for.
                let relied_on = if step.cases().is_empty() { step.span() & alive } else { alive };
                must_go = (must_go - changes) | (relied_on - *explained.marks().candidates());
            }
        }
        if let Some(last) = made.last().map(|&index| steps[index].step()) {
            let change =
                last.placement().map_or(Change::CrossedOut(last.effect & alive), Change::Placed);
            self.take_steps(made.iter().map(|&index| &steps[index]), change);
        }
        made
    }

    /// Corrects a given, or blanks it. An entry stays unless a given takes its place.
    pub fn edit(&mut self, cell: Cell, given: Option<Digit>) {
        self.edit_all(self.position().givens().with(cell, given));
    }

    /// Corrects a row of givens in the same way.
    pub fn retype(&mut self, row: House, givens: [Option<Digit>; 9]) {
        let mut edited = *self.position().givens();
        row.cells().iter().zip(givens).for_each(|(cell, given)| edited.set(cell, given));
        self.edit_all(edited);
    }

    fn edit_all(&mut self, givens: Grid) {
        let old = self.position().givens();
        let changed = old.missing_from(&givens) | givens.missing_from(old);
        if !changed.is_empty() {
            let mut next = self.state().after(Change::Edited(changed));
            changed.iter().for_each(|cell| next.position.set_given(cell, givens.get(cell)));
            next.givens_changed();
            self.record(next);
        }
    }

    /// Takes the grid as it stands on the player's page: what `written` adds to the givens becomes
    /// the entries, right or wrong, and its crossings-out become the game's. So do its notes and
    /// colours, if it has any.
    ///
    /// # Errors
    /// If it lacks a given, or has another digit there.
    pub fn enter(&mut self, written: &Position) -> Result<(), Refusal> {
        let givens = *self.position().givens();
        if let Some(lost) = givens.missing_from(written.grid()).first() {
            return Err(Refusal::Given(lost));
        }
        let written = written.with_givens(givens).with_pencil_work_of(self.position());
        self.record(self.state().moved_to(written, Change::Entered));
        Ok(())
    }

    /// Makes `printed` the givens, and every other digit on the grid an entry.
    pub fn set_printed(&mut self, printed: &Grid) {
        let mut next = self.state().after(Change::Printed);
        next.position = next.position.with_givens(*printed);
        next.givens_changed();
        self.record(next);
    }

    /// Goes back to the last position of this puzzle without a mistake or, if there is none, takes
    /// the mistakes out. Returns `None` where there is nothing to mend.
    pub fn rewind(&mut self) -> Option<Rewound> {
        let mistakes = self.state().mistakes();
        if mistakes.is_empty() {
            return None;
        }
        let (next, rewound) = match self.last_sound_state() {
            Some((changes, sound)) => (sound.after(Change::Rewound), Rewound::Back(changes)),
            None => (self.state().mended(), Rewound::Mended(mistakes.iter().collect())),
        };
        self.record(next);
        Some(rewound)
    }

    /// Whether [`rewind`](Self::rewind) would go back in the history, and not take mistakes out.
    pub fn would_rewind_in_time(&self) -> bool {
        self.last_sound_state().is_some()
    }

    /// The latest state of this attempt that has no mistake, and how many changes ago it was.
    fn last_sound_state(&self) -> Option<(usize, &State)> {
        let mut attempt = self.past().take_while_inclusive(|state| !state.change.is_a_beginning());
        attempt.find_position(|state| state.is_sound())
    }

    pub(super) fn refuse_a_clash(&self, candidate: Candidate) -> Result<(), Refusal> {
        let Some((holder, house)) = self.position().grid().blocker(candidate) else {
            return Ok(());
        };
        Err(Refusal::Clash { holder: Candidate::new(holder, candidate.digit), house })
    }

    pub(super) fn refuse_a_filled(&self, cell: Cell) -> Result<(), Refusal> {
        match self.position().grid().get(cell) {
            Some(digit) => Err(Refusal::Filled(Candidate::new(cell, digit))),
            None => Ok(()),
        }
    }

    fn refuse_a_given(&self, cell: Cell) -> Result<(), Refusal> {
        let is_given = self.position().givens().get(cell).is_some();
        if is_given { Err(Refusal::Given(cell)) } else { Ok(()) }
    }
}
