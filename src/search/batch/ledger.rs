//! What is known of each grid while its branches are spread over the lanes.

use fearless_simd::Simd;

use crate::board::Grid;
use crate::search::bitboard::Bitboard;
use crate::search::{Solutions, single};

/// The guesses allowed to one grid. The hardest proper puzzles need fewer.
const BUDGET: u16 = 2000;

/// The answers so far. A grid that has spent its budget is left to the single search.
pub(super) struct Ledger<'a> {
    grids: &'a [Grid],
    found: Vec<Solutions>,
    guesses_left: Vec<u16>,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(grids: &'a [Grid]) -> Self {
        Self {
            grids,
            found: vec![Solutions::None; grids.len()],
            guesses_left: vec![BUDGET; grids.len()],
        }
    }

    /// Counts a solution. Which two of many turn up first depends on the rest of the batch, so a
    /// second one ends the grid's budget: the single search always gives the same two.
    #[inline(always)]
    pub(super) fn add_solution(&mut self, grid: usize, solution: Grid) {
        match self.found[grid] {
            Solutions::None => self.found[grid] = Solutions::Unique(solution),
            _ => self.guesses_left[grid] = 0,
        }
    }

    /// Counts a guess, and tells whether the grid is still searched here.
    #[inline(always)]
    pub(super) fn allows_guess(&mut self, grid: usize) -> bool {
        self.guesses_left[grid] = self.guesses_left[grid].saturating_sub(1);
        self.guesses_left[grid] > 0
    }

    /// Counts all the solutions of one branch of `grid`.
    pub(super) fn finish_branch<S: Simd>(&mut self, simd: S, grid: usize, branch: &Bitboard) {
        if self.allows_guess(grid) {
            match single::solve(simd, branch) {
                Solutions::None => {}
                Solutions::Unique(solution) => self.add_solution(grid, solution),
                Solutions::Multiple(..) => self.guesses_left[grid] = 0,
            }
        }
    }

    /// The answers, once every branch is finished or dropped.
    #[inline(always)]
    pub(super) fn close<S: Simd>(mut self, simd: S) -> Vec<Solutions> {
        for ((found, guesses_left), grid) in
            self.found.iter_mut().zip(self.guesses_left).zip(self.grids)
        {
            if guesses_left == 0 {
                *found = single::solve(simd, &Bitboard::from_grid(simd, grid));
            }
        }
        self.found
    }
}
