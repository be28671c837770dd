//! Where grids begin and end among lines that all look like rows.
//!
//! Layout alone decides. A grid is nine rows that something sets apart from the next, be it a wider
//! gap, a title or another way of writing; or it is one of several that touch and come out in
//! nines. Where that leaves a choice there is an error, so that a grid which lacks a row never
//! borrows one.

use std::ops::Range;

use itertools::Itertools;

use super::roles::{self, Role};
use crate::format::error::Cause;
use crate::format::syntax::{Delimiter, FEWEST_CELLS, Row, SHORTEST_ROW, Style, margins};

/// With fewer rows, a group is only part of a grid.
const FEWEST_ROWS: usize = 7;
/// With more, it is more than one grid.
const MOST_ROWS: usize = 13;
/// The places of the empty rows that a spreadsheet may have between the bands.
const SPACERS: [usize; 2] = [3, 7];

/// Some rows that are one puzzle, or stand for one.
pub struct Piece {
    pub rows: Range<usize>,
    pub kind: PieceKind,
}

pub enum PieceKind {
    /// Whatever is wrong with these rows, they are one grid.
    Grid,
    /// Eleven rows, of which two are spacers.
    SpacedGrid,
    /// Each row is one cell.
    Column,
    Refused(Cause),
}

pub struct Layout<'a> {
    rows: &'a [Row],
    roles: Vec<Role>,
    /// After each row.
    gaps: Vec<usize>,
}

impl Piece {
    /// The places of its rows of cells.
    pub fn places(&self) -> impl Iterator<Item = usize> + Clone {
        let is_spacer =
            |offset| matches!(self.kind, PieceKind::SpacedGrid) && SPACERS.contains(&offset);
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
    pub fn pieces(&self, is_complete: bool) -> Vec<Piece> {
        let mut pieces: Vec<Piece> = Vec::new();
        // The first row that no piece has taken.
        let mut free = 0;
        let mut at = 0;
        while at < self.rows.len() {
            if let Some(piece) = self.other_kind(at) {
                pieces.push(piece);
            } else if self.roles[at] == Role::Cells {
                pieces.extend(self.grids(free, at, is_complete));
            } else {
                at += 1;
                continue;
            }
            free = pieces.last().map_or(0, |piece| piece.rows.end).max(at + 1);
            at = free;
        }
        pieces
    }

    /// Whether the first row of `piece` stands above a rule, as the header of a table in Markdown.
    pub fn has_header(&self, piece: &Piece) -> bool {
        let top = piece.rows.start;
        self.roles[top] == Role::Either && self.is_above_rule(top)
    }

    pub fn has_title(&self, piece: &Piece) -> Option<usize> {
        piece.places().find(|&at| self.roles[at] == Role::Title)
    }

    /// What starts at `at` and is no grid of nine rows, though it is meant as a puzzle.
    fn other_kind(&self, at: usize) -> Option<Piece> {
        let piece = |length, kind| Some(Piece { rows: at..at + length, kind });
        let rest = &self.rows[at..];
        if let Some(size) = margins::other_size(rest.iter()) {
            return piece(size, PieceKind::Refused(Cause::Size(size)));
        }
        let column = self.paragraph(at, |at| self.rows[at].tokens.len() == 1);
        if column >= FEWEST_CELLS {
            return piece(if column.is_multiple_of(81) { 81 } else { column }, PieceKind::Column);
        }
        // Lines that could each be a title may together be a grid whose blanks are spaces.
        let is_title = |at: usize| self.roles[at] == Role::Title;
        if at > 0 && is_title(at - 1) && self.gaps[at - 1] == self.gaps[at] {
            return None;
        }
        let titles = self.paragraph(at, is_title);
        let lengths = rest[..titles].iter().map(|row| row.tokens.len());
        let is_grid = titles >= FEWEST_ROWS
            && lengths.clone().all(|length| length < SHORTEST_ROW + 2)
            && !lengths.clone().all_equal()
            && rest[..titles].iter().any(|row| !row.is_compact() && row.tokens.len() > 1);
        if is_grid { piece(titles, PieceKind::Refused(Cause::UnknownLayout)) } else { None }
    }

    /// How many rows from `start` pass the `test`, and are all as far apart as the first two.
    fn paragraph(&self, start: usize, test: impl Fn(usize) -> bool) -> usize {
        let belongs =
            |&at: &usize| test(at) && (at == start || self.gaps[at - 1] == self.gaps[start]);
        (start..self.rows.len()).take_while(belongs).count()
    }

    /// The grids that begin with the row of cells at `first`, or with a spare row from `free` on.
    fn grids(&self, free: usize, first: usize, is_complete: bool) -> Vec<Piece> {
        let spare = (free..first).rev().take_while(|&at| self.roles[at] == Role::Either).take(8);
        // A grid does not take the only row that parts it from the last.
        let is_separator = |top: usize| top == free && top > 0 && !self.is_set_apart_above(top);
        let tops = spare.filter(|&top| !is_separator(top)).chain([first]);
        let mut places = tops.filter_map(|top| self.grid_at(top)).collect_vec();
        if places.len() > 1 {
            // In Markdown, the row above the rule is a header if the grid can do without it.
            places.retain(|place| !self.has_header(place));
        }
        if places.len() <= 1 {
            return places
                .pop()
                .map_or_else(|| self.crowd(free, first, is_complete), |it| vec![it]);
        }
        let start = places.iter().map(|place| place.rows.start).min().unwrap_or(first);
        let end = places.iter().map(|place| place.rows.end).max().unwrap_or(first);
        vec![Piece { rows: start..end, kind: PieceKind::Refused(Cause::UnsureTop) }]
    }

    /// The grid that starts at `top`, if the layout shows that it ends where it should.
    fn grid_at(&self, top: usize) -> Option<Piece> {
        let piece = self.nine_from(top)?;
        let end = piece.rows.end;
        let last = end - 1;
        // A line that may be a title is one if it stands further off than the rows do.
        let is_top_off = self.roles[top] != Role::Cells
            && self.gaps[top] > self.gaps[top + 1]
            && !self.is_above_rule(top);
        let is_bottom_off = self.roles[last] != Role::Cells
            && (self.gaps[last - 1] > self.gaps[last - 2] || self.is_next_header(last));
        let has_title_at_edge = [top, last].iter().any(|&at| self.roles[at] == Role::Title);
        let is_ended = match self.roles.get(end) {
            None | Some(Role::Title) => true,
            _ if self.inner_gaps(&piece.rows).all(|gap| gap < self.gaps[last]) => true,
            Some(Role::Either) => self.is_even(&piece.rows),
            Some(Role::Cells) => false,
        };
        (is_ended && !is_top_off && !is_bottom_off && !has_title_at_edge).then_some(piece)
    }

    /// The nine rows from `top`, with their spacers if they have those.
    fn nine_from(&self, top: usize) -> Option<Piece> {
        let rows = &self.rows[top..];
        let is_spacer = |&at: &usize| rows[at].is_empty() || rows[at].stroke().is_some();
        // Nine rows are all cells, even if the fourth and the eighth are empty.
        let has_spacers = rows.len() >= 11
            && SPACERS.iter().all(is_spacer)
            && self.gaps[top + 8] <= self.gaps[top + 7]
            && !(rows[9].is_empty() && rows[10].is_empty());
        match rows.len() {
            _ if has_spacers => Some(Piece { rows: top..top + 11, kind: PieceKind::SpacedGrid }),
            9.. if !self.has_rules(top) => {
                Some(Piece { rows: top..top + 9, kind: PieceKind::Grid })
            }
            _ => None,
        }
    }

    /// Whether the rows from `top` have strokes where the rules between the bands would be.
    fn has_rules(&self, top: usize) -> bool {
        SPACERS.iter().all(|at| self.rows.get(top + at).is_some_and(|row| row.stroke().is_some()))
    }

    /// Cuts rows that hold no grid by itself: a broken one, or several with nothing between them.
    fn crowd(&self, free: usize, first: usize, is_complete: bool) -> Vec<Piece> {
        let all = self.rows.len();
        let boundary = (first + 1..all).find(|&at| self.is_boundary(first, at)).unwrap_or(all);
        if !is_complete && boundary == all {
            return self.in_nines(first..all - (all - first) % 9, false);
        }
        for end in [boundary, all] {
            let rows = self.trimmed(first..end);
            if rows.len() > 9 && self.come_out_in_nines(&rows) {
                return self.in_nines(rows, true);
            }
        }
        let rows = self.with_edges(free, self.trimmed(first..boundary), boundary);
        if rows.len() <= MOST_ROWS {
            return vec![self.broken_grid(rows)];
        }
        self.by_bands(&rows).unwrap_or_else(|| self.all_refused(&rows))
    }

    /// Whether the layout shows that something new starts at `at`, below the rows from `first`.
    fn is_boundary(&self, first: usize, at: usize) -> bool {
        let gap = self.gaps[at - 1];
        let follows_title = self.roles[at - 1] != Role::Cells;
        let is_set_apart = |grid: &Piece| self.inner_gaps(&grid.rows).all(|inner| inner < gap);
        let starts_grid = (gap > 0 || follows_title)
            && self.roles[at] != Role::Title
            && self.grid_at(at).is_some_and(|grid| follows_title || is_set_apart(&grid));
        let is_between_groups = || {
            let near = (at - FEWEST_ROWS..at + FEWEST_ROWS - 1).filter(|&other| other != at - 1);
            near.map(|other| self.gaps[other]).all(|other| other < gap)
                || self.roles[at] == Role::Title && (at - first).is_multiple_of(9)
        };
        let has_room = at >= first + FEWEST_ROWS && at + FEWEST_ROWS <= self.rows.len();
        starts_grid || (has_room && is_between_groups())
    }

    /// `rows` without the titles and spare rows at their end.
    fn trimmed(&self, rows: Range<usize>) -> Range<usize> {
        let last = rows.clone().rfind(|&at| self.roles[at] == Role::Cells);
        rows.start..last.map_or(rows.end, |last| last + 1)
    }

    /// `rows` with the lines beside them that are part of the same broken grid.
    fn with_edges(&self, free: usize, rows: Range<usize>, boundary: usize) -> Range<usize> {
        let Range { mut start, mut end } = rows;
        let is_near = |gap: usize| self.gaps[gap] <= self.gaps[rows.start];
        // At the end of the input, spare rows are all that has come of the grid so far.
        if boundary == self.rows.len() {
            let follows_column_numbers = start > free
                && self.roles[start - 1] == Role::Either
                && self.rows[start - 1].counts_columns();
            if follows_column_numbers && end - start < 8 {
                start -= 1;
            }
            while end < boundary && end - start < 8 && self.roles[end] == Role::Either {
                end += 1;
            }
        }
        if end - start == 8 {
            let may_be_last_row = end < boundary
                && self.roles[end] == Role::Title
                && self.rows[end].tokens.len() > 2
                && is_near(end - 1);
            if may_be_last_row {
                end += 1;
            } else if start > free && self.roles[start - 1] == Role::Title && is_near(start - 1) {
                start -= 1;
            }
        }
        start..end
    }

    fn broken_grid(&self, rows: Range<usize>) -> Piece {
        let is_spare = |at: usize| self.roles[at] != Role::Cells;
        let has_titles = rows.clone().any(|at| self.roles[at] == Role::Title);
        // Nine rows that nothing sets apart may be the ends of two grids.
        let is_unsure = rows.len() == 9 && !has_titles && rows.clone().any(is_spare);
        let kind = if self.has_rules(rows.start) {
            PieceKind::SpacedGrid
        } else if is_unsure {
            PieceKind::Refused(Cause::UnsureCut)
        } else {
            PieceKind::Grid
        };
        Piece { rows, kind }
    }

    /// Whether `rows` are whole grids: each with gaps only between its bands, or each set apart.
    fn come_out_in_nines(&self, rows: &Range<usize>) -> bool {
        let height = self.nine_from(rows.start).map_or(9, |first| first.rows.len());
        let tops = rows.clone().step_by(height);
        let is_set_apart = |top: usize| {
            let widest = self.inner_gaps(&(top..top + height)).max().unwrap_or(0);
            top + height == rows.end || widest > 0 && self.gaps[top + height - 1] >= widest
        };
        // If the grids meet at lines that may be titles, one of those may stand in for a row.
        let is_unclean = |&top: &usize| self.roles[top - 1..=top] != [Role::Cells; 2];
        rows.len().is_multiple_of(height)
            && tops.clone().all(|top| self.is_even(&(top..top + height)) || is_set_apart(top))
            && tops.clone().skip(1).filter(is_unclean).count() * 2 < tops.len()
    }

    fn in_nines(&self, rows: Range<usize>, may_have_spacers: bool) -> Vec<Piece> {
        let first = self.nine_from(rows.start).filter(|_| may_have_spacers);
        let height = first.map_or(9, |first| first.rows.len());
        let kind = || if height == 9 { PieceKind::Grid } else { PieceKind::SpacedGrid };
        rows.step_by(height).map(|top| Piece { rows: top..top + height, kind: kind() }).collect()
    }

    /// Grids with the same gap between them as between their bands, if no band is gone.
    fn by_bands(&self, rows: &Range<usize>) -> Option<Vec<Piece>> {
        let narrowest = self.inner_gaps(rows).min()?;
        let ends = rows.clone().filter(|&at| self.gaps[at] > narrowest || at + 1 == rows.end);
        let edges = [rows.start].into_iter().chain(ends.map(|last| last + 1)).collect_vec();
        let is_band = |(start, end): (&usize, &usize)| (2..=4).contains(&(end - start));
        let grid = |(&start, &end)| Piece { rows: start..end, kind: PieceKind::Grid };
        let are_whole_grids = edges.len() % 3 == 1 && edges.iter().tuple_windows().all(is_band);
        are_whole_grids.then(|| edges.iter().step_by(3).tuple_windows().map(grid).collect())
    }

    /// An error for each grid that `rows` stand for.
    fn all_refused(&self, rows: &Range<usize>) -> Vec<Piece> {
        let count = (rows.len() + 4) / 9;
        let edge = |index: usize| rows.start + rows.len() * index / count;
        let refused = |index| Piece {
            rows: edge(index)..edge(index + 1),
            kind: PieceKind::Refused(Cause::UnsureCut),
        };
        (0..count).map(refused).collect()
    }

    /// A rule adds one to a gap and an empty line adds two, so a rule shows as an odd difference.
    fn is_above_rule(&self, top: usize) -> bool {
        let &[first, second, _, ..] = &self.gaps[top..] else { return false };
        first > second && (first - second) % 2 == 1
    }

    fn is_next_header(&self, at: usize) -> bool {
        self.rows[at].style == Style::Fields(Delimiter::Bar)
            && self.gaps[at] == 1 + self.gaps[at - 1]
            && self.is_above_rule(at)
    }

    fn is_set_apart_above(&self, top: usize) -> bool {
        self.roles[top - 1] != Role::Cells
            || self.gaps[top - 1] > self.gaps[top]
            || self.is_above_rule(top)
    }

    fn inner_gaps(&self, rows: &Range<usize>) -> impl Iterator<Item = usize> + Clone {
        let header = usize::from(self.is_above_rule(rows.start));
        self.gaps[rows.start..rows.end - 1].iter().skip(header).copied()
    }

    /// Whether the gaps in `rows` are all alike, but for those between the bands.
    fn is_even(&self, rows: &Range<usize>) -> bool {
        let is_exempt = |at: usize| match at - rows.start {
            0 => self.is_above_rule(at),
            offset => rows.len() == 9 && offset % 3 == 2,
        };
        (rows.start..rows.end - 1).filter(|&at| !is_exempt(at)).map(|at| self.gaps[at]).all_equal()
    }
}
