//! Puzzles from a stream of bytes.

use std::mem;
use std::str::FromStr;

use super::cutter::Cutter;
use super::formats::InputFormat;
use super::outcome::{Cause, Found, Outcome, ReadError, Record};
use super::text_lines::{PIECE, TextLine, TextLines};
use super::{fast_path, signatures};
use crate::board::{Grid, Position};

/// Reads any number of puzzles, in any formats, from chunks that may be cut anywhere.
///
/// A puzzle is emitted once its block has ended, and a broken one gives an error in its place.
///
/// ```
/// let (mut reader, mut puzzles) = (stepdoku::Reader::new(), Vec::new());
/// let rows = "94..2.7..\n..1..4..9\n..6...12.\n.....3.1.\n1.......8\n\
///             .7.5.....\n.87...2..\n6..9..3..\n..9.8..57\n";
/// reader.feed(rows.as_bytes(), &mut |puzzle| puzzles.push(puzzle));
/// assert!(puzzles.is_empty(), "a tenth row may follow");
/// reader.pause(&mut |puzzle| puzzles.push(puzzle));
/// assert!(matches!(&puzzles[..], [Ok(record)] if record.line == 1));
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    lines: TextLines,
    cutter: Cutter,
    /// How many lines were left open by the last cut.
    waited_at: usize,
    has_emitted: bool,
    /// The first bytes, which show a file that is no text.
    start: Vec<u8>,
    is_binary: bool,
}

impl Reader {
    /// A reader that tells the formats apart by itself.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader that takes for `format` all that can be, and refuses a puzzle in any other.
    pub fn of(format: InputFormat) -> Self {
        let mut reader = Self::new();
        reader.cutter.chosen = Some(format);
        reader
    }

    /// Takes the next chunk, and emits the puzzles of the blocks that it ends.
    pub fn feed(&mut self, bytes: &[u8], emit: &mut dyn FnMut(Result<Record, ReadError>)) {
        if self.start.len() < signatures::LONGEST && !self.is_binary {
            self.start.extend(bytes.iter().take(signatures::LONGEST));
            if let Some(cause) = signatures::refusal(&self.start).filter(|_| !self.has_emitted) {
                (self.is_binary, self.has_emitted) = (true, true);
                emit(Err(cause.into()));
            }
        }
        // A caller may hand over a whole file, of which no second copy is made.
        bytes.chunks(PIECE).for_each(|chunk| self.decode(chunk, false, emit));
        if self.cutter.open.len() > self.waited_at {
            self.cut(false, emit);
        }
    }

    /// Tells that the input has fallen silent. If it ends in a whole puzzle and the end of a line,
    /// that puzzle's block ends and it is emitted. Otherwise nothing happens.
    pub fn pause(&mut self, emit: &mut dyn FnMut(Result<Record, ReadError>)) {
        if !self.lines.is_in_line() && self.cutter.clone().cut(true).1 {
            self.cut(true, emit);
        }
    }

    /// Ends the input, and emits what was waiting. An input with no puzzle at all is an error.
    pub fn finish(mut self, emit: &mut dyn FnMut(Result<Record, ReadError>)) {
        self.decode(&[], true, emit);
        let found = self.cutter.finish(self.lines.count());
        if !self.has_emitted && found.is_empty() {
            let has_solution = self.cutter.solutions.has_passed_one;
            emit(Err(if has_solution { Cause::OnlySolution } else { Cause::NoPuzzle }.into()));
        }
        found.into_iter().map(Found::outcome).for_each(emit);
    }

    fn decode(&mut self, chunk: &[u8], is_last: bool, emit: &mut dyn FnMut(Outcome)) {
        if self.is_binary {
            return;
        }
        let mut lines = mem::take(&mut self.lines);
        lines.feed(chunk, is_last, &mut |number, line| match line {
            Ok(line) if let Some((givens, id)) = fast_path::read(line, &self.cutter) => {
                self.has_emitted = true;
                emit(Ok(Record { position: Position::new(givens), line: number, id }));
            }
            line => self.take(number, line, emit),
        });
        self.lines = lines;
    }

    fn take(&mut self, number: usize, line: TextLine, emit: &mut dyn FnMut(Outcome)) {
        match line {
            Ok(line) => {
                self.cutter.push(number, line);
                // So a long block is not read again for each of its lines.
                if self.cutter.open.len() >= 2 * self.waited_at || line.len() >= PIECE {
                    self.cut(false, emit);
                }
            }
            Err(error) => {
                self.cut(true, emit);
                self.has_emitted = true;
                emit(Err(error));
            }
        }
    }

    fn cut(&mut self, is_last: bool, emit: &mut dyn FnMut(Outcome)) {
        let (found, _) = self.cutter.cut(is_last);
        self.has_emitted |= !found.is_empty();
        self.waited_at = self.cutter.open.len();
        found.into_iter().map(Found::outcome).for_each(emit);
    }
}

/// Every puzzle in `bytes`, or the error in its place. There is always at least one of either.
pub fn read_all(bytes: &[u8]) -> Vec<Result<Record, ReadError>> {
    let mut results = Vec::new();
    let mut emit = |result| results.push(result);
    let mut reader = Reader::new();
    reader.feed(bytes, &mut emit);
    reader.finish(&mut emit);
    results
}

/// Reads the one puzzle in a text of any shape: a line, rows, a table, a list, pencil marks, a
/// link. A text with none, or with several, is an error.
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let records = Result::<Vec<_>, _>::from_iter(read_all(text.as_bytes()))?;
        match &records[..] {
            [record] => Ok(record.position),
            _ => Err(Cause::Several(records.len()).into()),
        }
    }
}

/// Reads a [`Position`], and keeps its givens and entries.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(|position: Position| *position.grid())
    }
}
