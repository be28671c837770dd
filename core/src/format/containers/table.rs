//! The lines that hold whole puzzles, and the tables that such lines make: between commas,
//! semicolons, tabs, bars, colons or spaces, or in the cells of a sheet or a page.
//!
//! Each record gets just one answer. One without a puzzle must not pass for a title, nor its
//! solution for the puzzle, or every later answer would stand against the wrong record.

use std::borrow::Cow;
use std::mem;

use itertools::Itertools;

use super::columns::Columns;
use crate::board::Grid;
use crate::format::block::{Context, Part};
use crate::format::error::Cause;
use crate::format::found::{Found, Kind, within_limit};
use crate::format::limits::MOST_HELD;
use crate::format::names::{self, Role};
use crate::format::plain::one_line;
use crate::format::record::{self, Member};
use crate::format::syntax::fields::is_void;
use crate::format::syntax::{Delimiter, FEWEST_CELLS, Fields, Line, SHORTEST_SLIP, run};

/// In bytes. A longer line without a puzzle is no header or record.
const LONGEST_HELD: usize = 1000;
/// So many spaces before a solution are the empty column of its puzzle.
const EMPTY_COLUMN: &str = "                    ";

#[derive(Debug, Default)]
pub struct Table {
    columns: Option<Columns>,
    /// The lines without a puzzle since the last record. The next record shows what they were.
    held: Vec<Part>,
    has_overflowed: bool,
    /// The errors for the records under a header, which count once a record has had a puzzle.
    waiting: Vec<Found>,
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
        self.columns.as_ref().filter(|_| self.held.is_empty())?.read_quickly(line)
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
        let (mut due, found) = match self.record_in(line) {
            Some(fields) => (self.release(), self.read_record(line.number, &fields, context)),
            None => self.read_other(line, context)?,
        };
        let is_csv = self.columns.as_ref().is_some_and(|columns| columns.delimiter.is_firm());
        let container = is_csv.then_some("csv");
        due.extend(
            found.into_iter().map(|it| Found { container: container.or(it.container), ..it }),
        );
        Some(due)
    }

    pub fn note_title(&mut self, line: &Line) {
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

    /// The fields of `line`, if it has those of a record, and is neither a sentence nor a row.
    fn record_in<'a>(&self, line: &'a Line) -> Option<Cow<'a, Fields>> {
        let columns = self.columns.as_ref().filter(|columns| columns.delimiter.is_firm())?;
        let is_code = line.raw.trim_start().starts_with(['{', '[', '<']);
        let fields = line.fields_by(columns.delimiter).filter(|_| !is_code)?;
        let values = &fields.values;
        let own = values.get(columns.puzzle)?;
        let has_puzzle = own.len() >= FEWEST_CELLS && own.contains(char::is_numeric);
        let is_row = values.len() >= SHORTEST_SLIP && values.iter().all(|field| field.len() < 2);
        let is_empty =
            !values.iter().any(|it| it.contains(|c: char| c.is_alphanumeric() || c == '?'));
        let is_prose = is_sentence(line) && !has_puzzle && !is_void(own);
        let is_cut_short =
            has_puzzle && columns.has_a_record() && (2..columns.width).contains(&values.len());
        let has_width = values.len() == columns.width || is_cut_short;
        let has_content = !is_empty || own.len() > 80;
        (has_width && has_content && !is_row && !is_prose).then_some(fields)
    }

    fn read_record(&mut self, line: usize, fields: &Fields, context: &Context) -> Vec<Found> {
        let Some(columns) = &mut self.columns else { return Vec::new() };
        let own = &fields.values[columns.puzzle];
        let mut found = if columns.is_named { read_field(line, own, context) } else { Vec::new() };
        // A header may call a column `puzzle` that only numbers them.
        let is_misnamed =
            found.is_empty() && !columns.has_a_record() && !is_void(own) && context.field.is_none();
        if columns.is_named && !is_misnamed {
            found.iter_mut().for_each(|found| found.kind = Kind::Puzzle);
        } else if let Some(wanted) = context.field.as_ref().filter(|_| !columns.names.is_empty()) {
            let cause = record::no_such_field(wanted, columns.names.iter().map(String::as_str));
            found = vec![Found::error(line, cause)];
        } else if let Some((holder, all)) = read_fields(line, fields, &columns.names, context) {
            let has_puzzle = all.iter().any(Found::is_puzzle);
            if has_puzzle && !columns.has_a_record() {
                columns.puzzle = holder;
                columns.is_named = false;
            }
            found = if has_puzzle { all } else { read_field(line, own, context) };
        }
        if found.is_empty() && is_misnamed && self.waiting.len() < MOST_HELD {
            // The table may be of something else, such as `puzzles/sec`.
            self.waiting.push(missing(line, fields, columns));
            return Vec::new();
        } else if found.is_empty() {
            found.push(Found::error(line, Cause::MissingPuzzle));
        } else if !columns.has_a_record() && fields.values.len() == columns.width {
            columns.note_first(fields);
        }
        let mut due = mem::take(&mut self.waiting);
        due.extend(with_id(found, columns.id(fields)));
        due
    }

    /// Reads a line that is no record of a table with a firm delimiter. It may begin a table, go on
    /// with one of spaces or colons, or end one. The errors that are due before it come first.
    fn read_other(&mut self, line: &Line, context: &Context) -> Option<(Vec<Found>, Vec<Found>)> {
        // This is how a table of one column is written where its field is empty.
        if matches!(line.raw.trim(), "\"\"" | "N/A" | "#N/A" | "NULL") {
            return Some((self.release(), vec![Found::error(line.number, Cause::MissingPuzzle)]));
        }
        let is_long = |field: &String| field.len() >= FEWEST_CELLS || run::is_rounded(field);
        // So many fields are a puzzle's cells, and no record's.
        let is_record =
            |fields: &&Fields| fields.values.len() < run::NEARLY_WHOLE || line.is_fields();
        let fields =
            line.fields().filter(is_record).filter(|fields| fields.values.iter().any(is_long));
        let in_fields = fields.and_then(|fields| read_fields(line.number, fields, &[], context));
        let (found, place) = match in_fields {
            Some((holder, found)) if !has_words(&fields?.values[holder]) => {
                (found, fields.map(|fields| (Cow::Borrowed(fields), holder)))
            }
            Some((_, found)) => (found, None),
            None => {
                let found = one_line::read(line, context);
                let place = (found.len() == 1).then(|| loose_fields(line)).flatten();
                (found, place)
            }
        };
        if found.is_empty() {
            return None;
        }
        let place = place.filter(|(fields, _)| fields.values.len() > 1);
        let may_be_solution = !found.iter().any(Found::is_puzzle) && found[0].is_full();
        if may_be_solution && self.is_beside_gap(line, &place) {
            return Some((self.release(), vec![Found::error(line.number, Cause::MissingPuzzle)]));
        }
        let Some((fields, holder)) = place else {
            self.forget();
            return Some((Vec::new(), found));
        };
        let due = self.go_on_or_begin(&fields, holder);
        let columns = self.columns.as_ref()?;
        let fits_header = !columns.names.is_empty() && columns.width == fields.values.len();
        if fields.delimiter.is_firm() && fits_header {
            return Some((due, self.read_record(line.number, &fields, context)));
        }
        Some((due, with_id(found, columns.id(&fields))))
    }

    /// Whether the full grid on `line` is a solution whose puzzle is missing.
    fn is_beside_gap(&self, line: &Line, place: &Option<(Cow<Fields>, usize)>) -> bool {
        let is_like_record = |columns: &Columns| {
            line.fields_by(columns.delimiter).is_some_and(|it| columns.lacks_puzzle(&it.values))
        };
        let follows_gap = |(fields, holder): &(Cow<Fields>, usize)| {
            fields.values[..*holder].iter().any(|field| is_void(field))
                || fields.delimiter == Delimiter::Space && line.text().trim().contains(EMPTY_COLUMN)
        };
        self.columns.as_ref().is_some_and(is_like_record) || place.as_ref().is_some_and(follows_gap)
    }

    /// Takes `fields` for the next record, whose puzzle is at `holder`, or for the first of a
    /// table. Gives the errors for the records before it.
    fn go_on_or_begin(&mut self, fields: &Fields, holder: usize) -> Vec<Found> {
        let goes_on = |it: &Columns| it.delimiter == fields.delimiter && it.puzzle == holder;
        if self.columns.as_ref().is_some_and(goes_on) {
            return self.release();
        }
        let held = mem::take(&mut self.held);
        let held = held.iter().map(|part| fields_of(part, fields.delimiter)).collect_vec();
        let bare = Columns::of_record(fields, holder, None);
        let lacks_puzzle = |it: &&Option<(usize, Fields)>| {
            it.as_ref().is_some_and(|(_, fields)| bare.lacks_first_puzzle(&fields.values))
        };
        let record_count = held.iter().rev().take_while(lacks_puzzle).count();
        let (above, records) = held.split_at(held.len() - record_count);
        let header = above.last().and_then(Option::as_ref).map(|(_, fields)| fields);
        let columns = Columns::of_record(fields, holder, header);
        let mut due =
            records.iter().flatten().map(|(line, it)| missing(*line, it, &columns)).collect_vec();
        if mem::take(&mut self.has_overflowed) && above.is_empty() && !due.is_empty() {
            due = vec![Found::error(due[0].line, Cause::TooManyMissing)];
        }
        self.columns = Some(columns);
        due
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

/// Whether a puzzle in `field` has words beside it, as in a sentence or a line of a program.
fn has_words(field: &str) -> bool {
    let words = || field.split_whitespace();
    !field.contains('\n')
        && !field.starts_with(['{', '['])
        && words().any(|word| word.len() >= FEWEST_CELLS)
        && words().any(|word| !word.contains(char::is_numeric))
}

fn is_sentence(line: &Line) -> bool {
    line.text().contains(", ") && !line.text().contains(['"', ';', '\t', '|'])
}

/// The words of `line`, between spaces or colons, and which of them is its puzzle.
fn loose_fields<'a>(line: &'a Line) -> Option<(Cow<'a, Fields>, usize)> {
    [Delimiter::Space, Delimiter::Colon].into_iter().find_map(|delimiter| {
        let fields = line.fields_by(delimiter).filter(|fields| fields.values.len() > 1)?;
        let runs = fields.values.iter().positions(|word| run::is_run(word) || run::is_part(word));
        let is_full = |&at: &usize| !fields.values[at].contains(|c| !matches!(c, '1'..='9'));
        let holder = runs.min_by_key(is_full)?;
        Some((fields, holder))
    })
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

/// The puzzles in all of `fields`, and which field has the first.
fn read_fields(
    line: usize,
    fields: &Fields,
    names: &[String],
    context: &Context,
) -> Option<(usize, Vec<Found>)> {
    let inner = fields.values.iter().map(|field| read_field(line, field, context));
    if !names.is_empty() {
        let members =
            names.iter().zip(inner).map(|(name, found)| Member { name, found, is_nested: false });
        return record::with_names(members.collect());
    }
    let mut holder = None;
    let all = inner.enumerate().flat_map(|(at, found)| {
        let rank = (!found.iter().any(Found::is_puzzle), at);
        if !found.is_empty() && holder.is_none_or(|best| rank < best) {
            holder = Some(rank);
        }
        found
    });
    let mut found = record::without_names(within_limit(all));
    if matches!(fields.delimiter, Delimiter::Cells | Delimiter::Bar) {
        // A page may have a link to the puzzle beside it.
        found.dedup();
    }
    Some((holder?.1, found))
}

fn read_field(line: usize, field: &str, context: &Context) -> Vec<Found> {
    if field.len() >= FEWEST_CELLS {
        context.read_text(line, field)
    } else if run::is_rounded(field) {
        vec![Found::error(line, Cause::Rounded(field.to_owned()))]
    } else if run::is_part(field) || field.len() == 16 && field.contains("..") {
        vec![run::found(line, field)]
    } else {
        Vec::new()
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
