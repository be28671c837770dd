//! The lines that hold whole puzzles, and the tables that such lines make: between commas,
//! semicolons, tabs, bars, colons or spaces, or in the cells of a sheet or a page.
//!
//! Each record gets just one answer. One without a puzzle must not pass for a title, nor its
//! solution for the puzzle, or every later answer would stand against the wrong record.
//!
//! ```text
//! no,cells     held: it may be a title
//! 1,           held
//! 2,PUZZLE     begins the table, which shows that those were its header and a record: an error
//! 3,           a record, and an error at once
//! ```
//!
//! A table begins with a header that names its puzzles, or else with its first record. `columns`
//! keeps what those tell, `search` finds the puzzles in a line, and `quick` is a short cut.

mod columns;
mod quick;
mod search;

use std::borrow::Cow;
use std::mem;

use itertools::Itertools;

use self::columns::{Columns, is_solution};
use self::search::{AsRecord, InFields};
use crate::board::Grid;
use crate::format::block::{Context, Part};
use crate::format::error::Cause;
use crate::format::found::{Found, Kind, append};
use crate::format::limits::MOST_HELD;
use crate::format::names::{self, Role};
use crate::format::record;
use crate::format::syntax::fields::is_void;
use crate::format::syntax::{Delimiter, FEWEST_CELLS, Fields, Line, SHORTEST_SLIP, letters};

/// In bytes. A longer line without a puzzle is no header or record.
const LONGEST_HELD: usize = 1000;
/// So many spaces before a solution are the empty column of its puzzle.
const EMPTY_COLUMN: &str = "                    ";
/// How a table of one column is written where its field is empty.
const EMPTY_RECORDS: [&str; 4] = ["\"\"", "N/A", "#N/A", "NULL"];

#[derive(Debug, Default)]
pub struct Table {
    columns: Option<Columns>,
    /// The lines without a puzzle since the last record. The next record shows what they were.
    held: Vec<Part>,
    has_overflowed: bool,
    /// The errors for the records under a header, while none has had a puzzle. The table may be of
    /// something else, such as `puzzles/sec`.
    errors_if_header_is_right: Vec<Found>,
}

impl Table {
    /// Whether a line of nothing but a puzzle would change nothing here.
    #[inline]
    pub const fn is_idle(&self) -> bool {
        self.columns.is_none() && self.held.is_empty()
    }

    pub const fn has_only_a_header(&self) -> bool {
        matches!(&self.columns, Some(columns) if !columns.has_a_record())
    }

    #[inline]
    pub fn read_quickly(&self, line: &str) -> Option<(Grid, Option<Box<str>>)> {
        quick::read(self.columns.as_ref().filter(|_| self.held.is_empty())?, line)
    }

    /// Whether `line` is a record of the table so far, and so starts no block.
    pub fn has_record(&self, line: &Line) -> bool {
        self.record_in(line).is_some()
    }

    /// The answers that are due with `line`. None if it is no header or record, and has no puzzle.
    pub fn read(&mut self, line: &Line, context: &Context) -> Option<Vec<Found>> {
        if let Some(header) = header_in(line, context) {
            let due = self.end();
            self.columns = Some(header);
            return Some(due);
        }
        let mut answers = match self.record_in(line) {
            Some(fields) => {
                let mut answers = self.release();
                append(&mut answers, self.read_record(line.number, &fields, context));
                answers
            }
            None => self.read_other(line, context)?,
        };
        if self.columns.as_ref().is_some_and(|columns| columns.delimiter.is_firm()) {
            answers.iter_mut().for_each(|found| found.container = Some("csv"));
        }
        Some(answers)
    }

    /// Takes a line without a puzzle, which may be a title, a header or a record.
    pub fn hold(&mut self, line: &Line) {
        let has_words = line.text().contains(char::is_alphanumeric) || line.is_fields();
        if has_words && line.raw.len() <= LONGEST_HELD {
            if self.held.len() == MOST_HELD {
                self.held.clear();
                self.has_overflowed = true;
            }
            self.held.push(Part::whole(line));
        }
    }

    /// Ends the table at a block, before which a line may as well be a title.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// Ends the table where its text ends, and gives the errors for its last records.
    pub fn end(&mut self) -> Vec<Found> {
        let due = self.release();
        self.forget();
        due
    }

    /// The fields of `line`, if it is a record of a table with a firm delimiter.
    fn record_in<'a>(&self, line: &'a Line) -> Option<Cow<'a, Fields>> {
        let columns = self.columns.as_ref().filter(|columns| columns.delimiter.is_firm())?;
        let is_document = line.raw.trim_start().starts_with(['{', '[', '<']);
        let fields = line.fields_by(columns.delimiter).filter(|_| !is_document)?;
        is_record(columns, line, &fields.values).then_some(fields)
    }

    fn read_record(&mut self, line: usize, fields: &Fields, context: &Context) -> Vec<Found> {
        let Some(columns) = &mut self.columns else { return Vec::new() };
        let is_first = !columns.has_a_record();
        let mut found = puzzles_of_record(columns, line, fields, context);
        if found.is_empty() {
            let error = missing(line, fields, columns);
            let has_solution = fields.values.iter().any(|field| is_solution(field.as_bytes()));
            if may_be_misnamed(columns, fields, context)
                && !has_solution
                && self.errors_if_header_is_right.len() < MOST_HELD
            {
                self.errors_if_header_is_right.push(error);
                return Vec::new();
            }
            found.push(error);
        } else if is_first && fields.values.len() == columns.width {
            columns.note_first(fields);
        }
        let mut answers = mem::take(&mut self.errors_if_header_is_right);
        answers.extend(with_id(found, columns.id(fields)));
        answers
    }

    /// Reads a line that is no record of a table with a firm delimiter. It may begin a table, go on
    /// with one of spaces or colons, or end one. The errors that are due before it come first.
    fn read_other(&mut self, line: &Line, context: &Context) -> Option<Vec<Found>> {
        if EMPTY_RECORDS.contains(&line.raw.trim()) {
            return Some(self.with_missing_puzzle(line));
        }
        let (found, record) = search::in_line(line, context);
        let may_be_solution = found.first()?.is_full() && !found.iter().any(Found::is_puzzle);
        if may_be_solution && self.is_solution_without_puzzle(line, record.as_ref()) {
            return Some(self.with_missing_puzzle(line));
        }
        let Some(record) = record else {
            self.forget();
            return Some(found);
        };
        let mut answers = self.go_on_or_begin(&record);
        let columns = self.columns.as_ref()?;
        let fields = &record.fields;
        let is_under_header =
            fields.delimiter.is_firm() && columns.names.len() == fields.values.len();
        if is_under_header {
            answers.extend(self.read_record(line.number, fields, context));
        } else {
            answers.extend(with_id(found, columns.id(fields)));
        }
        Some(answers)
    }

    fn with_missing_puzzle(&mut self, line: &Line) -> Vec<Found> {
        let mut errors = self.release();
        errors.push(Found::error(line.number, Cause::MissingPuzzle));
        errors
    }

    /// Whether the full grid on `line` is a solution whose puzzle is missing.
    fn is_solution_without_puzzle(&self, line: &Line, record: Option<&AsRecord>) -> bool {
        let is_like_record = |columns: &Columns| {
            line.fields_by(columns.delimiter).is_some_and(|it| columns.lacks_puzzle(&it.values))
        };
        let follows_void = |AsRecord { fields, column }: &AsRecord| {
            fields.values[..*column].iter().any(|field| is_void(field))
                || fields.delimiter == Delimiter::Space && line.text().trim().contains(EMPTY_COLUMN)
        };
        self.columns.as_ref().is_some_and(is_like_record) || record.is_some_and(follows_void)
    }

    /// Takes `record` for the next of this table, or for the first of another. Gives the errors for
    /// the records before it.
    fn go_on_or_begin(&mut self, record: &AsRecord) -> Vec<Found> {
        let is_alike = |columns: &Columns| {
            columns.delimiter == record.fields.delimiter && columns.puzzle == record.column
        };
        if self.columns.as_ref().is_some_and(is_alike) {
            self.release()
        } else {
            self.begin(record)
        }
    }

    /// Begins a table at its `first` record with a puzzle. The held lines above that may be records
    /// without one, and the line above those the header.
    fn begin(&mut self, first: &AsRecord) -> Vec<Found> {
        let Self { held, has_overflowed, .. } = mem::take(self);
        let held = held.iter().map(|part| fields_of(part, first.fields.delimiter)).collect_vec();
        let unnamed = Columns::of_record(&first.fields, first.column, None);
        let lacks_puzzle = |line: &&Option<(usize, Fields)>| {
            line.as_ref().is_some_and(|(_, fields)| unnamed.lacks_first_puzzle(&fields.values))
        };
        let record_count = held.iter().rev().take_while(lacks_puzzle).count();
        let (above, records) = held.split_at(held.len() - record_count);

        let header = above.last().and_then(Option::as_ref).map(|(_, fields)| fields);
        let columns = self.columns.insert(Columns::of_record(&first.fields, first.column, header));
        let mut errors = records.iter().flatten().map(|(line, it)| missing(*line, it, columns));
        if has_overflowed && above.is_empty() {
            Vec::from_iter(
                errors.next().map(|first| Found::error(first.line, Cause::TooManyMissing)),
            )
        } else {
            errors.collect()
        }
    }

    /// The errors for the held lines that are like records.
    fn release(&mut self) -> Vec<Found> {
        self.has_overflowed = false;
        let held = mem::take(&mut self.held);
        let Some(columns) = &self.columns else { return Vec::new() };
        let lines = held.iter().filter_map(|part| fields_of(part, columns.delimiter));
        let records = lines.filter(|(_, fields)| columns.lacks_puzzle(&fields.values));
        records.map(|(line, fields)| missing(line, &fields, columns)).collect()
    }
}

/// `Puzzle, hard` is a title, and `puzzle,solution` a header.
fn header_in(line: &Line, context: &Context) -> Option<Columns> {
    let fields =
        line.fields().filter(|fields| fields.values.iter().all(|it| it.len() < FEWEST_CELLS))?;
    let names_solution = || fields.values.iter().any(|name| names::role(name) == Role::Solution);
    let is_header = !is_sentence(line) || names_solution() || context.field.is_some();
    Columns::of_header(fields, context.field.as_deref()).filter(|_| is_header)
}

/// Whether `line`, which has these `fields`, is a record of the table with these `columns`.
fn is_record(columns: &Columns, line: &Line, fields: &[String]) -> bool {
    let Some(own) = fields.get(columns.puzzle) else { return false };
    let is_long = own.len() >= FEWEST_CELLS && own.contains(char::is_numeric);
    let is_cut_short =
        is_long && columns.has_a_record() && (2..columns.width).contains(&fields.len());
    if fields.len() != columns.width && !is_cut_short {
        return false;
    }
    if is_row(line, fields) || is_rule(own, fields) {
        false
    } else if is_void(own) {
        true
    } else if columns.names.is_empty() {
        // Without a header, it takes more than one comma or semicolon to make a record of a line.
        let is_phrase = own.contains(' ') && letters(own) > 2;
        is_long && !is_phrase || columns.are_like_the_first(fields)
    } else {
        is_long || !is_sentence(line) && !columns.is_another_header(fields)
    }
}

/// Whether `fields` are the cells of a grid's row, or its three boxes.
fn is_row(line: &Line, fields: &[String]) -> bool {
    match fields.len() {
        3 => {
            fields.iter().all(|field| field.len() < FEWEST_CELLS)
                && line.row().is_some_and(|row| row.bars > 1 && row.tokens.len() >= SHORTEST_SLIP)
        }
        count => count >= SHORTEST_SLIP && fields.iter().all(|field| field.len() < 2),
    }
}

/// Whether `fields` are drawn, like `|---|---|`. But 81 dots in the puzzle's `own` are a puzzle.
fn is_rule(own: &str, fields: &[String]) -> bool {
    let has_content = |field: &String| field.contains(|c: char| c.is_alphanumeric() || c == '?');
    !fields.iter().any(has_content) && (own.len() != 81 || own.contains('-'))
}

fn is_sentence(line: &Line) -> bool {
    line.text().contains(", ") && !line.text().contains(['"', ';', '\t', '|'])
}

/// The puzzles of a record. From the first that has any, `columns` learn which is theirs.
fn puzzles_of_record(
    columns: &mut Columns,
    line: usize,
    fields: &Fields,
    context: &Context,
) -> Vec<Found> {
    let own = &fields.values[columns.puzzle];
    if columns.is_only_puzzle_column {
        let mut found = search::in_field(line, own, context);
        found.iter_mut().for_each(|found| found.kind = Kind::Puzzle);
        let is_settled = match &found[..] {
            [] => !may_be_misnamed(columns, fields, context),
            [only] => {
                context.field.is_some() || !search::has_earlier_state(line, fields, only, context)
            }
            _ => true,
        };
        if is_settled {
            return found;
        }
    }
    if let Some(wanted) = context.field.as_ref().filter(|_| !columns.names.is_empty()) {
        let cause = record::no_such_field(wanted, columns.names.iter().map(String::as_str));
        return vec![Found::error(line, cause)];
    }
    match search::in_fields(line, fields, &columns.names, context) {
        Some(InFields { found, column }) if found.iter().any(Found::is_puzzle) => {
            if !columns.has_a_record() {
                columns.puzzle = column;
                columns.is_only_puzzle_column = false;
            }
            found
        }
        Some(_) => search::in_field(line, own, context),
        None => Vec::new(),
    }
}

/// Whether the column that the header calls the puzzles' may hold something else, such as their
/// numbers. It does not once it has had a puzzle or a void, or if the user has chosen it.
fn may_be_misnamed(columns: &Columns, record: &Fields, context: &Context) -> bool {
    !columns.has_a_record() && !is_void(&record.values[columns.puzzle]) && context.field.is_none()
}

fn fields_of(part: &Part, delimiter: Delimiter) -> Option<(usize, Fields)> {
    match part {
        Part::Text(number, text) => {
            Some((*number, Line::new(*number, text).fields_by(delimiter)?.into_owned()))
        }
        Part::Fields(number, fields) => Some((*number, fields.clone())),
        _ => None,
    }
}

fn missing(line: usize, fields: &Fields, columns: &Columns) -> Found {
    Found { id: columns.id(fields), ..Found::error(line, Cause::MissingPuzzle) }
}

fn with_id(mut found: Vec<Found>, id: Option<Box<str>>) -> Vec<Found> {
    for found in found.iter_mut().filter(|found| found.id.is_none()) {
        found.id.clone_from(&id);
    }
    found
}
