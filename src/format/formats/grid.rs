//! Nine rows: bare, spaced, framed or in a table, of digits or of pencil marks.
//!
//! Grids may follow each other with nothing between them, and one that lacks a row must not borrow
//! it from the next. So the end is put where the grids on both sides come out best.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::format::ahead::Ahead;
use crate::format::error::Cause;
use crate::format::record::Found;
use crate::format::syntax::{Line, Row, Shape, Token, furniture, margins};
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
    let start = ahead.lines.first()?.row()?.line;
    let (run, lines): (Vec<_>, Vec<_>) = run(ahead.clone()).into_iter().unzip();
    let square = run.get(..run.first()?.tokens.len()).filter(|rows| margins::is_other_size(rows));
    let height = square.map_or_else(|| height(&run), <[_]>::len);
    ahead.nth(lines[height - 1]);
    let rows = square.map_or_else(|| furniture::without(&run[..height]), |rows| Ok(rows.to_vec()));
    ahead.is_short = !rows.as_ref().is_ok_and(|rows| rows.len() == 9);
    let rows = match rows {
        Ok(rows) if rows.is_empty() => return Some(Vec::new()),
        Ok(rows) => rows,
        Err(cause) => return Some(vec![Found::line(start, Err(cause))]),
    };
    let mut found = margins::grid(rows[0].line, &rows, MARKS);
    if let Some(grid) = found.digits().filter(|_| furniture::may_number_columns(&rows[0])) {
        let clashes = grid.clashes().iter().any(|clash| clash.cells[0].row() == 1);
        if clashes || rows[0].gap > rows[1].gap && !grid.is_full() {
            found.parsed = Err(Cause::UnsureHeader);
        }
    }
    Some(vec![found])
}

/// The rows ahead, as far as they can bear on the first grid, each with the index of its line.
fn run(ahead: Ahead) -> Vec<(Row, usize)> {
    let lines = ahead
        .take(MOST_LINES)
        .take_while(|line| !matches!(line.shape(), Shape::Other))
        .collect_vec();
    // A line like `---------` is a rule, unless other rows use `-` for a blank.
    let is_blank = |stroke| {
        let mut rows = lines.iter().copied().filter_map(Line::row);
        rows.any(|row| row.stroke().is_none() && row.tokens.contains(&Token::Blank(stroke)))
    };
    let mut run = Vec::<(Row, usize)>::new();
    for (index, line) in lines.iter().enumerate() {
        match (line.row().filter(|row| row.stroke().is_none_or(is_blank)), run.last_mut()) {
            (Some(row), _) => run.push((row.clone(), index)),
            (None, Some((last, _))) => {
                last.gap += if matches!(line.shape(), Shape::Gap) { 2 } else { 1 }
            }
            (None, None) => {}
        }
    }
    run.truncate(2 * TALLEST + 1);
    run
}

/// How many rows of `run` are the block of its first grid.
fn height(run: &[Row]) -> usize {
    let merits = |end: usize| {
        let rest = &run[end..];
        let next =
            || (9..=rest.len().min(TALLEST)).map(|next| merit(rest, next)).max().unwrap_or(0);
        let both = merit(run, end) + if rest.iter().all(Row::is_empty) { 1 } else { next() };
        // Between two sound grids the gaps do not matter.
        (may_end(run, end) || both == 2 * SOUND).then_some(both)
    };
    if run.len() >= 9 && merits(9) == Some(2 * SOUND) {
        return 9;
    }
    let ranked = (1..=run.len().min(TALLEST))
        .filter_map(|end| Some((merits(end)?, Reverse((end.abs_diff(9), end)))));
    ranked.max().map_or(run.len().min(9), |(_, Reverse((_, end)))| end)
}

/// Whether the rows up to `end` can be a block: no gap inside it is wider than the one after it,
/// and no few rows are torn from those that they touch.
fn may_end(run: &[Row], end: usize) -> bool {
    let gap = |end: usize| if end < run.len() { run[end - 1].gap } else { usize::MAX };
    let is_set_apart = (1..end).map(gap).min().unwrap_or_else(|| gap(end + 1)) < gap(end);
    let leaves_enough =
        end >= FEWEST_ROWS && (end..end + FEWEST_ROWS).all(|later| gap(later) <= gap(end));
    end == run.len()
        || (1..end).all(|inner| gap(inner) <= gap(end)) && (is_set_apart || leaves_enough)
}

/// [`SOUND`] if the rows up to `end` are a proper puzzle, and 1 for any other block of nine.
fn merit(run: &[Row], end: usize) -> usize {
    let Some(rows) = furniture::without(&run[..end]).ok().filter(|rows| rows.len() == 9) else {
        return 0;
    };
    let grid = margins::position(&rows, true).map(|position| *position.grid());
    let is_sound = grid.is_ok_and(|grid| {
        grid.placed().count() >= FEWEST_GIVENS && solve(&grid).unique().is_some()
    });
    if is_sound { SOUND } else { may_end(run, end).into() }
}
