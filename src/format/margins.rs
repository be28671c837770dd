//! Finds the cells among the margins of a grid's rows.
//!
//! One row cannot tell its number from a tenth cell, or a blank from an empty margin. All the rows
//! together can, since they must have the same margins.

use itertools::Itertools;

use super::error::{Cause, ReadError};
use super::row::Row;
use super::rows::Line;
use super::token::{self, Token};
use crate::board::Position;

/// The position that `rows` begin, or the first fault in them.
pub(super) fn position(rows: &[&Line]) -> Result<Position, ReadError> {
    let Some(first) = rows.first() else { return Ok(Position::default()) };
    let width = first.row.tokens.len();
    let mut starts = (0..width).collect_vec();
    for (index, Line { row, number, .. }) in rows.iter().enumerate() {
        let length = row.tokens.len();
        starts.retain(|&start| length == width && fits(row, index, start));
        if starts.is_empty() {
            return Err(match (index, length) {
                // A second row without margins shows that the first had a cell too many.
                (1, 9) => Cause::RowLength { row: 1, cells: width }.at(first.number),
                _ => {
                    let margins = if length == width { 0 } else { width - 9 };
                    let cells = length.saturating_sub(margins);
                    Cause::RowLength { row: index + 1, cells }.at(*number)
                }
            });
        } else if row.has_uneven_boxes {
            return Err(Cause::UnevenBoxes(index + 1).at(*number));
        }
    }

    // A column that counts the rows is their labels, even if it could be cells.
    let follows_number =
        |&start: &usize| first.row.tokens[..start].last().and_then(Token::number).is_some();
    let start = match starts.iter().copied().find(follows_number) {
        Some(start) => start,
        None if rows.len() == 9 && starts.len() > 1 => {
            return Err(Cause::UnsureMargins.at(first.number));
        }
        None => starts[0],
    };
    let tokens = rows.iter().flat_map(|line| &line.row.tokens[start..start + 9]);
    token::position(tokens).map_err(|(cell, text)| {
        Cause::OddCell(cell, text).at(rows[usize::from(cell.row()) - 1].number)
    })
}

/// Whether nine cells can start at `start` in the row at `index`, with only margins around them:
/// empty fields, and the row's number, counted from 0 or from 1.
pub(super) fn fits(row: &Row, index: usize, start: usize) -> bool {
    // A number on the right alone is a tenth cell.
    let may_be_numbered = start > 0 && !row.is_compact;
    let is_margin = |token: &Token| match token.number() {
        Some(number) => may_be_numbered && (number == index || number == index + 1),
        None => *token == Token::Empty,
    };
    let after = row.tokens.get(start + 9..);
    after.is_some_and(|after| row.tokens[..start].iter().chain(after).all(is_margin))
}
