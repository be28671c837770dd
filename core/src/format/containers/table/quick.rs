//! A short cut for the records that large collections are made of. It gives just what the general
//! way would, and leaves any doubt to that, as it does all that has quotes.
//!
//! Its parser copies nothing, and is asked only for the fields up to the puzzle and the id.

use lazycsv::{Csv, CsvIterItem};

use super::columns::{Columns, is_solution};
use crate::board::Grid;
use crate::format::syntax::{Delimiter, run};

/// The puzzle and the id in a `line` that is plainly a record, with no other puzzle in it.
#[inline]
pub fn read(columns: &Columns, line: &str) -> Option<(Grid, Option<Box<str>>)> {
    let is_field = |field: &&[u8]| !field.is_empty() || columns.delimiter != Delimiter::Space;
    let mut parser = Csv::with_separator(line.as_bytes(), columns.delimiter.byte());
    let mut cells: &[u8] = &[];
    let mut id = None;
    for column in 0..=columns.puzzle.max(columns.id.unwrap_or(0)) {
        let field = parser.by_ref().filter_map(bytes_of).find(is_field)?;
        if column == columns.puzzle {
            cells = field;
        } else if !is_name(field) && !is_solution(field) {
            return None;
        } else if Some(column) == columns.id {
            id = columns.id_in(str::from_utf8(field.trim_ascii()).ok()?);
        }
    }
    let rest = &line.as_bytes()[parser.position()..];
    // A puzzle by itself ends the table.
    let is_record = columns.puzzle > 0 || !rest.trim_ascii().is_empty();
    let is_plain = is_record && columns.has_a_record() && are_remarks(rest, columns.delimiter);
    if is_plain && is_puzzle(cells.try_into().ok()?) { Some((run::bare(cells)?, id)) } else { None }
}

/// Whether `cells` have a blank and a digit past 1, unlike a solution or a mask. This is quicker to
/// ask of the text than of its grid.
#[inline]
fn is_puzzle(cells: &[u8; 81]) -> bool {
    cells.iter().fold(u8::MAX, |least, &cell| least.min(cell)) < b'1'
        && cells.iter().fold(0, |most, &cell| most.max(cell)) > b'1'
}

#[inline]
fn bytes_of(item: CsvIterItem<'_>) -> Option<&[u8]> {
    if let CsvIterItem::Cell(cell) = item { Some(cell.buf) } else { None }
}

/// Whether `field` is too short for a puzzle, and starts no comment or list.
#[inline]
fn is_name(field: &[u8]) -> bool {
    // An early exit would be a branch on each byte, which the digits and letters of a hash defeat.
    field.len() < run::SHORTEST_PART && field.iter().fold(true, |all, &byte| all & is_in_name(byte))
}

#[inline]
const fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() | matches!(byte, b' ' | b'.' | b'-' | b'_')
}

/// Whether the `rest` of a record is a solution at most, and fields that mean nothing to a reader.
#[inline]
fn are_remarks(rest: &[u8], delimiter: Delimiter) -> bool {
    let others = match (rest.split_first_chunk::<81>(), rest.split_last_chunk::<81>()) {
        (Some((first, others)), _) if is_solution(first) => others,
        (_, Some((others, last))) if is_solution(last) => others,
        _ => rest,
    };
    let is_harmless = |&byte: &u8| match byte {
        b'/' | b'#' | b'(' | b')' | b'\'' | b'!' | b'?' | b'+' | b'=' | 0x80.. => true,
        b',' | b':' if delimiter.is_firm() => true,
        _ => is_in_name(byte) || byte == delimiter.byte(),
    };
    let fields = || Csv::with_separator(others, delimiter.byte()).filter_map(bytes_of);
    let is_too_short_for_a_puzzle = others.len() < run::SHORTEST_PART
        || others.len() < run::NEARLY_WHOLE && fields().all(|it| it.len() < run::SHORTEST_PART);
    // After a colon, three digits may be a deleted candidate.
    let may_be_deleted = delimiter == Delimiter::Colon
        && matches!(rest, [_, _, _] | [_, _, _, b' ' | b':', ..] | [b' ', ..]);
    is_too_short_for_a_puzzle && !may_be_deleted && others.iter().all(is_harmless)
}
