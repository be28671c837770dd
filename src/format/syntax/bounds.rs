//! Where a grid begins and ends among lines that all look like rows.
//!
//! Titles, headers and totals look like rows too, and a grid that lacks a row must not borrow it
//! from the next. So each way to cut the lines has a cost, and the cheapest is taken.

use itertools::Itertools;

use super::margins;
use super::row::Row;
use super::token::Token::{Empty, Marks, Odd};
use crate::format::outcome::is_proper;

/// The most rows in one block, with its spacers and a slip or two.
const TALLEST: usize = 13;
/// Blocks that start further on have no bearing on the first.
const HORIZON: usize = 18;
pub const MOST_ROWS: usize = HORIZON + TALLEST;
/// Those of the columns, a label and their sum.
const MOST_TOTALS: usize = 11;

// The costs. Nine rows with one solution have none. To have no clash would not do, as the rows of
// two puzzles often have none.
const TITLE: usize = 2;
/// Nine good rows without just one solution. Two cost no less than a block of ten rows.
const IMPROPER: usize = 5;
/// No less than an improper grid and its title, which must not pass for a broken row.
const BROKEN: usize = IMPROPER + TITLE;
const MISSING_ROW: usize = 1;
const EXTRA_ROW: usize = 3;
/// For a block that starts with a title, or has a gap where a grid has none.
const ILL_FITTING: usize = 8;

/// How many rows of `run` are its first block. None if the first row is part of no grid.
pub fn height(run: &[Row]) -> Option<usize> {
    // The usual cases need no search.
    let is_proper_from = |start| run.get(start..start + 9).is_some_and(|it| block_cost(it) == 0);
    let is_set_apart = |last: &Row| run.len() == 9 || run[..8].iter().all(|row| row.gap < last.gap);
    let is_cells = |at| passing_cost(run, at).is_none();
    let is_followed = || is_proper_from(9) || run.get(9).is_some_and(Row::is_short);
    if starts_with_header(run) || run[0].is_short() && is_proper_from(1) {
        return None;
    } else if run.get(8).is_some_and(is_set_apart) && is_cells(0) && is_cells(8)
        || is_proper_from(0) && is_followed()
    {
        return Some(9);
    }
    // With an empty row to spare on either side the grid's place is not certain, so all ten go.
    let may_shift = [0, 9].iter().all(|&at| run.get(at).is_some_and(Row::is_empty))
        && !starts_with_header(&run[9..]);
    let heights = cheapest_heights(run);
    match (heights[0], heights[1], heights[9]) {
        (None, Some(9), _) | (Some(9), _, None) if may_shift => Some(10),
        (height, ..) => height,
    }
}

/// For each row, the height of the first block on the cheapest way from there on.
fn cheapest_heights(run: &[Row]) -> [Option<usize>; HORIZON] {
    let (mut costs, mut heights) = ([0; MOST_ROWS], [None; HORIZON]);
    for start in (0..run.len().min(HORIZON)).rev() {
        let passed = passing_cost(run, start).map(|cost| (cost + costs[start + 1], None));
        let ends = (start + 1..=run.len().min(start + TALLEST)).rev();
        let cuts = ends.map(|end| (block_cost(&run[start..end]) + costs[end], Some(end - start)));
        // A tie goes to passing the row, and then to the taller block.
        let cheapest = passed.into_iter().chain(cuts).min_by_key(|&(cost, _)| cost);
        (costs[start], heights[start]) = cheapest.unwrap_or_default();
    }
    heights
}

/// In Markdown the row above the rule is a header, and so are numbers above rows with labels.
fn starts_with_header(run: &[Row]) -> bool {
    let [first, second, ..] = run else { return false };
    first.gap > second.gap && (first.is_empty() || first.counts_columns())
        || first.counts_columns() && (second.is_labelled || second.tokens.len() > 9)
}

/// `block` without the spacers between its bands.
pub fn without_spacers(block: &[Row]) -> Vec<&Row> {
    // Nine rows of a spreadsheet are all cells, even if the fourth and the eighth are empty.
    let is_spacer = |row: &Row| row.stroke().is_some() || row.is_empty() && block.len() > 9;
    let has_spacers = [3, 7].iter().all(|&at| block.get(at).is_some_and(is_spacer));
    let places = (0..block.len()).filter(|at| !has_spacers || ![3, 7].contains(at));
    places.map(|at| &block[at]).collect()
}

fn block_cost(block: &[Row]) -> usize {
    let rows = without_spacers(block);
    let cost = match rows.len() {
        9 => match margins::position(&rows, true) {
            parsed if is_proper(&parsed) => return 0,
            Ok(_) => IMPROPER + borrowing_cost(&rows),
            Err(_) => BROKEN,
        },
        count @ ..9 => BROKEN + (9 - count) * MISSING_ROW,
        count => BROKEN + (count - 9) * EXTRA_ROW + borrowing_cost(&rows),
    };
    // Apart from the rule of Markdown, the gaps are all alike, or two are wider.
    let has_rule = rows.get(1).is_some_and(|second| rows[0].gap == second.gap + 1);
    let gaps = rows.iter().dropping_back(1).skip(has_rule.into()).map(|row| row.gap);
    let widest = gaps.clone().max_set();
    let ends_bands = || rows.len() != 9 || [rows[2].gap, rows[5].gap] == widest[..];
    let is_even = gaps.clone().all_equal() || widest.len() == 2 && ends_bands();
    let is_titled = rows[0].is_short() && !rows[rows.len() - 1].is_short();
    cost + if is_even && !is_titled { 0 } else { ILL_FITTING }
}

/// The cost of a first or last row that is more like a title or a header than like the others.
fn borrowing_cost(rows: &[&Row]) -> usize {
    let has_spelled = rows.iter().any(|row| row.spells_blanks());
    let is_untrimmed = rows.iter().any(|row| row.tokens.last() == Some(&Empty));
    let is_unlike =
        |row: &Row| row.is_caption() && has_spelled || row.tokens.len() == 1 && is_untrimmed;
    let (first, last) = (rows[0], rows[rows.len() - 1]);
    if is_unlike(first) || is_unlike(last) || last.counts_columns() { ILL_FITTING } else { 0 }
}

/// The cost of leaving a row out of every grid, if it can be something else.
fn passing_cost(run: &[Row], at: usize) -> Option<usize> {
    let (row, around) = (&run[at], run[at.saturating_sub(1)..].iter().take(3));
    if row.is_empty() || row.counts_columns() || row.tokens.len() == 1 {
        return Some(0);
    }
    let has_sums = |row: &Row| {
        row.count(|one| matches!(one, Marks(_, text) | Odd(text) if text.len() > 1)) > 2
            && row.count(|one| *one != Empty) <= MOST_TOTALS
    };
    let is_totals = has_sums(row) && around.filter(|row| has_sums(row)).count() == 1;
    // Many digits by themselves are more likely a line that was cut short than an id.
    let is_id = row.tokens.len() != 9 && (row.tokens.len() <= 10 || run.len() > 1 || row.gap > 0);
    let is_number = is_id && row.count(|one| one.number().is_none()) == 0;
    let is_title =
        row.is_short() || row.is_caption() || row.is_compact && (row.is_worded || is_number);
    (is_title || is_totals || row.stroke().is_some()).then_some(TITLE)
}
