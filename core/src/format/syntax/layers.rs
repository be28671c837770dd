//! What a player adds to the givens, which many formats keep in layers of their own.

use super::token;
use super::value::Value;
use crate::board::{Candidates, Cell, Digits, Grid, Position};
use crate::format::error::Cause;
use crate::format::found::Parsed;

impl Position {
    /// This position with the other digits of `state` as its entries.
    pub(in crate::format) fn with_entries(mut self, state: &Grid) -> Parsed {
        if let Some(cell) = (self.givens().missing_from(state) & state.filled()).first() {
            return Err(Cause::Other(format!("the saved state changes the given in {cell}")));
        }
        state.placed().for_each(|entry| self.set_entry(entry.cell, Some(entry.digit)));
        Ok(self)
    }
}

/// The marks of each cell in reading order, as one set.
pub fn layer(cells: impl IntoIterator<Item = Digits>) -> Candidates {
    Cell::all().zip(cells).map(|(cell, digits)| Candidates::of(digits, cell)).collect()
}

/// The digits of `mask`, whose lowest bit is the 1.
pub fn digits_of(mask: u64) -> Digits {
    Digits::ALL.iter().filter(|digit| mask >> digit.index() & 1 == 1).collect()
}

/// The digits among the items of a list of marks.
pub fn digits_in(marks: &[Value]) -> Digits {
    marks.iter().filter_map(|mark| token::digit(mark.text.parse().ok()?)).collect()
}
