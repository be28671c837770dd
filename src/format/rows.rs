//! Gathers rows into grids: which lines are rules or headings, and where one grid ends.

use std::mem;

use itertools::Itertools;

use super::error::{Cause, ReadError};
use super::part::{Gap, Pace};
use super::record::{Emit, Outcome, Record};
use super::row::{self, Row, SHORTEST_SLIP};
use super::token::Token;
use super::{margins, tall};

/// More than any grid has, rules included.
const MOST_LINES: usize = 40;

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) row: Row,
    pub(super) number: usize,
    /// The sum of the gaps since the line before.
    gap: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Rows {
    pace: Pace,
    lines: Vec<Line>,
    /// The sum of the gaps since the last line.
    gap: usize,
    /// The line after the last good grid.
    after_grid: Option<usize>,
}

impl Rows {
    pub(super) const fn new(pace: Pace) -> Self {
        Self { pace, lines: Vec::new(), gap: 0, after_grid: None }
    }

    #[inline]
    pub(super) const fn has_no_lines(&self) -> bool {
        self.lines.is_empty()
    }

    pub(super) fn count(&self) -> usize {
        self.rows().len()
    }

    pub(super) fn is_under_way(&self) -> bool {
        (1..9).contains(&self.count())
    }

    /// A few digits are a short row only inside a grid.
    pub(super) fn is_title(&self, row: &Row) -> bool {
        row.tokens.len() < row::FEWEST_CELLS && !self.is_under_way()
    }

    pub(super) const fn add_gap(&mut self, gap: Gap) {
        self.gap = self.gap.saturating_add(gap as usize);
    }

    pub(super) fn push(&mut self, number: usize, row: Row, emit: Emit) {
        let line = Line { row, number, gap: mem::take(&mut self.gap) };
        if self.count() == 9 && self.height() == 9 {
            self.settle(&line, emit);
        }
        // Column numbers stand over rows that have labels.
        let has_label = line.row.is_labelled || line.row.tokens.len() > 9;
        if has_label && matches!(&self.lines[..], [first] if first.row.counts_columns()) {
            self.lines.clear();
        }
        self.lines.push(line);
        self.join_tall_lines();
        if self.is_complete() {
            self.finish(emit);
        }
    }

    pub(super) fn undo(&mut self) {
        let count = self.count();
        while self.lines.pop().is_some() && self.count() == count {}
    }

    pub(super) fn finish(&mut self, emit: Emit) {
        let outcome = self.outcome();
        let last = self.lines.last().filter(|_| matches!(outcome, Some(Ok(_))));
        self.after_grid = last.map(|line| line.number + 1);
        self.lines.clear();
        outcome.into_iter().for_each(emit);
    }

    /// What is wrong with the rows so far, apart from their number.
    pub(super) fn fault(&self) -> Option<ReadError> {
        let may_be_tall = matches!(&self.lines[..], [top] | [top, _] if top.row.edges.is_some());
        margins::position(&self.rows()).err().filter(|_| !may_be_tall)
    }

    /// The lines that are rows. One like `---------` is a rule, unless others use `-` for a blank
    /// and it does not stand just where the rules between the bands would.
    fn rows(&self) -> Vec<&Line> {
        let are_strokes = |indexes: &[usize]| {
            indexes
                .iter()
                .all(|&index| self.lines.get(index).is_some_and(|line| line.row.stroke().is_some()))
        };
        let has_rules = are_strokes(&[3, 7]) || are_strokes(&[0, 4, 8]);
        let is_blank = |stroke| {
            let mut others = self.lines.iter().filter(|line| line.row.stroke().is_none());
            !has_rules && others.any(|line| line.row.tokens.contains(&Token::Blank(stroke)))
        };
        let is_row = |row: &Row| {
            row.is_tall == self.lines[0].row.is_tall && row.stroke().is_none_or(is_blank)
        };
        self.lines.iter().filter(|line| is_row(&line.row)).collect()
    }

    fn join_tall_lines(&mut self) {
        if let [above @ .., top, middle, bottom] = &self.lines[..]
            && above.iter().all(|line| line.row.is_tall)
            && middle.gap == bottom.gap
            && let Some(row) = tall::row(&top.row, &middle.row, &bottom.row)
        {
            let line = Line { row, number: top.number, gap: 0 };
            self.lines.truncate(above.len());
            self.lines.push(line);
        }
    }

    /// Nine, or the size of a larger kind of Sudoku, so that it is refused once and as a whole.
    fn height(&self) -> usize {
        let has_margins =
            |width| (0..width).any(|start| margins::fits(&self.lines[0].row, 0, start));
        match self.lines.iter().map(|line| line.row.tokens.len()).all_equal_value() {
            Ok(width @ (12 | 16 | 25)) if !has_margins(width) => width,
            _ => 9,
        }
    }

    /// Whether the grid is all there, and the next line cannot change it.
    fn is_complete(&self) -> bool {
        let rows = self.rows();
        let is_in_doubt = || match self.pace {
            Pace::Stream => may_have_heading(&rows) || !is_evenly_spaced(&rows),
            // Someone who has typed nine rows is not asked for another on a slight doubt.
            Pace::Typing => {
                may_have_heading(&rows) && (is_set_apart(&rows) || first_clashes(&rows))
            }
        };
        self.lines.len() > MOST_LINES
            || rows.len() >= self.height() && (rows.len() > 9 || !is_in_doubt())
    }

    /// Decides about nine rows in doubt, now that `next` follows them.
    fn settle(&mut self, next: &Line, emit: Emit) {
        self.lines = self.rows().into_iter().cloned().collect();
        let (first, is_row) = (&self.lines[0], next.row.stroke().is_none());
        let widest = (1..9).max_by_key(|&index| self.lines[index].gap).unwrap_or(1);
        if is_row && next.gap <= self.lines[8].gap && may_have_heading(&self.rows()) {
            if first.row.is_empty()
                && next.row.is_empty()
                && !self.lines.iter().all(|line| line.row.is_empty())
            {
                emit(Err(Cause::UnsureMargins.at(first.number)));
                self.lines.clear();
            } else {
                self.lines.remove(0);
            }
        } else if is_row && next.gap < self.lines[widest].gap {
            // A grid that lacks rows has borrowed them from the next one.
            let next_grid = self.lines.split_off(widest);
            self.finish(emit);
            self.lines = next_grid;
        } else {
            self.finish(emit);
        }
    }

    /// Rules alone are nothing, and so are a spreadsheet's empty rows and a number set apart.
    fn outcome(&self) -> Option<Outcome> {
        let rows = self.rows();
        let (Line { row: first, number: line, .. }, count) = (rows.first()?, rows.len());
        let is_short = first.tokens.len() < SHORTEST_SLIP;
        let is_id = count == 1
            && first.is_number()
            && (is_short || self.gap > 0 && first.tokens.len() != 9);
        if is_id || rows.iter().all(|line| line.row.is_empty()) {
            return None;
        }
        Some(margins::position(&rows).and_then(|position| {
            let cause = match count {
                9 if first.may_be_header() && first_clashes(&rows) => Cause::UnsureHeading,
                9 => return Ok(Record { position, line: *line }),
                1 | 2 if self.after_grid == Some(*line) => Cause::ExtraRows(9 + count),
                _ => Cause::RowCount(count),
            };
            Err(cause.at(*line))
        }))
    }
}

/// Whether the first of nine rows could be a heading: empty fields, column numbers or an id.
fn may_have_heading(rows: &[&Line]) -> bool {
    let (first, second) = (&rows[0].row, &rows[1].row);
    let is_solved = || {
        !rows.iter().flat_map(|line| &line.row.tokens).any(Token::is_blank) && !first_clashes(rows)
    };
    let is_unlike_rows =
        first.tokens.len() < SHORTEST_SLIP || !second.is_number() || is_set_apart(rows);
    first.is_empty()
        || first.may_be_header() && !is_solved()
        || first.is_number() && first.tokens.len() != 9 && is_unlike_rows
}

fn is_set_apart(rows: &[&Line]) -> bool {
    rows[1].gap > rows[2].gap
}

fn first_clashes(rows: &[&Line]) -> bool {
    let clashes = margins::position(rows).map(|position| position.grid().clashes());
    clashes.is_ok_and(|clashes| clashes.iter().any(|clash| clash.cells[0].row() == 1))
}

/// Whether the gaps are those of one grid: alike within the bands, and alike between them.
/// Markdown has a rule under the first row.
fn is_evenly_spaced(rows: &[&Line]) -> bool {
    let are_alike = |indexes: &[usize]| indexes.iter().map(|&index| rows[index].gap).all_equal();
    are_alike(&[2, 4, 5, 7, 8])
        && are_alike(&[3, 6])
        && rows[1].gap <= rows[2].gap + Gap::Rule as usize
}
