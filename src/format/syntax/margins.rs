//! Finds the cells among the margins of a grid's rows.
//!
//! One row cannot tell its number from a tenth cell, or a blank from an empty margin. All the rows
//! together can, since they must have the same margins.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::row::Row;
use super::token::{self, Token};
use crate::format::outcome::{Cause, Found, Kind, Parsed};

/// The grid that `rows` make from `line` on, or the first fault in them.
pub fn grid(line: usize, rows: &[Row], expects_marks: bool) -> Found {
    let parsed = position(rows, expects_marks);
    let line = match parsed {
        Err(Cause::RowLength { row, .. } | Cause::UnevenBoxes(row)) => rows[row - 1].line,
        Err(Cause::OddCell(cell, _)) => rows[usize::from(cell.row()) - 1].line,
        _ => line,
    };
    Found { line, parsed, kind: Kind::Grid }
}

pub fn position(rows: &[Row], expects_marks: bool) -> Parsed {
    if is_other_size(rows) {
        return Err(Cause::Size(rows.len()));
    } else if rows.len() > 9 && rows[0].is_empty() && rows[rows.len() - 1].is_empty() {
        return Err(Cause::UnsureMargins);
    }
    let nine = &rows[..rows.len().min(9)];
    // Where blanks are written out, a field that is missing is none.
    let may_pad = nine.iter().any(|row| row.is_ragged) && !nine.iter().any(Row::spells_blanks);
    let lengths = || nine.iter().map(|row| row.tokens.len().max(9));
    let commonest = |&length: &usize| (lengths().filter(|&l| l == length).count(), Reverse(length));
    let width = lengths().max_by_key(|length| (may_pad.then_some(*length), commonest(length)));
    let width = width.unwrap_or(9);

    // A spreadsheet may set the boxes apart with empty columns.
    let is_spacer = |column| nine.iter().all(|row| *at(row, column) == Token::Empty);
    let has_spacers = width == 11 && is_spacer(3) && is_spacer(7);
    let mut starts = (0..=if has_spacers { 0 } else { width - 9 }).collect_vec();
    for (index, row) in nine.iter().enumerate() {
        let length = row.tokens.len();
        let is_whole = length == width || may_pad && (row.is_ragged || length == 1);
        starts.retain(|&start| is_whole && (has_spacers || fits(row, index, start)));
        if starts.is_empty() {
            let cells = if length == width { length } else { (length + 9).saturating_sub(width) };
            return Err(Cause::RowLength { row: index + 1, cells });
        } else if row.has_uneven_boxes {
            return Err(Cause::UnevenBoxes(index + 1));
        }
    }

    // A column that counts the rows is their labels, even if it could be cells.
    let follows_number = |&&start: &&usize| start > 0 && at(&rows[0], start - 1).number().is_some();
    let start = match starts.iter().find(follows_number) {
        None if rows.len() == 9 && starts.len() > 1 => return Err(Cause::UnsureMargins),
        start => *start.unwrap_or(&starts[0]),
    };
    let columns = (start..width).filter(|column| !has_spacers || column % 4 != 3).take(9);
    let tokens = iproduct!(nine, columns).map(|(row, column)| at(row, column).clone());
    let position = token::position(&tokens.collect_vec(), expects_marks)?;
    if rows.len() == 9 { Ok(position) } else { Err(Cause::RowCount(rows.len())) }
}

/// Whether `rows` are all of a smaller or a larger kind of Sudoku.
pub fn is_other_size(rows: &[Row]) -> bool {
    matches!(rows.len(), 4 | 6 | 12 | 16 | 25)
        && rows.iter().all(|row| row.tokens.len() == rows.len())
        && !(0..rows.len().saturating_sub(8)).any(|start| fits(&rows[0], 0, start))
}

fn at(row: &Row, index: usize) -> &Token {
    row.tokens.get(index).unwrap_or(&Token::Empty)
}

/// Whether nine cells can start at `start` in the row at `index`, with only margins around them:
/// empty fields, a bullet, and the row's number, counted from 0 or from 1.
fn fits(row: &Row, index: usize, start: usize) -> bool {
    // A number on the right alone is a tenth cell.
    let may_be_labelled = start > 0 && !row.is_compact;
    row.tokens.iter().enumerate().all(|(place, token)| match (token.number(), token) {
        _ if (start..start + 9).contains(&place) => true,
        (Some(number), _) => may_be_labelled && (number == index || number == index + 1),
        (None, Token::Blank('.' | '-' | '*')) => may_be_labelled && place == 0,
        _ => *token == Token::Empty,
    })
}
