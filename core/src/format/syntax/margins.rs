//! Finds the cells among the margins of a grid's rows.
//!
//! One row cannot tell its number from a tenth cell, or a blank from an empty margin. All the rows
//! together can, since they must have the same margins.
//!
//! ```text
//! 1,9,4,,,2,,7,,     the nine cells may start at the first field or at the second
//! 2,,,1,,,4,,,9      only at the second, since a 9 is no margin
//! ```

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::row::{Row, Style};
use super::token::{self, Token};
use crate::format::error::Cause;
use crate::format::found::{Found, Kind, Parsed};

/// The places of the empty columns and rows with which a spreadsheet may set the boxes apart.
pub const SPACERS: [usize; 2] = [3, 7];

/// The grid that `rows` make, or the first fault in them, on the line where it is.
pub fn grid(rows: &[&Row], expects_marks: bool) -> Found {
    let parsed = position(rows, expects_marks);
    let row = match parsed {
        Err(Cause::RowLength { row, .. } | Cause::UnevenBoxes(row) | Cause::UnlikeBars(row)) => row,
        Err(Cause::OddCell(cell, _)) => cell.row().into(),
        _ => 1,
    };
    Found::new(Kind::Grid, rows.get(row - 1).map_or(0, |row| row.line), parsed)
}

fn position(rows: &[&Row], expects_marks: bool) -> Parsed {
    if other_size(rows.iter().copied()) == Some(rows.len()) {
        return Err(Cause::Size(rows.len()));
    }
    let nine = &rows[..rows.len().min(9)];
    let columns = columns(nine)?;
    let tokens = iproduct!(nine, columns).map(|(row, column)| at(row, column).clone());
    let position = token::position(&tokens.collect_vec(), expects_marks)?;
    if rows.len() == 9 { Ok(position) } else { Err(Cause::RowCount(rows.len())) }
}

/// The size of the smaller or larger kind of Sudoku that `rows` start with.
pub fn other_size<'a>(mut rows: impl Iterator<Item = &'a Row>) -> Option<usize> {
    let top = rows.next()?;
    let size = Some(top.tokens.len()).filter(|size| matches!(size, 4 | 6 | 12 | 16 | 25))?;
    let is_square = rows.take(size - 1).filter(|row| row.tokens.len() == size).count() == size - 1;
    let has_margins =
        (0..size.saturating_sub(8)).any(|start| fits(top, start, |number| number <= 1));
    (is_square && !has_margins).then_some(size)
}

/// The places of the nine cells among the tokens of each row.
fn columns(rows: &[&Row]) -> Result<Vec<usize>, Cause> {
    let frame = Frame::of(rows);
    let last_start = if frame.has_spacers { 0 } else { frame.width - 9 };
    let mut starts = (0..=last_start).collect_vec();
    for (index, row) in rows.iter().enumerate() {
        starts.retain(|&start| frame.has_nine_cells_at(row, index, start));
        frame.check(row, index + 1, !starts.is_empty())?;
    }
    let start = if rows.len() == 9 { only_start(rows, &starts)? } else { starts[0] };
    let is_spacer = |column: &usize| frame.has_spacers && SPACERS.contains(column);
    Ok((start..frame.width).filter(|column| !is_spacer(column)).take(9).collect())
}

/// What the rows of one grid have in common.
struct Frame {
    /// How many tokens a row has, with its margins.
    width: usize,
    bars: Option<usize>,
    is_trimmed: bool,
    has_spacers: bool,
    has_marks: bool,
    /// What the rows' numbers count from, if they have any.
    first_number: usize,
}

impl Frame {
    fn of(rows: &[&Row]) -> Self {
        let is_trimmed = is_trimmed(rows);
        // A remark may have taken the place of a row's margin.
        let tells_width = |row: &&&Row| !row.is_worded() || rows.iter().all(|row| row.is_worded());
        let lengths = rows.iter().filter(tells_width).map(|row| row.tokens.len().max(9));
        let width = if is_trimmed { lengths.max() } else { commonest(lengths) }.unwrap_or(9);
        let is_empty = |column| rows.iter().all(|row| *at(row, column) == Token::Empty);
        let first_token = rows.iter().flat_map(|row| &row.tokens).find(|it| it.number().is_some());
        Self {
            width,
            bars: commonest(rows.iter().map(|row| row.bars)),
            is_trimmed,
            first_number: usize::from(first_token != Some(&Token::Blank('0'))),
            has_spacers: width == 9 + SPACERS.len() && SPACERS.into_iter().all(is_empty),
            has_marks: rows.iter().filter(|row| row.count(Token::is_marks) > 1).count() > 1,
        }
    }

    /// Whether the `row` at `index` can have its cells from `start` on.
    fn has_nine_cells_at(&self, row: &Row, index: usize, start: usize) -> bool {
        let length = row.tokens.len();
        let has_lost_its_tabs = self.is_trimmed && (row.is_ragged() || length == 1);
        // Only some rows may have a remark, or a delimiter after their last cell.
        let has_own_margin = length >= start + 9 && (row.is_worded() || row.is_ragged());
        let may_be_shorter = has_lost_its_tabs || has_own_margin;
        let is_whole = length == self.width || length < self.width && may_be_shorter;
        is_whole
            && (self.has_spacers || fits(row, start, |number| number == self.first_number + index))
    }

    /// The fault of the `row` with this `number`, if it has one.
    fn check(&self, row: &Row, number: usize, has_nine_cells: bool) -> Result<(), Cause> {
        let length = row.tokens.len();
        match row.style {
            // Among pencil marks, a few words are a few cells, however many digits they have.
            Style::Touching { words, .. } if self.has_marks => {
                Err(Cause::RowLength { row: number, cells: words })
            }
            _ if !has_nine_cells => {
                // The margins that the other rows have are not counted as cells.
                let margins = if length == self.width { 0 } else { self.width - 9 };
                Err(Cause::RowLength { row: number, cells: length.saturating_sub(margins) })
            }
            _ if row.has_uneven_boxes => Err(Cause::UnevenBoxes(number)),
            _ if Some(row.bars) != self.bars && leans_on_its_bars(row) => {
                Err(Cause::UnlikeBars(number))
            }
            _ => Ok(()),
        }
    }
}

/// Whether `rows` are between tabs, and have lost those at their ends. Then the others show it:
/// none ends in an empty field, or writes its blanks out.
fn is_trimmed(rows: &[&Row]) -> bool {
    let shows_blanks = |row: &&Row| row.spells_blanks() || row.tokens.last() == Some(&Token::Empty);
    rows.iter().any(|row| row.is_ragged()) && !rows.iter().any(shows_blanks)
}

/// Whether nothing but its bars shows where the cells of `row` are and where it ends.
fn leans_on_its_bars(row: &Row) -> bool {
    row.tokens
        .iter()
        .any(|token| matches!(token, Token::Empty | Token::Blank(' ') | Token::Marks(..)))
}

/// The one of the `starts` that the cells must have.
fn only_start(rows: &[&Row], starts: &[usize]) -> Result<usize, Cause> {
    // A column that counts the rows is their labels, even if it could be cells.
    let follows_number = |&start: &usize| start > 0 && at(rows[0], start - 1).number().is_some();
    let counts_rows =
        |column| rows.iter().zip(1..).all(|(row, number)| at(row, column).number() == Some(number));
    match *starts {
        _ if let Some(start) = starts.iter().copied().find(follows_number) => Ok(start),
        // The last column may be the labels, and the empty first one part of the grid.
        [start] if start == 0 || !counts_rows(start + 8) => Ok(start),
        _ => Err(Cause::UnsureMargins),
    }
}

fn commonest(numbers: impl Iterator<Item = usize> + Clone) -> Option<usize> {
    let count = |number| numbers.clone().filter(|&other| other == number).count();
    numbers.clone().max_by_key(|&number| (count(number), Reverse(number)))
}

fn at(row: &Row, index: usize) -> &Token {
    row.tokens.get(index).unwrap_or(&Token::Empty)
}

/// Whether nine cells can start at `start` in `row`, with only margins around them: empty fields, a
/// bullet, and the row's number.
fn fits(row: &Row, start: usize, is_label: impl Fn(usize) -> bool) -> bool {
    // A number on the right alone is a tenth cell.
    let may_be_labelled = start > 0 && !row.is_compact();
    row.tokens.iter().enumerate().all(|(place, token)| match (token.number(), token) {
        _ if (start..start + 9).contains(&place) => true,
        (Some(number), _) => may_be_labelled && is_label(number),
        (None, Token::Blank('.' | '-' | '*')) => may_be_labelled && place == 0,
        _ => *token == Token::Empty,
    })
}
