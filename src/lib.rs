//! A Sudoku companion.

mod board;
mod format;
mod logic;
mod search;

pub use board::{Candidate, Cell, Digit, Digits, Grid, House, HouseKind, Position};

pub use format::{Format, ReadError, UnknownFormat};

pub use search::{Solutions, solve, solve_many};

/// What the binary, the tests and the benchmarks need beyond the public items. No promise.
#[doc(hidden)]
pub mod internal {
    pub use crate::board::{Candidates, Cells, Clash, Marks};

    pub use crate::format::{Reader, Record, RowEntry, RowProgress, printable, read_all};

    pub use crate::search::{InstructionSet, solve_marks};
}
