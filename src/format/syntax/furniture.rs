//! Tells the rows of a grid from the headers, spacers and totals that look like them.

use super::row::{Row, SHORTEST_SLIP};
use super::token::Token;

/// With more, a broken grid could pass for the titles of its neighbours.
const MOST_TITLES: usize = 3;

/// The rows of a block that are its grid's. None, if it only looked like one.
pub fn without(mut rows: &[Row]) -> Vec<Row> {
    for _ in 0..MOST_TITLES {
        rows = without_a_title(rows);
    }
    if is_no_grid(rows) {
        return Vec::new();
    }
    let above = rows.iter().take_while(|row| is_spacer(row)).count();
    let below = rows.iter().rev().take_while(|row| is_spacer(row)).count();
    // Nine rows of a spreadsheet are all cells, even if the fourth and the eighth are empty.
    let is_rule = |row: &Row| is_spacer(row) && (rows.len() > 9 || !row.is_empty());
    let parts_bands = |top: &usize| [3, 7].iter().all(|at| rows.get(top + at).is_some_and(is_rule));
    if let Some(top) = (0..=above.min(1)).rfind(parts_bands) {
        let mut rows = [&rows[top..top + 3], &rows[top + 4..top + 7], &rows[top + 8..]].concat();
        rows.truncate(rows.len().saturating_sub(below).max(9));
        return rows;
    }
    let excess = rows.len().saturating_sub(9);
    // With empty rows to spare on both sides, the grid's place is not certain.
    let excess = if above > 0 && below > 0 && excess < above + below { 0 } else { excess };
    rows[above.min(excess)..rows.len() - below.min(excess)].to_vec()
}

/// Column numbers stand outside the frame.
pub fn may_number_columns(row: &Row) -> bool {
    row.counts_columns() && !row.is_framed
}

/// `rows` without the first or the last, if that is no part of the grid.
fn without_a_title(rows: &[Row]) -> &[Row] {
    let [first, second, ..] = rows else { return rows };
    let (last, has_spare) = (&rows[rows.len() - 1], rows.len() > 9);
    let count = |test: fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
    let has_sums = |row: &Row| row.count(|token| token.is_marks() || token.is_odd()) > 2;
    let are_long = count(Row::is_short) * 2 <= rows.len() && count(|row| row.is_ragged) == 0;
    let is_header = first.is_short() && are_long
        // In Markdown the row above the rule is a header.
        || first.is_empty() && first.gap > second.gap
        || first.counts_columns() && (second.is_labelled || second.tokens.len() > 9)
        || has_spare && (first.is_title() || may_number_columns(first));
    let ends_in_sums = || rows[9..].iter().rfind(|row| !row.is_empty()).is_some_and(has_sums);
    let is_footer = has_spare && (last.is_title() || ends_in_sums() && count(has_sums) == 1);
    // A first row that has lost its tabs looks like a title too, but words are the surer sign.
    if is_header && !(is_footer && last.is_worded && last.is_title()) {
        &rows[1..]
    } else {
        &rows[..rows.len() - usize::from(is_footer)]
    }
}

/// Whether `rows` are only a spreadsheet's empty ones, a few numbers, or a date.
fn is_no_grid(rows: &[Row]) -> bool {
    let is_date = |row: &Row| row.tokens.iter().take(2).map(Token::number).eq([Some(2), Some(0)]);
    let is_apart = |row: &Row| row.is_worded || row.gap > 0 || row.tokens.len() < SHORTEST_SLIP;
    let is_title = |row: &Row| row.is_title() && (is_apart(row) || is_date(row));
    rows.iter().all(is_title) && rows.iter().filter(|row| row.tokens.len() > 1).count() < 4
        || rows.iter().all(is_spacer)
}

fn is_spacer(row: &Row) -> bool {
    row.is_empty() || row.stroke().is_some()
}
