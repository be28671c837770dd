//! Why a text is not a puzzle.

use std::fmt;

use thiserror::Error;

use super::lines::LONGEST_LINE;
use crate::board::Cell;
use crate::words::counted;

/// A text that cannot be read as a puzzle.
///
/// It prints its place and cause, and never repeats a control character of the input.
///
/// ```
/// let error = "94..2.7..\n..1..4.9".parse::<stepdoku::Grid>().unwrap_err();
/// assert_eq!(error.to_string(), "line 2: row 2 has 8 cells, not 9");
/// assert_eq!(error.line(), Some(2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub struct ReadError {
    line: Option<usize>,
    cause: Cause,
}

impl ReadError {
    /// The line of the fault, counting from 1, unless the fault is in the text as a whole.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    pub(super) const fn is_about_length_of_first_row(&self) -> bool {
        matches!(self.cause, Cause::RowLength { row: 1, .. })
    }

    /// Whether the grid that was emitted just before has turned out to have too many rows.
    #[doc(hidden)]
    pub const fn spoils_the_grid_before(&self) -> bool {
        matches!(self.cause, Cause::ExtraRows(_))
    }

    pub(super) fn without_line(self) -> Self {
        self.cause.into()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

/// Each text in a cause has been made [`printable`](super::printable()).
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(super) enum Cause {
    #[error("no puzzle found: a puzzle is 81 cells on a line, or nine rows of nine")]
    NoPuzzle,
    #[error("no puzzle found, only a grid that is labelled as a solution")]
    OnlySolution,
    #[error("the puzzle is missing from this record")]
    MissingPuzzle,
    #[error("there are {0} puzzles where one is expected")]
    Several(usize),
    #[error("the line is longer than {} MiB", LONGEST_LINE >> 20)]
    LongLine,
    #[error("the puzzle has {}, not 81", counted(*.0, "cell"))]
    CellCount(usize),
    #[error("the grid has {}, not 9", counted(*.0, "row"))]
    RowCount(usize),
    #[error("the grid has {0} rows, not 9")]
    ExtraRows(usize),
    #[error("row {row} has {}, not 9", counted(*.cells, "cell"))]
    RowLength { row: usize, cells: usize },
    #[error("the bars in row {0} do not stand after every third cell")]
    UnevenBoxes(usize),
    #[error("'{0}' is not a row of nine cells")]
    NotARow(String),
    #[error("{0} is '{1}', which is neither a digit nor a blank")]
    OddCell(Cell, String),
    #[error("the grid has 8 rows under its column numbers, or a first row that clashes")]
    UnsureHeading,
    #[error("the table has empty cells on both sides of the grid, so its place is not certain")]
    UnsureMargins,
    #[error("the saved state changes the given in {0}")]
    ChangedGiven(Cell),
    #[error("'{0}' is not a candidate, which is written as digit, row, column")]
    OddCandidate(String),
    #[error("the library line is cut short")]
    CutShort,
}

impl Cause {
    pub(super) const fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}
