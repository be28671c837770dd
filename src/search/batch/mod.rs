//! The search of many grids, on 256 boards at once: one to each bit of a vector.
//!
//! A proof of uniqueness has to visit every branch, so their order does not matter, and a lane
//! takes any branch of any grid. Deduction wants the boards as planes and copying wants them as
//! nodes, so each round transposes them there and back.

mod guess;
mod ledger;
mod matrix;
mod node;
mod plane;
mod pool;
mod rules;

use fearless_simd::Simd;

use self::matrix::Matrix;
use self::pool::Pool;
use self::rules::Rules;
use super::Solutions;
use crate::board::Grid;

/// A round costs the same however few lanes are busy, so this many boards are better done singly.
pub(super) const TOO_FEW: usize = 12;

/// Finds the solutions of each of `grids`, up to two.
#[inline(always)]
pub(super) fn solve<S: Simd>(simd: S, grids: &[Grid]) -> Vec<Solutions> {
    let mut pool = Pool::new(simd, grids);
    let mut matrix = Matrix::new(simd);
    let mut rules = Rules::new(simd);
    loop {
        let busy = pool.fill_lanes(&mut matrix);

        matrix.transpose();
        guess::make_guesses(simd, &mut matrix);
        let progress = rules.deduce(&mut matrix, busy);
        guess::choose_cells(simd, &mut matrix, rules.open_cells(), progress.stuck);
        matrix.transpose();

        pool.settle(&matrix, &progress);
        if pool.is_down_to(TOO_FEW) {
            return pool.finish_singly(&matrix);
        }
        pool.split(&matrix, progress.stuck);
    }
}
