//! Where to look when the printed digits make no puzzle. A doubt costs a glance, and a silent
//! misreading far more.

use stepdoku_core::{Cell, Cells, Grid, solve};

use super::ink::is_flat;
use super::ranking::highest_first;
use super::reading::Reading;
use super::settle::is_open;

/// How many cells are named when something is wrong and nothing shows where.
const LEAST_SURE: usize = 3;

/// The cells that may be why the `givens` make no puzzle, with the `unclear` ones.
pub fn misreadings(reading: &Reading, givens: &Grid, unclear: Cells) -> Cells {
    // On a screen the player's digits may pass for givens and leave no solution, but never several.
    if is_flat(&reading.inks) && solve(givens).any().is_none() {
        return unclear;
    }
    let clashing: Cells = givens.clashes().into_iter().flat_map(|clash| clash.cells).collect();
    let suspects = unclear | clashing | reading.cells_that(is_open);
    if !suspects.is_empty() {
        return suspects;
    }
    let doubt = |cell: &Cell| -reading.guesses[cell.index()].confidence();
    highest_first(Cell::all(), doubt).into_iter().take(LEAST_SURE).collect()
}
