//! Cuts lines into blocks, and hands on what is in each once it has ended.

use std::cell::Cell;

use itertools::Itertools;

use super::companions::Solutions;
use super::formats::{self, InputFormat};
use super::html::Tables;
use super::leftovers::Leftovers;
use super::outcome::{Cause, Found};
use super::syntax::{Ahead, Context, Line, ReadInner, is_cell};
use super::table::Table;
use super::text_lines::{PIECE, TextLine, TextLines};
use super::tidy::tidy;
use super::{fast_path, latex};

/// Texts nest less deeply than this: a sentence, in JSON, in a string, in a field of CSV.
const DEEPEST_TEXT: usize = 6;
/// So many lines of such a text are kept before it is cut.
const MOST_OPEN: usize = 256;

#[derive(Clone, Debug, Default)]
pub struct Cutter {
    pub chosen: Option<InputFormat>,
    /// The lines of blocks that have not ended.
    pub open: Vec<Line>,
    pub solutions: Solutions,
    pub table: Table,
    html: Tables,
    context: Context,
    leftovers: Leftovers,
    /// How many texts this one is inside.
    depth: usize,
}

impl Cutter {
    pub fn push(&mut self, number: usize, text: &str) {
        self.html.push(number, text, &mut |number, text| add(&mut self.open, number, text));
    }

    /// Whether no earlier line bears on the next, unless as a record of a table.
    #[inline]
    pub fn is_between_blocks(&self) -> bool {
        self.open.is_empty()
            && self.solutions.announced == 0
            && self.context.lists.is_none()
            && self.leftovers.is_empty()
            && !self.html.is_in_row()
    }

    /// What is in all the lines that are left.
    pub fn finish(&mut self, last_line: usize) -> Vec<Found> {
        self.html.finish(last_line, &mut |number, text| add(&mut self.open, number, text));
        self.cut(true).0
    }

    /// What is in the blocks that have ended, as all have if `is_last`, and whether the last
    /// of them is whole.
    pub fn cut(&mut self, is_last: bool) -> (Vec<Found>, bool) {
        let depth = self.depth + 1;
        let read_inner = &|text: &str, number| read_inner(text, number, depth);
        let mut open = std::mem::take(&mut self.open);
        let (mut lines, must_wait) = (&open[..], &Cell::new(false));
        let (mut all, mut is_whole) = (Vec::new(), self.table.holds_an_answer());
        while let Some(first) = lines.first() {
            let is_record = !self.context.is_in_list() && self.table.has_record(first);
            let offered = if is_record { &lines[..1] } else { lines };
            let (is_last, context) = (is_last || is_record, self.context.clone());
            let mut ahead =
                Ahead { lines: offered, is_last, must_wait, is_short: false, context, read_inner };
            let found = formats::read(&mut ahead, self.chosen);
            if must_wait.get() {
                break;
            }
            let block;
            (block, lines) = lines.split_at((offered.len() - ahead.lines.len()).max(1));
            match found {
                Some(found) => {
                    is_whole = !ahead.is_short && !self.html.is_in_row();
                    self.context.follow(ahead.context);
                    all.extend(self.take(block, found, read_inner));
                }
                None => all.extend(self.leave(first, read_inner)),
            }
        }
        open.drain(..open.len() - lines.len());
        self.open = open;
        if is_last {
            all.extend(self.table.release(true));
            all.extend(self.leftovers.end());
        }
        (all, is_whole)
    }

    /// The answers that are due, now that a format has `found` this in `block`.
    fn take(&mut self, block: &[Line], found: Vec<Found>, read_inner: ReadInner) -> Vec<Found> {
        let first = &block[0];
        let mut due = Vec::from_iter(self.leftovers.end());
        let found = self.solutions.sift(&first.text, found);
        due.extend(match block {
            _ if self.context.lists.is_some() && !self.table.has_record(first) => {
                [self.table.end(), found].concat()
            }
            [record] => self.table.sift(record, found, read_inner),
            // A quoted field may span lines.
            _ if first.text.matches('"').count() % 2 == 1 => {
                let record =
                    Line::new(first.number, block.iter().map(|line| &line.text).join("\n"));
                self.table.sift(&record, found, read_inner)
            }
            _ => [self.table.end(), found].concat(),
        });
        due
    }

    /// The answers that are due, now that no format has taken `line`.
    fn leave(&mut self, line: &Line, read_inner: ReadInner) -> Vec<Found> {
        self.solutions.note_title(&line.text);
        let due = self.table.sift(line, Vec::new(), read_inner);
        match if due.is_empty() { self.leftovers.push(line) } else { self.leftovers.end() } {
            Some(error) => [self.table.end(), vec![error], due].concat(),
            None => due,
        }
    }
}

/// Adds the plain lines that `text` comes to.
fn add(open: &mut Vec<Line>, number: usize, text: &str) {
    if let Some(rows) = latex::rows(text) {
        return open
            .extend(rows.iter().filter_map(|row| tidy(row)).map(|row| Line::new(number, row)));
    }
    let Some(mut text) = tidy(text) else { return };
    // Where files of bare rows are joined without line ends, a last row runs into a first.
    let is_bare = |text: &str, cells| text.len() == cells && text.chars().all(is_cell);
    let rows = open.last_chunk::<8>().filter(|_| is_bare(&text, 18));
    if rows.is_some_and(|rows| rows.iter().all(|row| is_bare(&row.text, 9))) {
        open.push(Line::new(number, text.drain(..9).collect()));
    }
    open.push(Line::new(number, text));
}

fn read_inner(text: &str, number: usize, depth: usize) -> Vec<Found> {
    if depth > DEEPEST_TEXT {
        return vec![Found::line(number, Err(Cause::UnknownLayout))];
    } else if let Some(givens) = fast_path::bare(text.as_bytes()) {
        return vec![Found::line(number, Ok(givens.into()))];
    }
    let (mut inner, mut found) = (Cutter { depth, ..Cutter::default() }, Vec::new());
    let mut waited_at = 0;
    let take = &mut |_, line: TextLine| {
        // The text is one word of a line, and so none of its own is too long.
        let line = line.unwrap_or_default();
        inner.push(number, line);
        if inner.open.len() > 2 * waited_at + MOST_OPEN || line.len() >= PIECE {
            found.extend(inner.cut(false).0);
            waited_at = inner.open.len();
        }
    };
    TextLines::default().feed(text.as_bytes(), true, take);
    found.extend(inner.finish(number));
    found
}
