//! Finds the cells among the margins of a grid's rows.
//!
//! One row cannot tell its number from a tenth cell, or a blank from an empty margin. All the rows
//! together can, since they must have the same margins.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::board::Position;
use crate::format::error::{Cause, ReadError};
use crate::format::syntax::row::Row;
use crate::format::syntax::token::{self, Token};

/// A row in its place.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    pub row: &'a Row,
    pub line: usize,
    /// How far the empty lines and rules after it set the next row apart.
    pub gap: usize,
}

impl<'a> Placed<'a> {
    pub const fn new(row: &'a Row, line: usize) -> Self {
        Self { row, line, gap: 0 }
    }
}

/// The position that `rows` make, or the first fault in them.
pub fn position(rows: &[Placed], expects_marks: bool) -> Result<Position, ReadError> {
    let Some(first) = rows.first() else { return Err(Cause::RowCount(0).into()) };
    let nine = &rows[..rows.len().min(9)];
    if is_other_size(rows) {
        return Err(Cause::Size(rows.len()).at(first.line));
    }
    let (width, may_pad) = width(nine);
    // A spreadsheet may set the boxes apart with empty columns.
    let is_spacer = |column| nine.iter().all(|placed| *at(placed.row, column) == Token::Empty);
    let has_spacers = width == 11 && is_spacer(3) && is_spacer(7);
    let columns =
        |start| (start..width).filter(move |column| !has_spacers || column % 4 != 3).take(9);
    let mut starts = (0..=if has_spacers { 0 } else { width - 9 }).collect_vec();
    for (index, &Placed { row, line, .. }) in nine.iter().enumerate() {
        let length = row.tokens.len();
        let is_padded = may_pad && length < width && (row.is_ragged || length == 1);
        starts.retain(|&start| {
            (length == width || is_padded) && (has_spacers || fits(row, index, start))
        });
        if starts.is_empty() {
            let cells = if length == width { length } else { (length + 9).saturating_sub(width) };
            return Err(Cause::RowLength { row: index + 1, cells }.at(line));
        } else if row.has_uneven_boxes {
            let words =
                format!("the bars in row {} do not stand after every third cell", index + 1);
            return Err(Cause::Other(words).at(line));
        }
    }

    // A column that counts the rows is their labels, even if it could be cells.
    let follows_number = |&start: &usize| start > 0 && at(first.row, start - 1).number().is_some();
    let start = match starts.iter().copied().find(follows_number) {
        Some(start) => start,
        None if rows.len() == 9 && starts.len() > 1 => {
            return Err(Cause::UnsureMargins.at(first.line));
        }
        None => starts[0],
    };
    let tokens = nine.iter().flat_map(|placed| columns(start).map(|column| at(placed.row, column)));
    let position = token::position(tokens, expects_marks).map_err(|(cell, text)| {
        Cause::OddCell(cell, text).at(rows[usize::from(cell.row()) - 1].line)
    })?;
    if rows.len() == 9 { Ok(position) } else { Err(Cause::RowCount(rows.len()).at(first.line)) }
}

/// The same for rows that were not cut from a run of lines, each with the number of its line.
pub fn position_of(rows: &[(Row, usize)], expects_marks: bool) -> Result<Position, ReadError> {
    position(&rows.iter().map(|(row, line)| Placed::new(row, *line)).collect_vec(), expects_marks)
}

/// Whether `rows` are all of a smaller or a larger kind of Sudoku.
pub fn is_other_size(rows: &[Placed]) -> bool {
    let size = rows.len();
    let is_row = |(index, placed): (usize, &Placed)| {
        let has_margins = (0..size.saturating_sub(8)).any(|start| fits(placed.row, index, start));
        placed.row.tokens.len() == size && (index > 0 || !has_margins)
    };
    matches!(size, 4 | 6 | 12 | 16 | 25) && rows.iter().enumerate().all(is_row)
}

/// How many fields each row should have, and whether a ragged one may lack some.
fn width(rows: &[Placed]) -> (usize, bool) {
    let lengths = || rows.iter().map(|placed| placed.row.tokens.len().max(9));
    let spells_blanks = |row: &Row| row.count(|token| matches!(token, Token::Blank(_))) > 0;
    let is_ragged = rows.iter().any(|placed| placed.row.is_ragged)
        && !rows.iter().any(|placed| spells_blanks(placed.row));
    let commonest = |&length: &usize| (lengths().filter(|&l| l == length).count(), Reverse(length));
    let width = if is_ragged { lengths().max() } else { lengths().max_by_key(commonest) };
    (width.unwrap_or(9), is_ragged)
}

fn at(row: &Row, index: usize) -> &Token {
    row.tokens.get(index).unwrap_or(&Token::Empty)
}

/// Whether nine cells can start at `start` in the row at `index`, with only margins around them:
/// empty fields, a bullet, and the row's number, counted from 0 or from 1.
fn fits(row: &Row, index: usize, start: usize) -> bool {
    // A number on the right alone is a tenth cell.
    let may_be_labelled = start > 0 && !row.is_compact;
    let is_margin = |(place, token): (usize, &Token)| match (token.number(), token) {
        _ if (start..start + 9).contains(&place) => true,
        (Some(number), _) => may_be_labelled && (number == index || number == index + 1),
        (None, Token::Blank('.' | '-' | '*')) => may_be_labelled && place == 0,
        _ => *token == Token::Empty,
    };
    row.tokens.iter().enumerate().all(is_margin)
}
