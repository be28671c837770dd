//! What a person types or pastes a line at a time: a puzzle, or one row by itself.

use std::{array, mem};

use super::block::State;
use super::error::{Cause, ReadError};
use super::found::Found;
use super::syntax::{Line, SHORTEST_SLIP, Token, split, token};
use super::text::Text;
use crate::board::{Cell, Digit, Position};
use crate::printable::printable;
use crate::words::counted;

/// So many empty lines are a wider gap than any inside a grid, and so set the next one apart.
const WIDE_GAP: usize = 8;
/// So many lines are kept although their puzzles are done, as a game or a solution may follow.
const MOST_KEPT: usize = 100;
/// No layout takes more lines for one puzzle.
const MOST_LINES: usize = 2000;

/// What a line did to a [`RowEntry`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "one is made for each typed line")]
#[doc(hidden)]
pub enum RowProgress {
    /// Nothing was begun, and the line is no part of a puzzle.
    NotPuzzle,
    /// The line goes with a puzzle but holds no cells: a frame, a header, a comment.
    Skipped,
    /// A row or some other part was taken.
    More,
    /// The puzzle is whole.
    Done(Position),
    /// The line is refused. The rows before it stay, unless the error names one of them.
    Bad(ReadError),
}

/// Puts a puzzle together line by line, and refuses a bad row at once so that it can be typed
/// again.
///
/// After each line it asks what a [`Reader`](crate::Reader) would say if the input ended there.
/// So some errors mean progress: "the grid has 3 rows" says that three are typed.
#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub struct RowEntry {
    lines: Vec<String>,
    /// The puzzles in the lines up to the last whole one.
    done: Vec<Position>,
    /// How many lines those are.
    done_lines: usize,
    /// For each row that was taken, how many lines came before it, and what was begun with it.
    steps: Vec<(usize, Begun)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Begun {
    Rows(usize),
    Cells(usize),
}

/// What the lines so far come to.
struct Reading {
    found: Vec<Found>,
    /// How the block of the last line stands, unless it has ended.
    state: Option<State>,
    has_header: bool,
}

impl RowEntry {
    /// An entry with nothing begun.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a line, which should keep its spaces and tabs: they may be blanks.
    pub fn push(&mut self, text: &str) -> RowProgress {
        if self.lines.len() > MOST_LINES {
            *self = Self::new();
        }
        self.lines.push(text.to_owned());
        let line = Line::new(self.lines.len(), text);
        let reading = self.read();
        let is_unclosed = reading.state == Some(State::Unclosed);
        match self.latest_new(&reading.found) {
            Some(Found { parsed: Ok(position), .. }) => {
                self.keep(reading.found);
                RowProgress::Done(position)
            }
            _ if is_unclosed => RowProgress::Skipped,
            Some(Found { parsed: Err(cause), line: at, .. }) => match self.begun_by(&cause, at) {
                Some(begun) if reading.state.is_some() => self.go_on(begun, &line),
                // A table's closing tag or a list's bracket may end a grid too soon.
                _ => self.refuse(cause, &line),
            },
            None => match self.fault_as_row(&line) {
                Some(cause) => self.refuse(cause, &line),
                None if self.is_idle() && is_first_row(&line) => self.go_on(Begun::Rows(1), &line),
                None if reading.has_header && line.fields().is_some() => RowProgress::Skipped,
                None if is_scaffolding(&line) => RowProgress::Skipped,
                // A pasted file may have settings, as in `Level=3`, after its puzzle.
                None if self.done_lines > 0 && line.raw.contains('=') => RowProgress::Skipped,
                None => RowProgress::NotPuzzle,
            },
        }
    }

    /// How many rows have been taken.
    pub fn rows(&self) -> usize {
        if let Some(Begun::Rows(rows)) = self.begun() { rows } else { 0 }
    }

    /// How many cells there are so far, while a one-line puzzle seems to go on in the next line.
    pub fn wrapped_cells(&self) -> Option<usize> {
        if let Some(Begun::Cells(cells)) = self.begun() { Some(cells) } else { None }
    }

    /// Takes the last row back, or the part of one. False if there was nothing to take.
    pub fn undo(&mut self) -> bool {
        let Some((lines_before, _)) = self.steps.pop() else { return false };
        self.lines.truncate(lines_before);
        true
    }

    /// Whether nothing is begun.
    pub const fn is_idle(&self) -> bool {
        self.steps.is_empty()
    }

    /// Ends the input: what was begun is a puzzle or an error. The entry starts afresh, and
    /// does not take the next grid for the state or the solution of the last.
    pub fn finish(&mut self) -> Option<Result<Position, ReadError>> {
        let entry = mem::take(self);
        Some(entry.latest_new(&entry.read().found)?.parsed.map_err(ReadError::from))
    }

    fn begun(&self) -> Option<Begun> {
        self.steps.last().map(|&(_, begun)| begun)
    }

    fn read(&self) -> Reading {
        let mut text = Text::new();
        for (line, number) in self.lines.iter().zip(1..) {
            text.push(&Line::new(number, line));
        }
        let state = text.state();
        let has_header = text.has_header();
        text.finish();
        Reading { found: text.found, state, has_header }
    }

    /// What is new in `found`. The last grid counts, since a new puzzle replaces a begun one.
    fn latest_new(&self, found: &[Found]) -> Option<Found> {
        let mut done = self.done.iter();
        let mut new = Vec::new();
        for found in found {
            let is_new = match &found.parsed {
                // A game replaces the puzzle that it is a game of, and so is new in its place.
                Ok(position) => done.next() != Some(position),
                Err(_) => found.line > self.done_lines,
            };
            new.extend(is_new.then_some(found));
        }
        let last = *new.last()?;
        match new.iter().filter(|found| found.parsed.is_ok()).count() {
            0 | 1 => Some(last.clone()),
            puzzles => Some(Found::error(last.line, Cause::Several(puzzles))),
        }
    }

    /// Notes that the last of `found` is a whole puzzle, and lets old lines go.
    fn keep(&mut self, mut found: Vec<Found>) {
        let is_new_block = found.last().is_some_and(|last| last.line > self.done_lines);

        if is_new_block && self.lines.len() > MOST_KEPT {
            self.lines.drain(..self.done_lines);
            found = self.read().found;
        }
        self.done = found.into_iter().flat_map(|found| found.parsed).collect();
        self.lines.resize(self.lines.len() + WIDE_GAP, String::new());
        self.done_lines = self.lines.len();
        self.steps.clear();
    }

    /// What is begun, if more lines could mend `cause`, which is on this `line`.
    fn begun_by(&self, cause: &Cause, line: usize) -> Option<Begun> {
        // A first line of any other width is more likely miscounted, and is best refused at once.
        let wraps = |cells: usize| cells.is_multiple_of(9) || cells.is_multiple_of(10);
        match *cause {
            Cause::RowCount(rows @ ..9) => Some(Begun::Rows(rows)),
            Cause::UnsureRow if line < self.lines.len() => Some(Begun::Rows(8)),
            Cause::UnsureHeader => Some(Begun::Rows(8)),
            Cause::CellCount(cells @ ..81) if wraps(cells) || self.wrapped_cells().is_some() => {
                Some(Begun::Cells(cells))
            }
            _ => None,
        }
    }

    fn go_on(&mut self, begun: Begun, line: &Line) -> RowProgress {
        if self.begun() != Some(begun) {
            self.steps.push((self.lines.len() - 1, begun));
            RowProgress::More
        } else if let Some(cause) = self.fault_as_row(line) {
            self.refuse(cause, line)
        } else {
            RowProgress::Skipped
        }
    }

    /// A line that a file could have for a title is a bad row to someone who types it.
    fn fault_as_row(&self, line: &Line) -> Option<Cause> {
        let is_date = regex!("^ *20[0-9]{6} *$").is_match(line.text());
        let row = line.row().filter(|row| !row.is_worded() && !is_date)?;
        let cells = row.tokens.len();
        // A longer row whose cells stand apart may have a label.
        let is_long = cells > 9 && row.is_compact();
        let is_slip = is_long || cells == SHORTEST_SLIP || cells < 9 && self.rows() > 0;
        let may_be_spacer =
            row.stroke().is_some() || row.is_ragged() || cells > 1 && row.is_caption();
        let fault = Cause::RowLength { row: self.rows() + 1, cells };
        (is_slip && !may_be_spacer && !row.counts_columns()).then_some(fault)
    }

    fn refuse(&mut self, mut cause: Cause, line: &Line) -> RowProgress {
        self.lines.pop();
        if self.rows() > 0 && !has_code(line.text()) && matches!(cause, Cause::RowCount(_)) {
            let text = printable(line.text().trim());
            cause = Cause::Other(format!("'{text}' is not a row of nine cells"));
        }
        // Only the second row can show that the first began with a slip, and not with its number.
        if matches!((self.rows(), &cause), (0, _) | (1, Cause::RowLength { row: 1, .. })) {
            *self = Self::new();
        }
        RowProgress::Bad(cause.into())
    }
}

/// Whether `line` is nine cells that a file could have for the numbers of its columns.
fn is_first_row(line: &Line) -> bool {
    line.row().is_some_and(|row| row.tokens.len() == 9 && row.counts_columns() && !row.is_worded())
}

/// Whether `line`, which adds no cells, is of the kind that puzzles come with.
fn is_scaffolding(line: &Line) -> bool {
    let has_fields = line.fields().is_some_and(|fields| fields.values.len() > SHORTEST_SLIP);
    let is_header = line.row().is_some_and(|row| row.tokens.len() > SHORTEST_SLIP);
    has_fields || is_header || line.gap().is_some() || has_code(line.text())
}

fn has_code(line: &str) -> bool {
    regex!(r#"^[ \t]*([<")]|sep=)|[\[\]{}]"#).is_match(line)
}

/// Reads one row of nine cells, with or without a label such as `r8`. With each digit comes
/// whether it is an entry, written `+5`.
#[doc(hidden)]
pub fn read_row(text: &str) -> Result<[Option<(Digit, bool)>; 9], ReadError> {
    let mut tokens = split::row(Line::new(1, text).text()).tokens;
    let count = tokens.len();
    // Among blanks, several digits are a slip. One row by itself is never pencil marks.
    tokens.extend(tokens.iter().any(Token::is_marks).then_some(Token::Empty));
    let words = match token::position(&tokens, false) {
        Ok(row) if count == 9 => {
            let digit = |cell| Some((row.grid().get(cell)?, row.entry(cell).is_some()));
            return Ok(array::from_fn(|column| Cell::all().nth(column).and_then(digit)));
        }
        Err(Cause::OddCell(_, text)) => format!("'{text}' is neither a digit nor a blank"),
        _ => format!("the row has {}, not 9", counted(count, "cell")),
    };
    Err(Cause::Other(words).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_row_is_read_by_itself() {
        let mut expected = [None; 9];
        expected[1] = Digit::new(4).zip(Some(false));
        expected[2] = Digit::new(5).zip(Some(true));
        for text in [
            ".4+5......",
            "r8 .4+5......",
            "R8: 0 4 +5 | 0 0 0 | 0 0 0",
            ",4,+5,,,,,,",
            "o4+5oooooo",
        ] {
            assert_eq!(read_row(text), Ok(expected), "{text}");
        }
        let refusal = |text| read_row(text).unwrap_err().to_string();
        assert_eq!(refusal("r8 .458..6."), "the row has 8 cells, not 9");
        assert_eq!(refusal(".458..6.q"), "'q' is neither a digit nor a blank");
        assert_eq!(refusal(""), "the row has 0 cells, not 9");
    }
}
