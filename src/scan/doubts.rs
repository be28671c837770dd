//! Which cells are worth a second look. A doubt costs a glance, and a silent misreading far more.

use itertools::Itertools;

use super::digits::Guess;
use super::ink::is_flat;
use super::reading::Reading;
use super::settle::is_open;
use crate::board::{Cell, Cells, Position};
use crate::search::{Solutions, solve};

/// If one entry in this many looks written by hand, they all are.
const HANDWRITTEN_ONE_IN: usize = 4;
/// How many cells are named when something is wrong and nothing shows where.
const LEAST_SURE: usize = 3;

/// The doubtful cells of the `position` that was made of `reading`.
pub fn doubtful(reading: &Reading, position: &Position) -> Cells {
    let cells = |test: fn(&Guess) -> bool| -> Cells {
        Cell::all().filter(|cell| test(&reading.guesses[cell.index()])).collect()
    };
    let mut doubtful = cells(|guess| !guess.is_clear());

    let entries = position.grid().filled() - position.givens().filled();
    if (entries & cells(Guess::is_strange)).len() * HANDWRITTEN_ONE_IN >= entries.len() {
        doubtful |= entries;
    }

    if reading.lawful.is_none() && is_misread(reading, position) {
        let clashing = position.givens().clashes().into_iter().flat_map(|clash| clash.cells);
        doubtful |= cells(is_open) | Cells::from_iter(clashing);
        if doubtful.is_empty() {
            let confidence = |cell: &Cell| reading.guesses[cell.index()].confidence();
            let least_sure = Cell::all().sorted_by(|a, b| confidence(a).total_cmp(&confidence(b)));
            doubtful = least_sure.take(LEAST_SURE).collect();
        }
    }
    doubtful
}

/// Whether the givens make no puzzle, and the player is not the likely cause. On a screen their
/// digits may pass for givens and leave no solution, but they never leave several.
fn is_misread(reading: &Reading, position: &Position) -> bool {
    match solve(position.givens()) {
        Solutions::Unique(_) => false,
        Solutions::None => !is_flat(&reading.inks),
        Solutions::Multiple(..) => true,
    }
}
