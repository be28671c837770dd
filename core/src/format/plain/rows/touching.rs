//! Rows that start with no grid that is set apart. Up to where something new starts, they are:
//!
//! | rows | what they are |
//! | --- | --- |
//! | 18, 27 and so on | grids that touch |
//! | up to 13 | one broken grid |
//! | in bands of about three, three bands to a grid | grids, each of which may be broken |
//! | any others | an error for each grid that they stand for, since no cut is certain |

use std::ops::Range;

use itertools::Itertools;

use super::layout::{FEWEST_ROWS, Group, GroupKind, Layout};
use super::roles::RowRole;
use crate::format::error::Cause;

/// With more rows, a group is more than one grid.
const MOST_ROWS: usize = 13;
/// Those of a grid that lacks one.
const ONE_SHORT: usize = 8;

impl Layout<'_> {
    /// The groups from the row of cells at `first`. A broken grid may start higher, but not above
    /// `first_untaken`.
    pub fn broken_or_touching(
        &self,
        first_untaken: usize,
        first: usize,
        is_complete: bool,
    ) -> Vec<Group> {
        let all = self.rows.len();
        let next = (first + 1..all).find(|&at| self.starts_something(first, at)).unwrap_or(all);
        if !is_complete && next == all {
            return in_parts(first..all - (all - first) % 9, 9, &GroupKind::Grid);
        }
        // What seemed to start something may be the second band of a grid.
        let mut runs = [next, all].into_iter().map(|end| self.up_to_last_cells(first..end));
        if let Some(grids) = runs.find_map(|rows| self.touching_grids(rows)) {
            return grids;
        }
        let rows = self.up_to_last_cells(first..next);
        let rows = self.with_doubtful_lines(rows, first_untaken..next);
        if rows.len() <= MOST_ROWS {
            return vec![self.broken_grid(rows)];
        }
        self.by_bands(&rows).unwrap_or_else(|| all_refused(&rows))
    }

    /// Whether the layout shows that something new starts at `at`, below the rows from `first`.
    fn starts_something(&self, first: usize, at: usize) -> bool {
        self.starts_whole_grid(at) || self.parts_two_groups(first, at)
    }

    fn starts_whole_grid(&self, at: usize) -> bool {
        let gap = self.gaps[at - 1];
        let follows_title = self.roles[at - 1] != RowRole::Cells;
        let is_set_apart =
            |grid: Group| follows_title || self.has_gaps_narrower_than(&grid.rows, gap);
        (gap > 0 || follows_title) && self.grid_at(at).is_some_and(is_set_apart)
    }

    /// Whether most of a grid stands on each side of `at`, with the widest gap around or a title
    /// between them.
    fn parts_two_groups(&self, first: usize, at: usize) -> bool {
        if at < first + FEWEST_ROWS || at + FEWEST_ROWS > self.rows.len() {
            return false;
        }
        let above = &self.gaps[at - FEWEST_ROWS..at - 1];
        let below = &self.gaps[at..at + FEWEST_ROWS - 1];
        let follows_widest_gap = above.iter().chain(below).all(|&gap| gap < self.gaps[at - 1]);
        follows_widest_gap || self.roles[at] == RowRole::Title && (at - first).is_multiple_of(9)
    }

    fn up_to_last_cells(&self, rows: Range<usize>) -> Range<usize> {
        let last = rows.clone().rfind(|&at| self.roles[at] == RowRole::Cells);
        rows.start..last.map_or(rows.end, |last| last + 1)
    }

    /// `rows` as several whole grids, if they come out so.
    fn touching_grids(&self, rows: Range<usize>) -> Option<Vec<Group>> {
        let (height, kind) = match self.nine_from(rows.start) {
            Some(first) => (first.rows.len(), first.kind),
            None => (9, GroupKind::Grid),
        };
        if rows.len() <= 9 || !rows.len().is_multiple_of(height) {
            return None;
        }
        let grids = in_parts(rows.clone(), height, &kind);
        let is_in_step = |grid: &Group| {
            let widest = self.inner_gaps(&grid.rows).max().unwrap_or(0);
            let ends_at_widest_gap = widest > 0 && self.gaps[grid.rows.end - 1] >= widest;
            self.is_evenly_spaced(&grid.rows) || ends_at_widest_gap || grid.rows.end == rows.end
        };
        // Now and then a grid starts or ends with an empty row. But if most do, those lines are
        // spacers, and one of them stands in for a lost row.
        let meets_in_doubt = |grid: &&Group| {
            self.roles[grid.rows.start - 1..=grid.rows.start] != [RowRole::Cells; 2]
        };
        let doubtful_joins = grids[1..].iter().filter(meets_in_doubt).count();
        (grids.iter().all(is_in_step) && doubtful_joins * 2 < grids.len()).then_some(grids)
    }

    /// `rows` with the lines beside them, within `room`, that may be their missing rows. The error
    /// can then name such a line, and counts the rows as their writer would.
    fn with_doubtful_lines(&self, mut rows: Range<usize>, room: Range<usize>) -> Range<usize> {
        let usual_gap = self.gaps[rows.start];
        let role_above = |rows: &Range<usize>| self.roles[room.start..rows.start].last().copied();
        let role_below = |rows: &Range<usize>| self.roles[rows.end..room.end].first().copied();

        // At the end of the input, empty rows are all that has come of the grid so far.
        if room.end == self.rows.len() {
            let follows_numbers = role_above(&rows) == Some(RowRole::Either)
                && self.rows[rows.start - 1].counts_columns();
            if follows_numbers && rows.len() < ONE_SHORT {
                rows.start -= 1;
            }
            while rows.len() < ONE_SHORT && role_below(&rows) == Some(RowRole::Either) {
                rows.end += 1;
            }
        }
        if rows.len() != ONE_SHORT {
            return rows;
        }
        let may_be_last_row = role_below(&rows) == Some(RowRole::Title)
            && self.rows[rows.end].tokens.len() > 2
            && self.gaps[rows.end - 1] <= usual_gap;
        let may_be_first_row =
            role_above(&rows) == Some(RowRole::Title) && self.gaps[rows.start - 1] <= usual_gap;
        if may_be_last_row {
            rows.end += 1;
        } else if may_be_first_row {
            rows.start -= 1;
        }
        rows
    }

    fn broken_grid(&self, rows: Range<usize>) -> Group {
        let has = |role| self.roles[rows.clone()].contains(&role);
        // Nine rows that nothing sets apart may be the ends of two grids.
        let is_unsure = rows.len() == 9 && has(RowRole::Either) && !has(RowRole::Title);
        let kind = if self.has_strokes_between_bands(rows.start) {
            GroupKind::SpacedGrid
        } else if is_unsure {
            GroupKind::Refused(Cause::UnsureCut)
        } else {
            GroupKind::Grid
        };
        Group { rows, kind }
    }

    /// Grids with the same gap between them as between their bands, if no band is gone.
    fn by_bands(&self, rows: &Range<usize>) -> Option<Vec<Group>> {
        let narrowest = self.inner_gaps(rows).min()?;
        let ends = rows.clone().filter(|&at| self.gaps[at] > narrowest || at + 1 == rows.end);
        let edges = [rows.start].into_iter().chain(ends.map(|last| last + 1)).collect_vec();
        let is_band = |(start, end): (&usize, &usize)| (2..=4).contains(&(end - start));
        let grid = |(&start, &end)| Group { rows: start..end, kind: GroupKind::Grid };
        let are_whole_grids = edges.len() % 3 == 1 && edges.iter().tuple_windows().all(is_band);
        are_whole_grids.then(|| edges.iter().step_by(3).tuple_windows().map(grid).collect())
    }
}

fn in_parts(rows: Range<usize>, height: usize, kind: &GroupKind) -> Vec<Group> {
    rows.step_by(height).map(|top| Group { rows: top..top + height, kind: kind.clone() }).collect()
}

/// An error for each nine of `rows`, to the nearest.
fn all_refused(rows: &Range<usize>) -> Vec<Group> {
    let count = (rows.len() + 4) / 9;
    let edge = |index: usize| rows.start + rows.len() * index / count;
    let refused = |index| Group {
        rows: edge(index)..edge(index + 1),
        kind: GroupKind::Refused(Cause::UnsureCut),
    };
    (0..count).map(refused).collect()
}
