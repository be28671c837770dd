//! Where grids begin and end among lines that all look like rows.
//!
//! Layout alone decides. Nine rows are a grid if something sets them apart from what follows: a
//! wider gap than they have inside, a title, or the end of the block.
//!
//! ```text
//!               role    gap after it
//! 12            Title   0
//! 94..2.7..     Cells   0     \
//!   ...                        > nine rows: a grid
//! ..9.8..57     Cells   2     /
//!
//! ,,,,,,,,      Either  0     the first row if eight follow, a spacer if nine do
//! ```
//!
//! Rows that nothing sets apart in this way are left to `touching`. Where there is a choice there
//! is an error, so that a grid which lacks a row never borrows one.

use std::ops::Range;

use itertools::Itertools;

use super::roles::{self, RowRole};
use crate::format::error::Cause;
use crate::format::syntax::margins::{self, SPACERS};
use crate::format::syntax::{Delimiter, FEWEST_CELLS, Row, SHORTEST_SLIP, Style, gap};

/// With fewer rows, a group is only part of a grid.
pub const FEWEST_ROWS: usize = 7;
const SPACED_HEIGHT: usize = 9 + SPACERS.len();

/// Some rows that are one puzzle, or stand for one.
pub struct Group {
    pub rows: Range<usize>,
    pub kind: GroupKind,
}

#[derive(Clone)]
pub enum GroupKind {
    /// Whatever is wrong with these rows, they are one grid.
    Grid,
    /// Eleven rows, of which two are spacers.
    SpacedGrid,
    /// Each row is one cell.
    Column,
    Refused(Cause),
}

pub struct Layout<'a> {
    pub rows: &'a [Row],
    pub roles: Vec<RowRole>,
    /// How far each row stands from the next, in the units of [`gap`].
    pub gaps: Vec<usize>,
}

impl Group {
    /// The places of its rows of cells.
    pub fn places(&self) -> impl Iterator<Item = usize> {
        let is_spacer =
            |offset| matches!(self.kind, GroupKind::SpacedGrid) && SPACERS.contains(&offset);
        self.rows.clone().filter(move |at| !is_spacer(at - self.rows.start))
    }
}

impl<'a> Layout<'a> {
    pub fn of(rows: &'a [Row]) -> Self {
        let roles = (0..rows.len()).map(|at| roles::role(rows, at)).collect();
        Self { rows, roles, gaps: roles::gaps(rows) }
    }

    /// The puzzles in the rows. If more rows are to come, those that touch at the end are taken in
    /// nines, and the caller must not rely on the last of them.
    pub fn groups(&self, is_complete: bool) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::new();
        let mut first_untaken = 0;
        let mut at = 0;
        while at < self.rows.len() {
            if let Some(group) = self.other_kind(at) {
                groups.push(group);
            } else if self.roles[at] != RowRole::Cells {
                at += 1;
                continue;
            } else if let Some(grid) = self.grid_set_apart(first_untaken, at) {
                groups.push(grid);
            } else {
                groups.extend(self.broken_or_touching(first_untaken, at, is_complete));
            }
            first_untaken = groups.last().map_or(0, |group| group.rows.end).max(at + 1);
            at = first_untaken;
        }
        groups
    }

    /// Whether the first row of `group` stands above a rule, as the header of a table in Markdown.
    pub fn has_header(&self, group: &Group) -> bool {
        let top = group.rows.start;
        self.roles[top] == RowRole::Either && self.is_above_rule(top)
    }

    pub fn first_title_in(&self, group: &Group) -> Option<usize> {
        group.places().find(|&at| self.roles[at] == RowRole::Title)
    }

    /// What starts at `at` and is no grid of nine rows, though it is meant as a puzzle.
    fn other_kind(&self, at: usize) -> Option<Group> {
        let (length, kind) = if let Some(size) = margins::other_size(self.rows[at..].iter()) {
            (size, GroupKind::Refused(Cause::Size(size)))
        } else if let Some(cells) = self.column_of_cells(at) {
            (cells, GroupKind::Column)
        } else {
            (self.rows_without_blanks(at)?, GroupKind::Refused(Cause::UnknownLayout))
        };
        Some(Group { rows: at..at + length, kind })
    }

    /// How many lines from `top` are a puzzle with one cell on each.
    fn column_of_cells(&self, top: usize) -> Option<usize> {
        let cells = self.paragraph(top, |at| self.rows[at].tokens.len() == 1);
        (cells >= FEWEST_CELLS).then_some(if cells.is_multiple_of(81) { 81 } else { cells })
    }

    /// How many lines from `top` are a grid whose blanks are spaces. Each by itself, such as
    /// `9 4     2   7`, could be a title.
    fn rows_without_blanks(&self, top: usize) -> Option<usize> {
        let is_title = |at: usize| self.roles[at] == RowRole::Title;
        let is_inside_paragraph =
            top > 0 && is_title(top - 1) && self.gaps[top - 1] == self.gaps[top];
        if is_inside_paragraph {
            return None;
        }
        let titles = &self.rows[top..top + self.paragraph(top, is_title)];
        let lengths = || titles.iter().map(|row| row.tokens.len());
        let is_grid = titles.len() >= FEWEST_ROWS
            && lengths().all(|length| length < SHORTEST_SLIP)
            && !lengths().all_equal()
            && titles.iter().any(|row| !row.is_compact() && row.tokens.len() > 1);
        is_grid.then_some(titles.len())
    }

    /// How many rows from `start` pass the `test`, and are all as far apart as the first two.
    fn paragraph(&self, start: usize, test: impl Fn(usize) -> bool) -> usize {
        let belongs =
            |&at: &usize| test(at) && (at == start || self.gaps[at - 1] == self.gaps[start]);
        (start..self.rows.len()).take_while(belongs).count()
    }

    /// The grid that has the row of cells at `first`, if it is set apart. It may start higher, with
    /// empty rows, but not above `first_untaken`.
    fn grid_set_apart(&self, first_untaken: usize, first: usize) -> Option<Group> {
        let may_be_row = |&at: &usize| self.roles[at] == RowRole::Either;
        let higher = (first_untaken..first).rev().take_while(may_be_row).take(8);
        // A grid does not take the only row that parts it from the last.
        let parts_two_grids =
            |top: usize| top == first_untaken && top > 0 && !self.is_set_apart_above(top);
        let tops = higher.filter(|&top| !parts_two_grids(top)).chain([first]);
        let mut choices = tops.filter_map(|top| self.grid_at(top)).collect_vec();
        if choices.len() > 1 {
            // In Markdown, the row above the rule is a header if the grid can do without it.
            choices.retain(|choice| !self.has_header(choice));
        }
        if choices.len() <= 1 {
            return choices.pop();
        }
        let start = choices.iter().map(|choice| choice.rows.start).min()?;
        let end = choices.iter().map(|choice| choice.rows.end).max()?;
        Some(Group { rows: start..end, kind: GroupKind::Refused(Cause::UnsureTop) })
    }

    /// The grid that starts at `top`, if the layout shows that it ends where it should.
    pub fn grid_at(&self, top: usize) -> Option<Group> {
        let grid = self.nine_from(top)?;
        let is_grid = self.can_be_top(top)
            && self.can_be_bottom(grid.rows.end - 1)
            && self.is_set_apart_below(&grid.rows);
        is_grid.then_some(grid)
    }

    /// A line that may be a title is one if it stands further off than the rows do.
    fn can_be_top(&self, at: usize) -> bool {
        match self.roles[at] {
            RowRole::Cells => true,
            RowRole::Either => self.gaps[at] <= self.gaps[at + 1] || self.is_above_rule(at),
            RowRole::Title => false,
        }
    }

    fn can_be_bottom(&self, at: usize) -> bool {
        match self.roles[at] {
            RowRole::Cells => true,
            RowRole::Either => self.gaps[at - 1] <= self.gaps[at - 2] && !self.is_next_header(at),
            RowRole::Title => false,
        }
    }

    fn is_set_apart_below(&self, rows: &Range<usize>) -> bool {
        match self.roles.get(rows.end) {
            None | Some(RowRole::Title) => true,
            _ if self.has_gaps_narrower_than(rows, self.gaps[rows.end - 1]) => true,
            Some(RowRole::Either) => self.is_evenly_spaced(rows),
            Some(RowRole::Cells) => false,
        }
    }

    fn is_set_apart_above(&self, top: usize) -> bool {
        self.roles[top - 1] != RowRole::Cells
            || self.gaps[top - 1] > self.gaps[top]
            || self.is_above_rule(top)
    }

    /// The nine rows from `top`, with their spacers if they have those.
    pub fn nine_from(&self, top: usize) -> Option<Group> {
        if self.has_spacers(top) {
            return Some(Group { rows: top..top + SPACED_HEIGHT, kind: GroupKind::SpacedGrid });
        }
        let has_nine = top + 9 <= self.rows.len() && !self.has_strokes_between_bands(top);
        has_nine.then_some(Group { rows: top..top + 9, kind: GroupKind::Grid })
    }

    /// If the rows end after the ninth, an empty fourth and eighth are rows of blanks.
    fn has_spacers(&self, top: usize) -> bool {
        let Some(rows) = self.rows.get(top..top + SPACED_HEIGHT) else { return false };
        let is_spacer = |&at: &usize| rows[at].is_empty() || rows[at].stroke().is_some();
        let ends_after_ninth =
            self.gaps[top + 8] > self.gaps[top + 7] || rows[9..].iter().all(Row::is_empty);
        SPACERS.iter().all(is_spacer) && !ends_after_ninth
    }

    pub fn has_strokes_between_bands(&self, top: usize) -> bool {
        SPACERS.iter().all(|at| self.rows.get(top + at).is_some_and(|row| row.stroke().is_some()))
    }

    /// Whether the row at `top` has a rule under it that the next row does not have.
    fn is_above_rule(&self, top: usize) -> bool {
        let &[first, second, _, ..] = &self.gaps[top..] else { return false };
        first > second && (first - second) % gap::EMPTY_LINE == gap::RULE
    }

    /// Whether the row at `at` is the header of another table in Markdown.
    fn is_next_header(&self, at: usize) -> bool {
        self.rows[at].style == Style::Fields(Delimiter::Bar)
            && self.gaps[at] == self.gaps[at - 1] + gap::RULE
            && self.is_above_rule(at)
    }

    /// The gaps between `rows`, but for the rule under a header.
    pub fn inner_gaps(&self, rows: &Range<usize>) -> impl Iterator<Item = usize> {
        let header = usize::from(self.is_above_rule(rows.start));
        self.gaps[rows.start..rows.end - 1].iter().skip(header).copied()
    }

    pub fn has_gaps_narrower_than(&self, rows: &Range<usize>, gap: usize) -> bool {
        self.inner_gaps(rows).all(|inner| inner < gap)
    }

    /// Whether the gaps in `rows` are all alike, but for those between the bands and under a header.
    pub fn is_evenly_spaced(&self, rows: &Range<usize>) -> bool {
        let is_exempt = |at: usize| match at - rows.start {
            0 => self.is_above_rule(at),
            offset => rows.len() == 9 && offset % 3 == 2,
        };
        (rows.start..rows.end - 1).filter(|&at| !is_exempt(at)).map(|at| self.gaps[at]).all_equal()
    }
}
