//! The rows of a grid so far, and what only their company can tell: which are rules or headings,
//! where their margins lie, and where one grid ends and the next begins.

use std::mem;

use itertools::Itertools;

use super::assembler::{Pace, Record};
use super::error::{Cause, ReadError};
use super::part::Gap;
use super::row::Row;
use super::token::{self, Token};
use crate::board::{Cell, Position};

/// The height of the largest kind of Sudoku, and so the most lines worth keeping.
const MOST_LINES: usize = 25;

#[derive(Clone, Debug)]
struct Line {
    row: Row,
    number: usize,
    /// The sum of the gaps since the line before.
    gap: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Rows {
    lines: Vec<Line>,
    /// The sum of the gaps since the last line.
    gap: usize,
    /// The line on which the grid before ended.
    last_end: Option<usize>,
}

impl Rows {
    #[inline]
    pub(super) const fn has_no_lines(&self) -> bool {
        self.lines.is_empty()
    }

    pub(super) fn len(&self) -> usize {
        self.rows().len()
    }

    pub(super) fn add_gap(&mut self, gap: Gap) {
        self.gap = self.gap.saturating_add(gap as usize);
        // A number on a line of its own, set apart from what follows, is a title.
        if let [Line { row, .. }] = &self.lines[..]
            && gap == Gap::EmptyLine
            && row.is_compact
            && row.tokens.len() != 9
            && row.tokens.iter().all(|token| token.number().is_some())
        {
            self.lines.clear();
        }
    }

    /// Adds a row, and gives what that proves about the nine before it, if they were in doubt.
    pub(super) fn push(&mut self, number: usize, row: Row) -> Option<Result<Record, ReadError>> {
        let gap = mem::take(&mut self.gap);
        let settled =
            if self.len() == 9 && self.height() == 9 { self.settle(&row, gap) } else { None };
        let is_labelled = row.is_labelled || row.tokens.len() > 9;
        match &self.lines[..] {
            [first] if first.row.counts_columns() && is_labelled => self.lines.clear(),
            lines if lines.len() > MOST_LINES => {
                self.lines.retain(|line| line.row.stroke().is_none())
            }
            _ => {}
        }
        self.lines.push(Line { row, number, gap });
        settled
    }

    pub(super) fn pop(&mut self) {
        let rows = self.len();
        while self.lines.pop().is_some() && self.len() == rows {}
    }

    /// Whether the grid is all there, and nothing that follows could change it.
    pub(super) fn is_complete(&self, pace: Pace) -> bool {
        let rows = self.rows();
        if rows.len() < self.height() {
            return false;
        }
        let is_in_doubt = match pace {
            Pace::Stream => self.may_have_heading() || !is_evenly_spaced(&rows),
            // Someone who has typed nine rows should not be asked for a tenth on a slight doubt.
            Pace::Typing => {
                self.may_have_heading()
                    && (rows[1].gap % 2 > rows[2].gap % 2 || self.first_row_clashes())
            }
        };
        rows.len() > 9 || !is_in_doubt
    }

    /// Ends the grid. Rules alone are nothing, and neither are a spreadsheet's last empty rows.
    pub(super) fn finish(&mut self) -> Option<Result<Record, ReadError>> {
        let result = self.result();
        self.last_end =
            self.lines.last().map(|line| line.number).filter(|_| matches!(result, Some(Ok(_))));
        self.lines.clear();
        result
    }

    /// What is wrong with the rows so far, apart from their number.
    pub(super) fn fault(&self) -> Option<ReadError> {
        position(&self.rows()).err()
    }

    fn result(&self) -> Option<Result<Record, ReadError>> {
        let rows = self.rows();
        let (line, count) = (rows.first()?.number, rows.len());
        if count < 9 && rows.iter().all(|line| is_empty(&line.row)) {
            return None;
        }
        Some(position(&rows).and_then(|position| match count {
            9 if rows[0].row.counts_columns() && self.first_row_clashes() => {
                Err(Cause::UnsureHeading.at(line))
            }
            9 => Ok(Record { position, line }),
            1 | 2 if self.last_end == Some(line - 1) => Err(Cause::RowCount(9 + count).at(line)),
            _ => Err(Cause::RowCount(count).at(line)),
        }))
    }

    /// The lines that are rows. One like `---------` is a rule, unless others use `-` for a blank
    /// and it does not stand just where the rules between the bands would.
    fn rows(&self) -> Vec<&Line> {
        let is_stroke =
            |index| self.lines.get(index).is_some_and(|line: &Line| line.row.stroke().is_some());
        let has_rules =
            is_stroke(3) && is_stroke(7) || is_stroke(0) && is_stroke(4) && is_stroke(8);
        let is_blank = |stroke| {
            let mut others = self.lines.iter().filter(|line| line.row.stroke().is_none());
            !has_rules && others.any(|line| line.row.tokens.contains(&Token::Blank(stroke)))
        };
        self.lines.iter().filter(|line| line.row.stroke().is_none_or(is_blank)).collect()
    }

    /// Nine, or the size of a larger kind of Sudoku, so that it is refused once and as a whole.
    fn height(&self) -> usize {
        let Some(Line { row, .. }) = self.lines.first() else { return 9 };
        match row.tokens.len() {
            width @ (12 | 16 | 25)
                if starts(row, 0).next().is_none()
                    && self.lines.iter().all(|line| line.row.tokens.len() == width) =>
            {
                width
            }
            _ => 9,
        }
    }

    /// Whether the first of nine rows could be a table's header: column numbers, or empty fields.
    fn may_have_heading(&self) -> bool {
        let rows = self.rows();
        let is_solved = rows.iter().all(|line| !line.row.tokens.iter().any(Token::is_blank));
        is_empty(&rows[0].row)
            || rows[0].row.counts_columns() && (!is_solved || self.first_row_clashes())
    }

    fn first_row_clashes(&self) -> bool {
        let clashes = position(&self.rows()).map(|position| position.grid().clashes());
        clashes.is_ok_and(|clashes| clashes.iter().any(|clash| clash.cells[0].row() == 1))
    }

    /// Decides about nine rows in doubt, now that `next` follows them after `gap`.
    fn settle(&mut self, next: &Row, gap: usize) -> Option<Result<Record, ReadError>> {
        if next.stroke().is_some() {
            return self.finish();
        }
        self.lines = self.rows().into_iter().cloned().collect();
        let widest = (1..9).max_by_key(|&index| self.lines[index].gap)?;
        if self.may_have_heading() && gap <= self.lines[8].gap {
            let heading = self.lines.remove(0);
            if is_empty(&heading.row) && is_empty(next) {
                self.lines.clear();
                return Some(Err(Cause::UnsureMargins.at(heading.number)));
            }
            None
        } else if gap < self.lines[widest].gap {
            let next_grid = self.lines.split_off(widest);
            let short_grid = self.finish();
            self.lines = next_grid;
            short_grid
        } else {
            self.finish()
        }
    }
}

fn is_empty(row: &Row) -> bool {
    !row.is_labelled && row.tokens.iter().all(|token| *token == Token::Empty)
}

/// Whether the gaps are those of one grid: alike within the bands, and alike between them.
/// Markdown has a rule under the first row.
fn is_evenly_spaced(rows: &[&Line]) -> bool {
    let are_alike = |indexes: &[usize]| indexes.iter().map(|&index| rows[index].gap).all_equal();
    are_alike(&[2, 4, 5, 7, 8])
        && are_alike(&[3, 6])
        && rows[1].gap <= rows[2].gap + Gap::Rule as usize
}

/// Where the nine cells of the row at `index` can start.
fn starts(row: &Row, index: usize) -> impl Iterator<Item = usize> {
    (0..row.tokens.len()).filter(move |&start| row.fits(start, index))
}

/// The position that `rows` begin. All must have the same margins.
fn position(rows: &[&Line]) -> Result<Position, ReadError> {
    let Some(first) = rows.first() else { return Ok(Position::default()) };
    let width = first.row.tokens.len();
    let mut open = starts(&first.row, 0).collect_vec();
    for (index, line) in rows.iter().enumerate() {
        let (row, cells) = (index + 1, line.row.tokens.len());
        let had_start = !open.is_empty();
        open.retain(|&start| cells == width && line.row.fits(start, index));
        if open.is_empty() {
            // One row of nine cells shows that the first row's margin was a slip.
            return Err(match cells {
                9 if index == 1 => Cause::RowLength { row: 1, cells: width }.at(first.number),
                _ if had_start && cells != width => {
                    Cause::RowLength { row, cells: (cells + 9).saturating_sub(width) }
                        .at(line.number)
                }
                _ => Cause::RowLength { row, cells }.at(line.number),
            });
        } else if line.row.has_uneven_boxes {
            return Err(Cause::UnevenBoxes(row).at(line.number));
        }
    }

    // A column that counts the rows is their labels, even if it could be cells.
    let after_numbers =
        open.iter().find(|&&start| start > 0 && first.row.tokens[start - 1].number().is_some());
    let start = *after_numbers.unwrap_or(&open[0]);
    if rows.len() == 9 && open.len() > 1 && after_numbers.is_none() {
        return Err(Cause::UnsureMargins.at(first.number));
    }
    let tokens = rows.iter().flat_map(|line| &line.row.tokens[start..start + 9]);
    token::position(tokens).map_err(|(cell, text): (Cell, _)| {
        Cause::OddCell(cell, text).at(rows[usize::from(cell.row()) - 1].number)
    })
}
