//! A short cut for the records that large collections are made of. It gives just what the general
//! way would, and leaves any doubt to that.
//!
//! Its parser copies nothing, and is several times as fast as the general one. But it knows only
//! CSV that is just as the standard says.

use lazycsv::{Csv, CsvIterItem};

use super::columns::{Columns, is_solution};
use crate::board::Grid;
use crate::format::found::is_puzzle;
use crate::format::syntax::{Delimiter, run};

/// The puzzle and the id in a `line` that is plainly a record, with no other puzzle in it.
#[inline]
pub fn read(columns: &Columns, line: &str) -> Option<(Grid, Option<Box<str>>)> {
    let mut cells = "";
    let mut id = "";
    let mut count = 0;
    let mut other_bytes = 0;
    let mut start = 0;
    for item in Csv::with_separator(line.as_bytes(), columns.delimiter.byte()) {
        let CsvIterItem::Cell(cell) = item else { return None };
        let written = &line[start..start + cell.buf.len()];
        start += written.len() + 1;
        if written.is_empty() && columns.delimiter == Delimiter::Space {
            continue;
        }
        let field = if columns.delimiter.is_firm() { in_quotes(written) } else { written };
        if count == columns.puzzle {
            cells = field;
        } else if !is_solution(field.as_bytes()) {
            if !is_plain(columns, count, field) {
                return None;
            }
            other_bytes += field.len() + 1;
        }
        if Some(count) == columns.id {
            id = field.trim_ascii();
        }
        count += 1;
    }
    // The parser leaves out a last field whose quote does not close.
    let is_whole = start > line.len();
    // Fields that the table does not have could be the cells of another puzzle.
    let fits = count == columns.width || count > 1 && other_bytes < run::NEARLY_WHOLE;
    if !is_whole || !fits || !columns.has_a_record() {
        return None;
    }
    let id = columns.id_in(id);
    Some((run::bare(cells.as_bytes()).filter(is_puzzle)?, id))
}

#[inline]
fn in_quotes(field: &str) -> &str {
    field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(field)
}

/// Whether the `field` in this `column` is too short for a puzzle, and can mean nothing but itself.
#[inline]
fn is_plain(columns: &Columns, column: usize, field: &str) -> bool {
    let is_remark = column > columns.puzzle && Some(column) != columns.id;
    let is_plain_sign = |byte: u8| match byte {
        b' ' | b'.' | b'-' | b'_' | b'=' => true,
        b',' | b':' => columns.delimiter.is_firm(),
        // Before the puzzle these may start a comment or a list, and an id is tidied.
        b'/' | b'#' | b'(' | b')' | b'\'' | b'!' | b'?' | b'+' | 0x80.. => is_remark,
        _ => false,
    };
    // After a colon, three digits may be a deleted candidate.
    let may_be_deleted =
        columns.delimiter == Delimiter::Colon && (field.len() == 3 || field.contains(' '));
    let is_short = field.len() < run::SHORTEST_PART || columns.is_named;
    is_short
        && !may_be_deleted
        && field.bytes().all(|byte| byte.is_ascii_alphanumeric() || is_plain_sign(byte))
}
