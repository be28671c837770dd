//! Finds the cells among the margins of a grid's rows.
//!
//! One row cannot tell its number from a tenth cell, or a blank from an empty margin. All the rows
//! together can, since they must have the same margins.

use std::borrow::Borrow;
use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::row::Row;
use super::token::{self, Token};
use crate::format::outcome::{Cause, Found, Kind, Parsed};

/// The grid that `rows` make, or the first fault in them. None without rows.
pub fn grid(rows: &[impl Borrow<Row>], expects_marks: bool) -> Option<Found> {
    let rows = rows.iter().map(Borrow::borrow).collect_vec();
    let parsed = position(&rows, expects_marks);
    let row = match parsed {
        Err(Cause::RowLength { row, .. } | Cause::UnevenBoxes(row)) => row,
        Err(Cause::OddCell(cell, _)) => cell.row().into(),
        _ => 1,
    };
    Some(Found::of(Kind::Grid, rows.get(row - 1)?.line, parsed))
}

pub fn position(rows: &[&Row], expects_marks: bool) -> Parsed {
    if other_size(rows) == Some(rows.len()) {
        return Err(Cause::Size(rows.len()));
    } else if rows.len() == 10 && rows[0].is_empty() && rows[9].is_empty() {
        return Err(Cause::UnsureMargins);
    }
    let nine = &rows[..rows.len().min(9)];
    // Where blanks are written out, a field that is missing is none.
    let may_pad =
        nine.iter().any(|row| row.is_ragged) && !nine.iter().any(|row| row.spells_blanks());
    let lengths = || nine.iter().map(|row| row.tokens.len().max(9));
    let commonest = |&length: &usize| (lengths().filter(|&l| l == length).count(), Reverse(length));
    let is_trimmed = may_pad && nine.iter().all(|row| row.tokens.last() != Some(&Token::Empty));
    let width = if is_trimmed { lengths().max() } else { lengths().max_by_key(commonest) };
    let width = width.unwrap_or(9);

    // A spreadsheet may set the boxes apart with empty columns.
    let is_spacer = |column| nine.iter().all(|row| *at(row, column) == Token::Empty);
    let has_spacers = width == 11 && is_spacer(3) && is_spacer(7);
    let mut starts = (0..=if has_spacers { 0 } else { width - 9 }).collect_vec();
    for (index, row) in nine.iter().enumerate() {
        let length = row.tokens.len();
        // What a ragged row lacks is blanks, or else only its margin.
        let is_padded =
            |start| row.is_ragged && (may_pad || length >= start + 9) || may_pad && length == 1;
        let is_whole = |start| length == width || length < width && is_padded(start);
        starts.retain(|&start| is_whole(start) && (has_spacers || fits(row, index, start)));
        if starts.is_empty() {
            let cells = if length == width { length } else { (length + 9).saturating_sub(width) };
            return Err(Cause::RowLength { row: index + 1, cells });
        } else if row.has_uneven_boxes {
            return Err(Cause::UnevenBoxes(index + 1));
        }
    }

    // A column that counts the rows is their labels, even if it could be cells.
    let follows_number = |&&start: &&usize| start > 0 && at(rows[0], start - 1).number().is_some();
    let counts_rows =
        |column| nine.iter().zip(1..).all(|(row, number)| at(row, column).number() == Some(number));
    let start = match starts.iter().find(follows_number) {
        // The last column may be the labels, and the empty first one part of the grid.
        None if rows.len() == 9 && starts[0] > 0 && counts_rows(starts[0] + 8) => {
            return Err(Cause::UnsureMargins);
        }
        None if rows.len() == 9 && starts.len() > 1 => return Err(Cause::UnsureMargins),
        start => *start.unwrap_or(&starts[0]),
    };
    let columns = (start..width).filter(|column| !has_spacers || column % 4 != 3).take(9);
    let tokens = iproduct!(nine, columns).map(|(row, column)| at(row, column).clone());
    let position = token::position(&tokens.collect_vec(), expects_marks)?;
    if rows.len() == 9 { Ok(position) } else { Err(Cause::RowCount(rows.len())) }
}

/// The size of the smaller or larger kind of Sudoku that `rows` start with.
pub fn other_size(rows: &[impl Borrow<Row>]) -> Option<usize> {
    let top = rows.first()?.borrow();
    let size = Some(top.tokens.len()).filter(|size| matches!(size, 4 | 6 | 12 | 16 | 25))?;
    let is_square = rows.get(..size)?.iter().all(|row| row.borrow().tokens.len() == size);
    (is_square && !(0..size.saturating_sub(8)).any(|start| fits(top, 0, start))).then_some(size)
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
