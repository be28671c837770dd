//! Which given is the slip, in a puzzle with no solution.

use itertools::Itertools;

use super::symmetry::is_symmetric;
use crate::board::{Cell, Grid, Marks};
use crate::search::{Solutions, solve_many};

/// The givens whose blanking leaves a solution, likeliest first.
///
/// A published puzzle has one solution, is often symmetric, and has few givens to spare. The
/// mending that gives back the most of that is the likeliest to undo the slip.
pub(super) fn ranked(givens: &Grid) -> Vec<Cell> {
    let unlikeliness = |(cell, solutions): (Cell, Solutions)| {
        let blanked = givens.with(cell, None);
        let (is_open, needless) = match solutions {
            Solutions::None => return None,
            Solutions::Unique(_) => (false, needless_givens(&blanked)),
            Solutions::Multiple(..) => (true, fewest_needless_if_retyped(&blanked, cell)),
        };
        let restores_symmetry = is_symmetric(blanked.filled()) && !is_symmetric(givens.filled());
        Some((is_open, !restores_symmetry, needless, cell))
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

/// A given that the puzzle needs can only have been mistyped, so another digit must do in its
/// place.
fn fewest_needless_if_retyped(blanked: &Grid, cell: Cell) -> usize {
    let digits = Marks::new(blanked).digits(cell);
    let retyped = digits.iter().map(|digit| blanked.with(cell, Some(digit))).collect_vec();
    let proper = retyped
        .iter()
        .zip(solve_many(&retyped))
        .filter(|(_, solutions)| solutions.unique().is_some());
    proper.map(|(givens, _)| needless_givens(givens)).min().unwrap_or(usize::MAX)
}
