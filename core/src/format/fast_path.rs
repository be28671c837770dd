//! A short cut for the lines that large collections are made of.
//!
//! It gives just what the general reader would, and leaves any doubt to it. The loops have no early
//! exit, so that they compile to vector instructions.

use super::companions::is_puzzle;
use super::cutter::Cutter;
use super::formats::line::{FEWEST_BESIDE_PUZZLE, SHORTEST_PART};
use super::syntax::{FEWEST_CELLS, is_cell};
use crate::board::Grid;

/// The puzzle in a line of 81 digits and dots, and its id. In a table it may have an id before it,
/// and its solution or short fields after it. None while `cutter` has a use for the line.
#[inline]
pub fn read(text: &str, cutter: &Cutter) -> Option<(Grid, Option<Box<str>>)> {
    let line = text.as_bytes();
    if !cutter.is_between_blocks()
        || cutter.chosen.is_some_and(|format| !matches!(format.name(), "line" | "csv"))
    {
        return None;
    } else if cutter.table.is_idle() {
        let (grid, rest) = split_grid(line)?;
        return (rest.is_empty() || is_puzzle(&grid) && is_comment(rest)).then_some((grid, None));
    }
    let columns = cutter.table.settled()?;
    let delimiter = columns.delimiter.0;
    let (grid, rest) = match columns.puzzle {
        0 => {
            split_grid(line).filter(|(_, rest)| rest.trim_ascii().len() > 1 && !is_comment(rest))?
        }
        1 => split_grid(after_id(line, delimiter)?)?,
        _ => return None,
    };
    // The usual id is known to be plain by now, and is not worth a search.
    let is_first = columns.id == Some(0) && columns.puzzle == 1;
    let id = || {
        if is_first { Some(text[..line.len() - rest.len() - 82].into()) } else { columns.id(text) }
    };
    (is_puzzle(&grid) && holds_no_puzzle(rest, delimiter)).then(|| (grid, id()))
}

/// The grid in a text that holds nothing else.
pub fn bare(text: &[u8]) -> Option<Grid> {
    split_grid(text).filter(|(_, rest)| rest.is_empty()).map(|(grid, _)| grid)
}

/// The grid that `bytes` start with, and the rest.
#[inline]
fn split_grid(bytes: &[u8]) -> Option<(Grid, &[u8])> {
    let (cells, rest) = bytes.split_first_chunk::<81>()?;
    let mut numbers = [0; 81];
    for (number, &cell) in numbers.iter_mut().zip(cells) {
        *number = if cell == b'.' { 0 } else { cell.wrapping_sub(b'0') };
    }
    Some((Grid::from_numbers(numbers)?, rest))
}

fn after_id(line: &[u8], delimiter: u8) -> Option<&[u8]> {
    let end = line.iter().take(FEWEST_CELLS).position(|byte| !byte.is_ascii_alphanumeric())?;
    let is_name = delimiter == b':' && line[..end].iter().all(u8::is_ascii_alphabetic);
    (end > 0 && line[end] == delimiter && !is_name).then(|| &line[end + 1..])
}

/// Whether `rest` is only spaces, or a short comment after them.
fn is_comment(rest: &[u8]) -> bool {
    let is_apart = rest.starts_with(b" ") && !rest.contains(&b'|') && has_no_run(rest);
    is_apart && matches!(rest.trim_ascii(), [] | [b'#', b' ' | b'A'..=b'z', ..] | [b'/', b'/', ..])
}

/// Whether `rest` is fields that are too short for another puzzle, once a solution is set aside.
#[inline]
fn holds_no_puzzle(rest: &[u8], delimiter: u8) -> bool {
    let Some((&first, fields)) = rest.split_first() else { return true };
    let is_solution =
        |field: &[u8; 81]| field.iter().fold(true, |all, byte| all & matches!(byte, b'1'..=b'9'));
    let others = match (fields.split_first_chunk(), fields.split_last_chunk()) {
        (Some((field, others)), _) if is_solution(field) => others,
        (_, Some((others, field))) if is_solution(field) => others,
        _ => fields,
    };
    let may_be_deleted = first == b':' && matches!(fields, [_, _, _] | [_, _, _, b' ' | b':', ..]);
    first == delimiter && !may_be_deleted && has_no_run(others)
}

#[inline]
fn has_no_run(fields: &[u8]) -> bool {
    let mut runs = fields.split(|&byte| !is_cell(byte.into()));
    fields.len() < SHORTEST_PART
        || fields.len() < FEWEST_BESIDE_PUZZLE && runs.all(|run| run.len() < SHORTEST_PART)
}
