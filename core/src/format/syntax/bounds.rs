//! Where grids begin and end among lines that all look like rows.
//!
//! Layout alone decides: a grid is nine rows that something sets apart from the next, be it a wider
//! gap, a title or another way of writing. Where that leaves a choice, there is an error and no
//! guess, so that a grid which lacks a row never borrows one.

use std::ops::Range;

use itertools::Itertools;

use super::row::Row;
use super::titles::{Role, role};
use crate::format::outcome::Cause;

/// With fewer rows, a group is part of a grid, unless a whole grid follows it.
const FEWEST_ROWS: usize = 7;
/// With more, it is more than one grid.
const MOST_ROWS: usize = 13;

/// Some rows that are one grid, or stand for one.
pub struct Block {
    pub rows: Range<usize>,
    /// Why they must not be taken for a puzzle, even if they make one, and at which row.
    pub doubt: Option<(usize, Cause)>,
}

/// The blocks that `run` starts with. None if its first row is part of no grid.
pub fn blocks(run: &[Row]) -> Option<Vec<Block>> {
    let is_title = |at: usize| role(run, at) == Role::Title;
    if is_title(0) && (run[0].is_short() || run[0].is_caption() || run[0].counts_columns()) {
        return None;
    }
    let (good, titled): (Vec<_>, Vec<_>) =
        placings(run).partition(|rows| !is_title(rows.start) && !is_title(rows.end - 1));
    // In Markdown, the row above the rule is a header if the grid can do without it.
    let has_header = has_rule(run) && run[0].is_empty() && good.iter().any(|rows| rows.start == 1);
    match (&good[..], &titled[..]) {
        ([first, ..], _) if first.start > 0 || has_header => None,
        ([only], _) => Some(vec![block(run, only.clone())]),
        ([.., last], _) => {
            Some(vec![Block { rows: 0..last.end, doubt: Some((0, Cause::UnsureTop)) }])
        }
        (_, [first, ..]) if first.start == 0 => Some(vec![block(run, first.clone())]),
        _ => crowd(run),
    }
}

/// Whether the row at `end` sets the grid before it apart, and so is no part of the next.
pub fn is_separator(run: &[Row], end: usize) -> bool {
    run.get(end).is_some_and(|row| {
        row.is_caption() && row.gap == run[end - 1].gap && run[end - 2].gap == row.gap
    })
}

/// `block` without the spacers between its bands.
pub fn without_spacers(block: &[Row]) -> Vec<&Row> {
    let has_spacers = has_spacers(block);
    let places = (0..block.len()).filter(|at| !has_spacers || ![3, 7].contains(at));
    places.map(|at| &block[at]).collect()
}

/// Nine rows of a spreadsheet are all cells, even if the fourth and the eighth are empty.
fn has_spacers(rows: &[Row]) -> bool {
    let goes_on =
        rows.iter().take(11).skip(9).any(|row| !row.is_empty()) && rows[8].gap <= rows[7].gap;
    let is_spacer = |row: &Row| row.stroke().is_some() || row.is_empty() && goes_on;
    [3, 7].iter().all(|&at| rows.get(at).is_some_and(is_spacer))
}

/// How many rows the grid has that `run` starts with.
fn height(run: &[Row]) -> usize {
    if has_spacers(run) { 11 } else { 9 }
}

fn block(run: &[Row], rows: Range<usize>) -> Block {
    let title = [rows.start, rows.end - 1].into_iter().find(|&at| role(run, at) == Role::Title);
    Block { rows, doubt: title.map(|at| (at, Cause::UnsureRow)) }
}

/// Each place where the first grid of `run` can be, if all rows before it are titles.
fn placings(run: &[Row]) -> impl Iterator<Item = Range<usize>> {
    let spare = (0..run.len().min(9)).take_while(|&at| role(run, at) != Role::Cells).count();
    let is_placing = |rows: &Range<usize>| {
        let Some(grid) = run.get(rows.clone()) else { return false };
        let last = rows.end - 1;
        // A line that may be a title is one if it stands further off than the rows do.
        let is_top_off =
            role(run, rows.start) != Role::Cells && grid[0].gap > grid[1].gap && !has_rule(grid);
        let is_bottom_off = role(run, last) != Role::Cells && run[last - 1].gap > run[last - 2].gap;
        let is_ended = rows.end == run.len()
            || is_set_apart(grid)
            || match role(run, rows.end) {
                Role::Title => true,
                Role::Either => is_even(grid) && role(run, last) != Role::Title,
                Role::Cells => false,
            };
        is_ended && !is_top_off && !is_bottom_off
    };
    (0..=spare).map(|start| start..start + height(&run[start..])).filter(is_placing)
}

/// Cuts rows that hold no grid by itself: a broken one, or several with nothing between them.
fn crowd(run: &[Row]) -> Option<Vec<Block>> {
    let mut widest = 0;
    let is_end = |&end: &usize| {
        let gap = if end == 1 && has_rule(run) { 0 } else { run[end - 1].gap };
        let is_wider = gap > widest;
        widest = widest.max(gap);
        let role = role(run, end);
        let is_before_grid = || {
            placings(&run[end..]).any(|rows| match rows.start {
                0 => inner_gaps(&run[end..][rows]).all(|inner| inner < gap),
                _ => {
                    role == Role::Title
                        || end <= MOST_ROWS && !run[end..][rows].iter().any(Row::is_short)
                }
            })
        };
        // A stray empty line leaves the last row or two as a paragraph of their own.
        let is_stray = || matches!(run.get(end..11), Some([rest @ .., last, next, _]) if last.gap >= gap && next.gap < gap && rest.iter().all(|row| row.gap < gap));
        is_wider && end >= FEWEST_ROWS && !is_stray()
            || role == Role::Title && run[end].is_short() && end % 9 == 0 && end > 9
            || (gap > 0 || role != Role::Cells) && is_before_grid()
    };
    let mut end = (1..run.len()).find(is_end).unwrap_or(run.len());
    let is_spare = |end: usize| end > 1 && role(run, end - 1) != Role::Cells;
    let height = height(run);
    let may_be_whole = |end: usize| end.is_multiple_of(height) && end > height;
    while !may_be_whole(end) && is_spare(end) && (end > 9 || end < run.len()) {
        end -= 1;
    }
    if may_be_whole(end) && is_in_step(&run[..end], height) {
        return Some(
            (0..end).step_by(height).map(|start| block(run, start..start + height)).collect(),
        );
    }
    let has_cells = (0..end).any(|at| role(run, at) == Role::Cells);
    let is_title = match role(run, 0) {
        Role::Title => true,
        Role::Either => end > 9 || !has_cells,
        Role::Cells => false,
    };
    (!is_title).then(|| paragraphs(&run[..end]))
}

/// Whether `rows` are grids of this `height` that touch. If their edges are mostly lines that may
/// be titles, then one of those has taken the place of a row.
fn is_in_step(rows: &[Row], height: usize) -> bool {
    let seams = (height..rows.len()).step_by(height);
    let unclean = seams
        .clone()
        .filter(|&at| role(rows, at - 1) != Role::Cells || role(rows, at) != Role::Cells);
    rows.chunks(height).all(is_even) && unclean.count() * 2 <= seams.len()
}

/// Joins the paragraphs of `rows` into blocks, each as near to nine rows as can be.
fn paragraphs(rows: &[Row]) -> Vec<Block> {
    let narrowest = inner_gaps(rows).min().unwrap_or(0);
    let sizes = rows.split_inclusive(|row| row.gap > narrowest).map(<[Row]>::len);
    let is_nearer = |size: usize, more: usize| (size + more).abs_diff(9) < size.abs_diff(9);
    let sizes = sizes
        .coalesce(
            |size, more| if is_nearer(size, more) { Ok(size + more) } else { Err((size, more)) },
        )
        .collect_vec();
    // If a whole band is gone, any of the grids may have borrowed one.
    let lacks_a_band = sizes.iter().any(|size| size % 3 == 0 && size % 9 != 0);
    let are_all_whole = sizes.iter().all(|&size| size == 9);
    let (mut blocks, mut start) = (Vec::new(), 0);
    for size in sizes {
        let own = &rows[start..start + size];
        let is_one_paragraph = inner_gaps(own).all(|gap| gap == narrowest);
        let is_banded = is_even(own) && !inner_gaps(own).all_equal();
        let is_sure = size <= MOST_ROWS
            && (size != 9 || are_all_whole || is_one_paragraph || is_banded && !lacks_a_band);
        let count = if is_sure { 1 } else { (size + 4) / 9 };
        blocks.extend((0..count).map(|index| {
            let part = start + size * index / count..start + size * (index + 1) / count;
            let mut block = block(rows, part.clone());
            block.doubt = (!is_sure)
                .then_some((part.start, Cause::UnsureCut))
                .or(block.doubt.filter(|_| size == 9));
            block
        }));
        start += size;
    }
    blocks
}

/// Whether the first of `rows` stands above the rule of a table in Markdown.
pub fn has_rule(rows: &[Row]) -> bool {
    matches!(rows, [first, second, ..] if first.gap > second.gap && (first.gap - second.gap) % 2 == 1)
}

fn inner_gaps(rows: &[Row]) -> impl Iterator<Item = usize> + Clone {
    rows.iter().dropping_back(1).skip(has_rule(rows).into()).map(|row| row.gap)
}

fn is_set_apart(rows: &[Row]) -> bool {
    inner_gaps(rows).all(|gap| gap < rows[rows.len() - 1].gap)
}

/// Whether the gaps are all alike, or wider only between the bands.
fn is_even(rows: &[Row]) -> bool {
    let is_banded = || {
        rows[2].gap == rows[5].gap
            && [1, 3, 4, 6, 7].map(|at| rows[at].gap).iter().all_equal()
            && rows[2].gap > rows[1].gap
    };
    inner_gaps(rows).all_equal()
        || rows.len() == 9 && is_banded() && (has_rule(rows) || rows[0].gap == rows[1].gap)
}
