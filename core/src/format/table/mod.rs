//! Tables with a puzzle in each record, between commas, semicolons, tabs, bars, colons or spaces.
//!
//! The formats find the puzzles, and this stage gives each record just one answer. A record without
//! a puzzle must not pass for a title, nor its solution for the puzzle, or every later answer would
//! stand against the wrong record.

mod columns;

use std::mem;
use std::sync::Arc;

use self::columns::{Columns, has_gap_before_grid};
use super::companions::is_puzzle;
use super::outcome::{Cause, Found, MOST_HELD};
use super::syntax::{Line, ReadInner};

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub columns: Option<Arc<Columns>>,
    /// Lines without a puzzle, with the solutions that were found in them.
    held: Vec<(Line, Vec<Found>)>,
    /// Whether the lines before those were let go, for being too many.
    has_overflowed: bool,
}

impl Table {
    /// Whether `line` is a whole record, and so no part of a longer block.
    pub fn has_record(&self, line: &Line) -> bool {
        let is_whole = || line.text.matches('"').count().is_multiple_of(2);
        let has = |columns: &Columns| columns.delimiter.is_firm() && columns.fields(line).is_some();
        self.columns.as_deref().is_some_and(has) && is_whole()
    }

    /// Whether a line of nothing but a puzzle would change nothing here.
    pub const fn is_idle(&self) -> bool {
        self.columns.is_none() && self.held.is_empty()
    }

    /// The columns, if a record that has a puzzle would change nothing here.
    pub fn settled(&self) -> Option<&Columns> {
        self.columns.as_deref().filter(|columns| self.held.is_empty() && columns.has_a_record())
    }

    pub fn holds_an_answer(&self) -> bool {
        self.held.iter().any(|(_, found)| !found.is_empty())
    }

    /// The answers that are due, now that `line` has come and the formats have `found` this in it.
    pub fn sift(&mut self, line: &Line, found: Vec<Found>, read_inner: ReadInner) -> Vec<Found> {
        let text = line.text.trim();
        if matches!(text, "\"\"" | "N/A" | "#N/A" | "NULL") {
            // This is how a table of one column is written where its field is empty.
            return [self.release(true), vec![missing(line)]].concat();
        } else if found.is_empty() && !text.contains(|c: char| c.is_alphanumeric() || c == '?') {
            return found;
        } else if let Some(header) = Columns::of_header(text).filter(|_| found.is_empty()) {
            let due = self.release(true);
            self.columns = Some(header.into());
            return due;
        }
        if let Some(columns) =
            self.columns.as_deref().filter(|columns| columns.lacks_puzzle(line, &found))
        {
            // A fault that has a cause of its own says more.
            let fault = found.into_iter().find(|found| found.parsed.is_err());
            let error = Found { id: columns.id(text), ..fault.unwrap_or_else(|| missing(line)) };
            return [self.release(true), vec![error]].concat();
        }
        let only_solutions =
            found.iter().all(|found| found.digits().is_some_and(|grid| !is_puzzle(grid)));
        let is_in_column = self.columns.as_ref().is_some_and(|columns| columns.has_grid(line));
        let is_bare_grid = text.len() == 81 && self.columns.is_none() && line.text.len() == 81;
        if found.is_empty() || only_solutions && !is_in_column && !is_bare_grid {
            let is_full = self.held.len() == MOST_HELD;
            let due = if is_full { self.release(false) } else { Vec::new() };
            self.has_overflowed |= is_full;
            self.held
                .push((Line::new(line.number, line.text.chars().take(1 << 10).collect()), found));
            return due;
        }
        self.record(line, found, read_inner)
    }

    /// Ends the table, at a block that is no record.
    pub fn end(&mut self) -> Vec<Found> {
        let due = self.release(false);
        self.columns = None;
        due
    }

    /// What was held back. If a record or the end of the input comes next, a line that is like a
    /// record without its puzzle is one; before anything else it may be a title.
    pub fn release(&mut self, is_in_table: bool) -> Vec<Found> {
        self.has_overflowed = false;
        let columns = self.columns.as_deref();
        let answers = |(line, found): (Line, Vec<Found>)| {
            let has_lost = |columns: &Columns| {
                (is_in_table || !found.is_empty()) && columns.has_lost_puzzle(&line)
            };
            let is_missing =
                columns.is_some_and(has_lost) || !found.is_empty() && has_gap_before_grid(&line);
            if is_missing { vec![missing(&line)] } else { found }
        };
        mem::take(&mut self.held).into_iter().flat_map(answers).collect()
    }

    /// Takes a line with a puzzle, which may begin a table, go on with one or end it.
    fn record(&mut self, line: &Line, mut found: Vec<Found>, read_inner: ReadInner) -> Vec<Found> {
        let earlier = self.columns.clone();
        let is_known = earlier.as_ref().is_some_and(|it| it.has_a_record() && it.has_grid(line));
        let mut due = Vec::new();
        if !is_known {
            let Some(mut columns) = Columns::of_record(line, earlier.as_deref(), found.len())
            else {
                return [self.end(), found].concat();
            };
            if earlier.is_none_or(|earlier| !earlier.has_a_record()) {
                due = self.before_first_record(&mut columns);
            }
            self.columns = Some(columns.into());
        }
        due.extend(self.release(true));
        let Some(columns) = &self.columns else { return due };
        // Another column may hold the same puzzle in another form, or a game of it.
        if found.len() > 1
            && columns.has_one_named_column()
            && let Some(fields) = columns.fields(line)
        {
            let own = read_inner(&fields[columns.puzzle], line.number);
            found = if own.is_empty() { found } else { own };
        }
        let id = columns.id(&line.text);
        due.extend(found.into_iter().map(|found| Found { id: found.id.or(id.clone()), ..found }));
        due
    }

    /// Goes through the lines above a table: its titles, its header, and records with no puzzle.
    fn before_first_record(&mut self, columns: &mut Columns) -> Vec<Found> {
        let held = mem::take(&mut self.held);
        let records = held.iter().rev().take_while(|(line, _)| columns.may_be_first_record(line));
        let start = held.len() - records.count();
        if let Some((header, _)) = held[..start].last() {
            columns.take_names(header);
        } else if let Some((line, _)) = held.first().filter(|_| self.has_overflowed) {
            return vec![Found::line(line.number, Err(Cause::TooManyMissing))];
        }
        let answers = |(at, (line, found))| if at < start { found } else { vec![missing(&line)] };
        held.into_iter().enumerate().flat_map(answers).collect()
    }
}

fn missing(line: &Line) -> Found {
    Found::line(line.number, Err(Cause::MissingPuzzle))
}
