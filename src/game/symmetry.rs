//! The symmetries that setters give the pattern of a puzzle's givens.

use crate::board::{Cell, Cells};

/// Where a row and a column, counted from 0, are carried to.
type Mapping = fn(usize, usize) -> (usize, usize);

/// A half turn, which is by far the most usual; then the four mirrors.
const SYMMETRIES: [Mapping; 5] = [
    |row, column| (8 - row, 8 - column),
    |row, column| (row, 8 - column),
    |row, column| (8 - row, column),
    |row, column| (column, row),
    |row, column| (8 - column, 8 - row),
];

/// Fewer givens than this come near to a symmetry by chance.
const FEWEST_TO_TELL: usize = 15;
const MOST_LEFT_OUT: usize = 2;

/// Where `cell` lands after a half turn.
pub(super) fn opposite(cell: Cell) -> Cell {
    image(cell, SYMMETRIES[0])
}

pub(super) fn is_symmetric(givens: Cells) -> bool {
    gaps(givens).is_empty()
}

/// The one or two cells that would make `givens` symmetric.
pub(super) fn likely_left_out(givens: Cells) -> Cells {
    let gaps = gaps(givens);
    if givens.len() >= FEWEST_TO_TELL && gaps.len() <= MOST_LEFT_OUT { gaps } else { Cells::NONE }
}

/// The cells that `givens` lacks under the symmetry that it comes nearest to.
fn gaps(givens: Cells) -> Cells {
    let lacking =
        |symmetry| givens.iter().map(|cell| image(cell, symmetry)).collect::<Cells>() - givens;
    SYMMETRIES.into_iter().map(lacking).min_by_key(|gaps| gaps.len()).unwrap_or_default()
}

fn image(cell: Cell, symmetry: Mapping) -> Cell {
    let (row, column) = symmetry(cell.index() / 9, cell.index() % 9);
    Cell::from_index(row * 9 + column)
}
