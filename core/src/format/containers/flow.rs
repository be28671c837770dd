//! What a page shows, in order: lines of text, and the rows of its tables.

use std::iter::repeat_n;
use std::mem;

use crate::format::block::Part;
use crate::format::limits::DEEPEST;
use crate::format::syntax::{Fields, run};

/// No table that holds puzzles has a wider cell, or more cells in a row.
const WIDEST_SPAN: usize = 30;
const MOST_CELLS: usize = 400;

#[derive(Default)]
pub struct Flow {
    pub parts: Vec<Part>,
    /// The tables that are open, the outermost first.
    tables: Vec<Table>,
    /// The text so far of the line that is outside all cells.
    loose: Text,
}

#[derive(Default)]
struct Table {
    /// The line that the open row starts on.
    row: Option<usize>,
    cells: Vec<String>,
    cell: Option<(String, Span)>,
    /// For each column, how many more rows a cell from above covers.
    covered: Vec<usize>,
}

#[derive(Default)]
struct Text {
    line: usize,
    text: String,
}

#[derive(Clone, Copy)]
pub struct Span {
    pub columns: usize,
    pub rows: usize,
}

impl Flow {
    pub fn is_in_cell(&self) -> bool {
        self.tables.last().is_some_and(|table| table.cell.is_some())
    }

    /// Adds `text`, which starts on this `line`.
    pub fn add(&mut self, line: usize, text: &str) {
        match self.tables.last_mut() {
            Some(Table { cell: Some((cell, _)), .. }) => cell.push_str(text),
            // The line ends between the tags of a table do not set its rows apart.
            Some(_) if text.trim().is_empty() => {}
            Some(_) if text.contains("\n\n") || run::is_run(text.trim()) => {
                // The table was cut short, and other text follows it.
                self.close_table();
                self.add(line, text);
            }
            _ => {
                for (number, piece) in (line..).zip(text.split_inclusive('\n')) {
                    if self.loose.text.is_empty() {
                        self.loose.line = number;
                    }
                    self.loose.text.push_str(piece.trim_end_matches('\n'));
                    if piece.ends_with('\n') {
                        self.end_line();
                    }
                }
            }
        }
    }

    /// Sees to it that what comes next starts a line.
    pub fn break_line(&mut self) {
        match self.tables.last_mut() {
            Some(Table { cell: Some((cell, _)), .. }) => cell.push('\n'),
            _ if self.loose.text.trim().is_empty() => self.loose.text.clear(),
            _ => self.end_line(),
        }
    }

    /// Follows the opening tag of a table, a row or a cell. False for any other.
    pub fn open(&mut self, line: usize, name: &str, span: Span) -> bool {
        match name {
            "table" => self.open_table(),
            "tr" => self.open_row(line),
            "td" | "th" => self.open_cell(line, span),
            _ => return false,
        }
        true
    }

    /// Follows the closing tag of a table, a row or a cell. False for any other.
    pub fn close(&mut self, name: &str) -> bool {
        match name {
            "table" => self.close_table(),
            "tr" => self.close_row(),
            "td" | "th" => self.tables.last_mut().into_iter().for_each(Table::close_cell),
            _ => return false,
        }
        true
    }

    pub fn finish(mut self) -> Vec<Part> {
        while let Some(table) = self.tables.last_mut() {
            // A cell that the text ends in may have lost its digit, so it does not count as one.
            table.cell.take_if(|(cell, _)| cell.trim().len() < run::SHORTEST_PART);
            self.close_table();
        }
        self.break_line();
        self.parts
    }

    fn end_line(&mut self) {
        let Text { line, text } = mem::take(&mut self.loose);
        // Any number of empty lines would show as one.
        let is_empty = |text: &str| text.trim().is_empty();
        let follows_gap = match &self.parts[..] {
            [.., Part::Text(_, before), Part::Text(_, last)] => is_empty(before) && is_empty(last),
            _ => false,
        };
        if !follows_gap || !is_empty(&text) {
            self.parts.push(Part::Text(line, text));
        }
    }

    fn open_table(&mut self) {
        // A table may stand in a cell. Anywhere else, it ends the one before.
        if !self.is_in_cell() || self.tables.len() == DEEPEST {
            self.close_table();
        }
        self.break_line();
        self.parts.push(Part::Edge);
        self.tables.push(Table::default());
    }

    fn close_table(&mut self) {
        self.close_row();
        self.break_line();
        if self.tables.pop().is_some() {
            self.parts.push(Part::Edge);
        }
    }

    fn open_row(&mut self, line: usize) {
        self.close_row();
        if self.tables.is_empty() {
            self.open_table();
        }
        self.break_line();
        if let Some(table) = self.tables.last_mut() {
            table.row = Some(line);
        }
    }

    fn close_row(&mut self) {
        let Some(table) = self.tables.last_mut() else { return };
        table.close_cell();
        table.pass_covered();
        let cells = mem::take(&mut table.cells);
        let Some(line) = table.row.take() else { return };
        // A table that lays out a page has whole texts in its cells.
        if cells.len() < 2 || cells.iter().any(|cell| cell.lines().count() > 2) {
            let lines = cells.iter().flat_map(|cell| cell.lines().chain([""]));
            self.parts.extend(lines.map(|text| Part::Text(line, text.to_owned())));
        } else {
            self.parts.push(Part::Fields(line, Fields::of_cells(cells)));
        }
    }

    fn open_cell(&mut self, line: usize, span: Span) {
        if self.tables.last().is_none_or(|table| table.row.is_none()) {
            self.open_row(line);
        }
        if let Some(table) = self.tables.last_mut() {
            table.close_cell();
            table.pass_covered();
            table.cell = Some((String::new(), span));
        }
    }
}

impl Table {
    fn close_cell(&mut self) {
        let Some((cell, span)) = self.cell.take() else { return };
        let columns = span.columns.clamp(1, WIDEST_SPAN);
        let mut text = cell.trim().to_owned();
        let is_digit = text.chars().count() == 1 && text.contains(char::is_numeric);
        let is_merged = columns > 1 || span.rows > 1;
        if is_digit && is_merged {
            // No one cell of the grid has this digit.
            text.push_str(" in several cells");
        }
        if self.cells.len() < MOST_CELLS {
            let first = self.cells.len();
            self.cells.push(text);
            self.cells.extend(repeat_n(String::new(), columns - 1));
            self.covered.resize(self.covered.len().max(self.cells.len()), 0);
            self.covered[first..self.cells.len()].fill(span.rows.saturating_sub(1));
        }
    }

    /// Adds empty cells for as long as a cell from above covers the next column.
    fn pass_covered(&mut self) {
        while self.row.is_some()
            && let Some(rows @ 1..) = self.covered.get_mut(self.cells.len())
        {
            *rows -= 1;
            self.cells.push(String::new());
        }
    }
}
