//! Backtracking: whether a grid has no solution, one or several.

mod plain;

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
    if grid.clashes().is_empty() { plain::solve(&Marks::new(grid)) } else { Solutions::None }
}

/// Solves each of `grids`, in order.
pub fn solve_many(grids: &[Grid]) -> Vec<Solutions> {
    grids.iter().map(solve).collect()
}

/// Solves a grid using only the candidates left in `marks`.
pub fn solve_marks(marks: &Marks) -> Solutions {
    if marks.grid().clashes().is_empty() { plain::solve(marks) } else { Solutions::None }
}
