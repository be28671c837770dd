//! A one-line puzzle that a mailer or a terminal has broken into several lines.

use super::assembler::Record;
use super::error::ReadError;
use super::fields;
use super::token::is_cell;

/// Narrower lines are the rows of some grid, up to 16 by 16.
const NARROWEST: usize = 17;

#[derive(Clone, Debug)]
pub(super) struct Wrapped {
    line: usize,
    width: usize,
    cells: String,
}

impl Wrapped {
    /// `text` as the first of several lines, if it could be.
    pub(super) fn start(line: usize, text: &str) -> Option<Self> {
        let is_start = (NARROWEST..81).contains(&text.len())
            && text.chars().all(is_cell)
            && text.contains(|character: char| character.is_ascii_digit());
        is_start.then(|| Self { line, width: text.len(), cells: text.to_owned() })
    }

    /// Takes `text` if it could be the next line. Only the last one may be shorter than the first.
    pub(super) fn extend(&mut self, text: &str) -> bool {
        let fits = (1..=self.width.min(81 - self.len())).contains(&text.len())
            && self.len().is_multiple_of(self.width)
            && text.chars().all(is_cell);
        if fits {
            self.cells += text;
        }
        fits
    }

    pub(super) const fn len(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn finish(self) -> Result<Record, ReadError> {
        Record::at(self.line, fields::position(&self.cells))
    }
}
