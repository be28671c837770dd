//! A run of rows, and where the first grid in it ends.
//!
//! Grids may follow each other with nothing between them, and one that lacks a row must not borrow
//! it from the next. So the end is put where the grids on both sides come out best.

use std::cmp::Reverse;

use super::body;
use super::margins::{self, Placed};
use crate::format::block::{Block, Extent, Wait};
use crate::format::syntax::shape::Shape;
use crate::format::syntax::token::Token;
use crate::search::solve;

/// The most rows in one grid, with its headers and spacers.
const TALLEST: usize = 17;
/// A gap this wide ends a run.
const WIDEST_GAP: usize = 24;
/// Fewer rows than this belong to the grid that they touch.
const FEWEST_ROWS: usize = 5;
/// No proper puzzle has fewer digits.
const FEWEST_GIVENS: usize = 17;

/// The merit of a grid with one solution, which outweighs any two others. To have no clash would
/// not do, as the rows of two puzzles often have none.
const SOUND: usize = 3;

pub struct Run<'a> {
    pub rows: Vec<Placed<'a>>,
    /// For each row, the number of lines up to the next.
    ends: Vec<usize>,
}

impl<'a> Run<'a> {
    /// The rows that `block` starts with, as far as they can bear on its first grid.
    pub fn of(block: &Block<'a>) -> Result<Self, Wait> {
        let mut shapes = Vec::new();
        let (mut rows, mut gap) = (0, 0);
        while rows <= 2 * TALLEST && gap < WIDEST_GAP {
            let Some(line) = block.line(shapes.len())? else { break };
            (rows, gap) = match line.shape() {
                Shape::Other => break,
                Shape::Row(_) => (rows + 1, 0),
                _ => (rows, gap + 1),
            };
            shapes.push((line.number, line.shape()));
        }

        // A line like `---------` is a rule, unless other rows use `-` for a blank.
        let is_blank = |stroke| {
            let mut rows = shapes.iter().filter_map(|(_, shape)| shape.row());
            rows.any(|row| row.stroke().is_none() && row.tokens.contains(&Token::Blank(stroke)))
        };
        let mut run = Self { rows: Vec::new(), ends: Vec::new() };
        for (&(line, shape), end) in shapes.iter().zip(1..) {
            if let Some(row) = shape.row().filter(|row| row.stroke().is_none_or(is_blank)) {
                run.rows.push(Placed::new(row, line));
                run.ends.push(end);
            } else if let Some((last, last_end)) = run.rows.last_mut().zip(run.ends.last_mut()) {
                last.gap += if matches!(shape, Shape::Gap) { 2 } else { 1 };
                *last_end = end;
            }
        }
        Ok(run)
    }

    pub fn first_grid(&self) -> Extent {
        let square = self.rows.first().and_then(|first| self.rows.get(..first.row.tokens.len()));
        let other = square.filter(|rows| margins::is_other_size(rows));
        let height = other.map_or_else(|| self.height(), <[_]>::len);
        let is_whole = body::rows(&self.rows[..height]).is_ok_and(|rows| rows.len() == 9);
        Extent::of(self.ends[..height].last().copied().unwrap_or(1), is_whole)
    }

    fn height(&self) -> usize {
        let ends = |start: usize| start + 1..=self.rows.len().min(start + TALLEST);
        let merit = |end: usize| {
            let is_last = self.rows[end..].iter().all(|placed| placed.row.is_empty());
            let next = || ends(end).skip(8).map(|next| self.merit(end, next)).max().unwrap_or(0);
            let merit = self.merit(0, end) + if is_last { 1 } else { next() };
            // Between two sound grids the gaps do not matter.
            (self.may_end(0, end) || merit == 2 * SOUND).then_some(merit)
        };
        if self.rows.len() >= 9 && merit(9) == Some(2 * SOUND) {
            return 9;
        }
        let ranked = ends(0).filter_map(|end| Some((merit(end)?, Reverse((end.abs_diff(9), end)))));
        ranked.max().map_or(self.rows.len().min(9), |(_, Reverse((_, end)))| end)
    }

    /// Whether the rows from `start` to `end` can be a block: no gap inside it is wider than the
    /// one after it, and no few rows are torn from those that they touch.
    fn may_end(&self, start: usize, end: usize) -> bool {
        let gap =
            |end: usize| if end < self.rows.len() { self.rows[end - 1].gap } else { usize::MAX };
        let inside = || (start + 1..end).map(gap);
        let is_set_apart = inside().min().unwrap_or_else(|| gap(end + 1)) < gap(end);
        let leaves_enough = end - start >= FEWEST_ROWS
            && (end..end + FEWEST_ROWS).all(|later| gap(later) <= gap(end));
        end == self.rows.len()
            || inside().all(|inner| inner <= gap(end)) && (is_set_apart || leaves_enough)
    }

    /// [`SOUND`] for a proper puzzle, and 1 for any other block of nine rows.
    fn merit(&self, start: usize, end: usize) -> usize {
        let Some(rows) = body::rows(&self.rows[start..end]).ok().filter(|rows| rows.len() == 9)
        else {
            return 0;
        };
        let is_sound = margins::position(&rows, true).is_ok_and(|position| {
            let grid = position.grid();
            grid.placed().count() >= FEWEST_GIVENS && solve(grid).unique().is_some()
        });
        if is_sound { SOUND } else { self.may_end(start, end).into() }
    }
}
