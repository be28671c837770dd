//! Backtracking: whether a grid has no solution, one or several.

mod batch;
mod bitboard;
mod instruction_set;
mod single;
mod solutions;

pub use instruction_set::InstructionSet;
pub use solutions::Solutions;

use crate::board::{Candidate, Grid, Marks};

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

/// Whether each grid has a solution in which the candidate beside it is false. Like
/// [`solve_many`], it is much faster for many.
pub(crate) fn have_alternatives(questions: &[(Grid, Candidate)]) -> Vec<bool> {
    InstructionSet::best().have_alternatives(questions)
}

/// Every solution of `grid`, if there are no more than `limit`.
pub(crate) fn all_solutions(grid: &Grid, limit: usize) -> Option<Vec<Grid>> {
    let found = InstructionSet::best().list(&Marks::new(grid), limit + 1);
    (found.len() <= limit).then(|| found.into_vec())
}

/// Counts the solutions of `grid`, but stops at `limit`.
///
/// ```
/// assert_eq!(stepdoku::count_solutions(&stepdoku::Grid::EMPTY, 1000), 1000);
/// ```
pub fn count_solutions(grid: &Grid, limit: u64) -> u64 {
    count_within(&Marks::new(grid), limit, &|| false)
}

/// Counts the solutions that use only the candidates left in `marks`, but stops at `limit`.
/// Now and then it asks whether it `must_stop` sooner.
pub(crate) fn count_within(marks: &Marks, limit: u64, must_stop: &dyn Fn() -> bool) -> u64 {
    InstructionSet::best().count(marks, limit, must_stop)
}
