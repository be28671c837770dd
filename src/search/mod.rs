//! Backtracking: whether a grid has no solution, one or several.

mod batch;
mod bitboard;
mod instruction_set;
mod single;

pub use instruction_set::InstructionSet;

use crate::board::{Grid, Marks};

/// What the search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// There is no solution.
    None,
    /// There is exactly one.
    Unique(Grid),
    /// There are at least these two.
    Multiple(Grid, Grid),
}

impl Solutions {
    /// The solution, or one of them.
    pub const fn any(&self) -> Option<&Grid> {
        match self {
            Self::None => None,
            Self::Unique(grid) | Self::Multiple(grid, _) => Some(grid),
        }
    }

    /// The solution, if it is the only one.
    pub const fn unique(&self) -> Option<&Grid> {
        match self {
            Self::Unique(grid) => Some(grid),
            _ => None,
        }
    }
}

/// Solves `grid`, and proves whether the solution is the only one.
pub fn solve(grid: &Grid) -> Solutions {
    InstructionSet::best().solve(grid)
}

/// Solves each of `grids`, in order. The answers are those of [`solve`], and for a thousand
/// grids or more they come about five times as fast.
pub fn solve_many(grids: &[Grid]) -> Vec<Solutions> {
    InstructionSet::best().solve_many(grids)
}

/// Solves a grid using only the candidates left in `marks`.
pub fn solve_marks(marks: &Marks) -> Solutions {
    InstructionSet::best().solve_marks(marks)
}

/// Counts the solutions of `grid`, but stops at `limit`.
///
/// ```
/// assert_eq!(stepdoku::count_solutions(&stepdoku::Grid::EMPTY, 1000), 1000);
/// ```
pub fn count_solutions(grid: &Grid, limit: u64) -> u64 {
    count_within(&Marks::new(grid), limit)
}

/// Counts the solutions that use only the candidates left in `marks`, but stops at `limit`.
pub(crate) fn count_within(marks: &Marks, limit: u64) -> u64 {
    InstructionSet::best().count(marks, limit)
}
