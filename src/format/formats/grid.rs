//! Nine rows: bare, spaced, framed or in a table, of digits or of pencil marks.
//!
//! Grids may follow each other with nothing between them, and one that lacks a row must not borrow
//! it from the next. So the end is put where the grids on both sides come out best.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;

use crate::board::Grid;
use crate::format::outcome::{Cause, Found};
use crate::format::syntax::{Ahead, Line, Row, Shape, Token, furniture, margins};
use crate::search::solve;

/// The most rows in one grid, with its headers and spacers.
const TALLEST: usize = 17;
/// Two of the tallest grids, with a rule and an empty line after each row.
const MOST_LINES: usize = 6 * TALLEST;
/// Fewer rows than this belong to the grid that they touch.
const FEWEST_ROWS: usize = 5;
/// No proper puzzle has fewer digits.
const FEWEST_GIVENS: usize = 17;
/// The merit of a grid with one solution, which outweighs any two others. To have no clash would
/// not do, as the rows of two puzzles often have none.
const SOUND: usize = 3;

/// With `MARKS`, several digits are candidates even where other cells are blank.
pub fn read<const MARKS: bool>(ahead: &mut Ahead) -> Option<Vec<Found>> {
    ahead.lines.first()?.row()?;
    let run = run(ahead.clone());
    let top = run.first().filter(|top| top.index == 0 && !ahead.must_wait.get())?;
    let square = run.get(..top.tokens.len()).filter(|rows| margins::is_other_size(rows));
    let block = square.unwrap_or_else(|| &run[..height(&run)]);
    let rows = square.map_or_else(|| furniture::without(block), <[_]>::to_vec);
    ahead.is_short = rows.len() != 9;
    // Under a title there may be any format, so it is taken by itself.
    let start = rows.first().map_or(usize::MAX, |first| first.index);
    let title = block.iter().take_while(|row| row.is_title() && row.index < start).last();
    ahead.nth(title.or(block.last())?.index);
    let Some(first) = rows.first().filter(|_| title.is_none()) else { return Some(Vec::new()) };
    let mut found = margins::grid(first.line, &rows, MARKS);
    if let Some(grid) = found.digits().filter(|_| furniture::may_number_columns(first)) {
        let clashes = grid.clashes().iter().any(|clash| clash.cells[0].row() == 1);
        if clashes || first.gap > rows[1].gap && !grid.is_full() {
            found.parsed = Err(Cause::UnsureHeader);
        }
    }
    Some(vec![found])
}

/// The rows ahead, as far as they can bear on the first grid.
fn run(ahead: Ahead) -> Vec<Row> {
    let lines = ahead.take_while(|line| !matches!(line.shape(), Shape::Other));
    let lines = lines.take(MOST_LINES).collect_vec();
    // A line like `---------` is a rule, unless other rows use `-` for a blank.
    let rows = lines.iter().copied().filter_map(Line::row);
    let others = rows.filter(|row| row.stroke().is_none()).collect_vec();
    let is_blank = |stroke| others.iter().any(|row| row.tokens.contains(&Token::Blank(stroke)));
    let mut run = Vec::new();
    let mut lines = lines.iter().enumerate();
    while run.len() <= 2 * TALLEST
        && let Some((index, line)) = lines.next()
    {
        if let Some(row) = line.row().filter(|row| row.stroke().is_none_or(is_blank)) {
            run.push(Row { index, ..row.clone() });
        } else if let Some(last) = run.last_mut() {
            last.gap += if matches!(line.shape(), Shape::Gap) { 2 } else { 1 };
        }
    }
    run
}

/// How many rows of `run` are the block of its first grid.
fn height(run: &[Row]) -> usize {
    let ends = |run: &[Row]| 1..=run.len().min(TALLEST);
    let merits = |end: usize| {
        let rest = &run[end..];
        let next = || ends(rest).skip(8).map(|next| merit(rest, next)).max().unwrap_or(0);
        let both = merit(run, end) + if rest.iter().all(Row::is_empty) { 1 } else { next() };
        // Between two sound grids the gaps do not matter.
        (may_end(run, end) || both == 2 * SOUND).then_some(both)
    };
    if run.len() >= 9 && merits(9) == Some(2 * SOUND) {
        return 9;
    }
    let ranked = ends(run).filter_map(|end| Some((merits(end)?, Reverse((end.abs_diff(9), end)))));
    ranked.max().map_or(run.len().min(9), |(_, Reverse((_, end)))| end)
}

/// Whether the rows up to `end` can be a block: no gap inside it is wider than the one after it,
/// and no few rows are torn from those that they touch.
fn may_end(run: &[Row], end: usize) -> bool {
    let gap = |end: usize| if end < run.len() { run[end - 1].gap } else { usize::MAX };
    let is_set_apart = (1..end).map(gap).min().unwrap_or_else(|| gap(end + 1)) < gap(end);
    let is_widest = |ends: Range<usize>| ends.map(gap).all(|other| other <= gap(end));
    let leaves_enough = end >= FEWEST_ROWS && is_widest(end..end + FEWEST_ROWS);
    end == run.len() || is_widest(1..end) && (is_set_apart || leaves_enough)
}

/// [`SOUND`] if the rows up to `end` are a proper puzzle, and 1 for any other block of nine.
fn merit(run: &[Row], end: usize) -> usize {
    let rows = furniture::without(&run[..end]);
    let is_proper =
        |grid: &Grid| grid.placed().count() >= FEWEST_GIVENS && solve(grid).unique().is_some();
    match (rows.len() == 9).then(|| margins::position(&rows, true)) {
        Some(Ok(position)) if is_proper(position.grid()) => SOUND,
        nine => (nine.is_some() && may_end(run, end)).into(),
    }
}
