//! Which given is the slip, in a puzzle with no solution.

use itertools::Itertools;

use super::symmetry;
use crate::board::{Cell, Grid};
use crate::search::{Solutions, solve_many};

/// The givens whose blanking leaves a solution, likeliest first.
///
/// A published puzzle has one solution, is often symmetric, and has few givens to spare. The
/// blanking that gives back the most of that is the likeliest to undo the slip.
pub(super) fn ranked(givens: &Grid) -> Vec<Cell> {
    let unlikeliness = |(cell, solutions): (Cell, Solutions)| {
        let mended = givens.with(cell, None);
        let is_unique = solutions.unique().is_some();
        // A mistyped digit leaves the pattern symmetric, and an added one spoils it.
        let is_lopsided = !symmetry::is_symmetric(mended.filled());
        let needless = if is_unique { needless_givens(&mended) } else { 0 };
        solutions.any().map(|_| (!is_unique, is_lopsided, needless, cell))
    };
    blankings(givens).filter_map(unlikeliness).sorted().map(|(.., cell)| cell).collect()
}

/// Each given, with the solutions left when it alone is blanked.
fn blankings(givens: &Grid) -> impl Iterator<Item = (Cell, Solutions)> + use<> {
    let cells = givens.filled();
    let grids = cells.iter().map(|cell| givens.with(cell, None)).collect_vec();
    cells.iter().zip(solve_many(&grids))
}

fn needless_givens(givens: &Grid) -> usize {
    blankings(givens).filter(|(_, solutions)| solutions.unique().is_some()).count()
}
