//! A short cut for the lines that large collections are made of.
//!
//! It gives just what the general reader would, and leaves any doubt to it. The loops have no early
//! exit, so that they compile to vector instructions.

use crate::board::Grid;

/// The puzzle in a line of 81 digits and dots, perhaps followed by its solution or short fields.
#[inline]
pub(super) fn read(line: &[u8]) -> Option<Grid> {
    let (cells, rest) = line.split_first_chunk::<81>()?;
    let mut numbers = [0; 81];
    for (number, &cell) in numbers.iter_mut().zip(cells) {
        *number = if cell == b'.' { 0 } else { cell.wrapping_sub(b'0') };
    }
    let grid = Grid::from_numbers(numbers)?;
    match rest {
        [] => Some(grid),
        // A full grid may be the solution of a later field.
        [b',' | b';' | b':' | b' ' | b'\t', fields @ ..] => {
            (any(&numbers, |number| number == 0) && hold_no_puzzle(fields)).then_some(grid)
        }
        _ => None,
    }
}

/// Whether `fields` are too short for another puzzle, once a solution is set aside.
#[inline]
fn hold_no_puzzle(fields: &[u8]) -> bool {
    let is_solution = |field: &[u8; 81]| !any(field, |byte| !matches!(byte, b'1'..=b'9'));
    fields.len() < 81
        || fields.len() < 2 * 81
            && [fields.first_chunk(), fields.last_chunk()].into_iter().flatten().any(is_solution)
}

#[inline]
fn any(bytes: &[u8; 81], test: impl Fn(u8) -> bool) -> bool {
    bytes.iter().fold(false, |found, &byte| found | test(byte))
}
