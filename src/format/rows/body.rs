//! Tells the rows of a grid from the headers, spacers and totals that look like them.

use super::margins::{self, Placed};
use crate::board::Position;
use crate::format::error::{Cause, ReadError};
use crate::format::syntax::row::{Row, SHORTEST_SLIP};
use crate::format::syntax::token::Token;

/// With more, a broken grid could pass for the titles of its neighbours.
const MOST_FURNITURE: usize = 3;

/// The rows of `block` that are its grid's. None, if it only looked like one.
pub fn rows<'a>(block: &[Placed<'a>]) -> Result<Vec<Placed<'a>>, ReadError> {
    let mut rows = block.to_vec();
    if margins::is_other_size(block) {
        return Ok(rows);
    }
    while let Some(index) = furniture(&rows).filter(|_| rows.len() + MOST_FURNITURE > block.len()) {
        rows.remove(index);
    }
    if is_no_grid(&rows) {
        return Ok(Vec::new());
    }

    let is_spacer = |placed: &&Placed| placed.row.is_empty() || placed.row.stroke().is_some();
    let above = rows.iter().take_while(is_spacer).count();
    let below = rows.iter().rev().take_while(is_spacer).count();
    // Nine rows of a spreadsheet are all cells, even if the fourth and the eighth are empty.
    let parts_bands = |top: usize| {
        let is_rule =
            |placed: &Placed| is_spacer(&placed) && (rows.len() > 9 || !placed.row.is_empty());
        [top + 3, top + 7].iter().all(|&index| rows.get(index).is_some_and(is_rule))
    };
    if let Some(top) = (0..=above.min(1)).rev().find(|&top| parts_bands(top)) {
        rows.remove(top + 7);
        rows.remove(top + 3);
        rows.drain(..top);
        while rows.len() > 9 && rows.pop_if(|last| is_spacer(&&*last)).is_some() {}
    } else if rows.len() > 9 {
        let excess = rows.len() - 9;
        if above > 0 && below > 0 && excess < above + below {
            return Err(Cause::UnsureMargins.at(rows[0].line));
        }
        rows.truncate(rows.len() - below.min(excess));
        rows.drain(..above.min(excess));
    }
    Ok(rows)
}

/// The position in `rows`, which [`rows`] has picked out.
pub fn position(rows: &[Placed], expects_marks: bool) -> Result<Position, ReadError> {
    let position = margins::position(rows, expects_marks)?;
    let (first, grid) = (&rows[0], position.grid());
    let clashes = || grid.clashes().iter().any(|clash| clash.cells[0].row() == 1);
    let is_set_apart = first.gap > rows[1].gap && !grid.is_full();
    if may_number_columns(first.row) && (is_set_apart || clashes()) {
        return Err(Cause::UnsureHeader.at(first.line));
    }
    Ok(position)
}

/// The index of a first or a last row that is no part of the grid.
fn furniture(rows: &[Placed]) -> Option<usize> {
    let [Placed { row: first, gap, .. }, second, ..] = rows else { return None };
    let count = |test: fn(&Row) -> bool| rows.iter().filter(|placed| test(placed.row)).count();
    let has_spare = rows.len() > 9;
    let is_header = first.is_short() && count(Row::is_short) * 2 <= rows.len() && count(|row| row.is_ragged) == 0
        // In Markdown the row above the rule is a header.
        || first.is_empty() && *gap > second.gap
        || first.counts_columns() && (second.row.is_labelled || second.row.tokens.len() > 9)
        || has_spare && (may_be_title(first) || may_number_columns(first));
    let last = rows[rows.len() - 1].row;
    let has_sums = |row: &Row| row.count(|token| token.is_marks() || token.is_odd()) > 2;
    let is_footer = has_spare && (may_be_title(last) || has_sums(last) && count(has_sums) == 1);
    if is_header { Some(0) } else { is_footer.then(|| rows.len() - 1) }
}

fn may_be_title(row: &Row) -> bool {
    row.is_short() || row.is_number() && (row.is_worded || row.tokens.len() != 9)
}

/// Column numbers stand outside the frame.
fn may_number_columns(row: &Row) -> bool {
    row.counts_columns() && !row.is_framed
}

/// Whether `rows` are only a spreadsheet's empty ones, a few numbers, or a date.
fn is_no_grid(rows: &[Placed]) -> bool {
    let is_few_numbers = rows.iter().all(|placed| placed.row.is_short())
        && (rows.len() < 4 || rows.iter().filter(|placed| placed.row.tokens.len() > 1).count() < 4);
    let is_title = |&Placed { row, gap, .. }: &Placed| {
        let is_date = matches!(row.tokens[..], [ref two, Token::Blank('0'), _, _, _, _, _, _] if two.number() == Some(2));
        let is_apart = row.tokens.len() != 9 && gap > 0 || row.tokens.len() < SHORTEST_SLIP;
        row.is_number() && (row.is_worded || is_apart || is_date)
    };
    is_few_numbers
        || matches!(rows, [only] if is_title(only))
        || rows.iter().all(|placed| placed.row.is_empty() || placed.row.stroke().is_some())
}
