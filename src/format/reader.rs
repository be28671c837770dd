//! Puzzles from a stream of bytes.

use std::str::FromStr;

use super::cutter::Cutter;
use super::error::{Cause, ReadError};
use super::fast_path;
use super::formats::InputFormat;
use super::record::{Outcome, Record};
use super::text::lines::{RawLine, TextLines};
use super::text::{binary, encoding};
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
#[derive(Clone, Debug, Default)]
pub struct Reader {
    lines: TextLines,
    puzzles: Puzzles,
}

/// What becomes of the lines.
#[derive(Clone, Debug, Default)]
struct Puzzles {
    cutter: Cutter,

    is_binary: bool,
}

impl Reader {
    /// A reader that tells the formats apart by itself.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader that takes for `format` all that can be, and refuses a puzzle in any other.
    pub fn of(format: InputFormat) -> Self {
        Self {
            puzzles: Puzzles { cutter: Cutter::new(format), is_binary: false },
            ..Self::default()
        }
    }

    /// Takes the next chunk, and emits the puzzles of the blocks that it ends.
    pub fn feed(&mut self, bytes: &[u8], emit: &mut impl FnMut(Result<Record, ReadError>)) {
        self.lines.feed_raw(bytes, &mut |number, line| self.puzzles.take(number, line, emit));
        self.puzzles.cutter.catch_up().into_iter().for_each(emit);
    }

    /// Tells that the input has fallen silent. If it ends in a whole puzzle and the end of a line,
    /// that puzzle's block ends and it is emitted. Otherwise nothing happens.
    pub fn pause(&mut self, emit: &mut impl FnMut(Result<Record, ReadError>)) {
        if !self.lines.is_within_line() {
            self.puzzles.cutter.pause().into_iter().for_each(emit);
        }
    }

    /// Ends the input, and emits what was waiting. An input with no puzzle at all is an error.
    pub fn finish(mut self, emit: &mut impl FnMut(Result<Record, ReadError>)) {
        self.lines.finish_raw(&mut |number, line| self.puzzles.take(number, line, emit));
        self.puzzles.cutter.finish().into_iter().for_each(&mut *emit);
        if let Some(cause) = self.puzzles.cutter.why_nothing() {
            emit(Err(cause.into()));
        }
    }
}

impl Puzzles {
    #[inline]
    fn take(&mut self, number: usize, line: RawLine, emit: &mut impl FnMut(Outcome)) {
        let outcomes = match line {
            _ if self.is_binary => return,
            Ok(line)
                if self.cutter.lets_plain_line_by(line)
                    && let Some(givens) = fast_path::read(line) =>
            {
                return emit(Ok(Record { position: Position::new(givens), line: number }));
            }
            Ok(line)
                if number == 1
                    && let Some(kind) = binary::kind(line) =>
            {
                self.is_binary = true;
                self.cutter.refuse(Cause::Other(format!("this is {kind}")).into())
            }
            Ok(line) => self.cutter.push(number, &encoding::text(line)),
            Err(cause) => self.cutter.refuse(cause.at(number)),
        };
        outcomes.into_iter().for_each(emit);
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
/// link.
/// A text with none, or with several, is an error.
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let records: Vec<Record> =
            read_all(text.as_bytes()).into_iter().collect::<Result<_, _>>()?;
        match records[..] {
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
