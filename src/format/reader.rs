//! Puzzles from a stream of bytes.

use std::str::FromStr;

use super::assembler::Assembler;
use super::decoder::{self, Decoder};
use super::error::{Cause, ReadError};
use super::lines::{Lines, TooLong};
use super::part::Pace;
use super::plain;
use super::record::{Outcome, Record};
use crate::board::{Grid, Position};

/// Reads any number of puzzles, in any shapes, from chunks that may be cut anywhere.
///
/// Each puzzle is emitted as soon as it is certain, and each broken one gives an error in its
/// place.
#[derive(Clone, Debug)]
pub struct Reader {
    decoder: Decoder,
    lines: Lines,
    assembler: Assembler,
    has_emitted: bool,
}

impl Reader {
    /// A reader at the start of its input.
    pub fn new() -> Self {
        Self {
            decoder: Decoder::default(),
            lines: Lines::default(),
            assembler: Assembler::new(Pace::Stream),
            has_emitted: false,
        }
    }

    /// Takes the next chunk, and emits the puzzles that it completes.
    pub fn feed(&mut self, bytes: &[u8], emit: &mut impl FnMut(Result<Record, ReadError>)) {
        let Self { decoder, lines, assembler, has_emitted } = self;
        let emit = &mut noting(has_emitted, emit);
        lines.feed(&decoder.decode(bytes), &mut |number, line| take(assembler, number, line, emit));
    }

    /// Ends the input, and emits what was waiting. An input with no puzzle at all is an error.
    pub fn finish(self, emit: &mut impl FnMut(Result<Record, ReadError>)) {
        let Self { lines, mut assembler, mut has_emitted, .. } = self;
        {
            let emit = &mut noting(&mut has_emitted, emit);
            lines.finish(&mut |number, line| take(&mut assembler, number, line, emit));
            assembler.finish(emit);
        }
        if !has_emitted {
            emit(Err(assembler.why_nothing().into()));
        }
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

fn noting<T>(has_emitted: &mut bool, emit: &mut impl FnMut(T)) -> impl FnMut(T) {
    move |result| {
        *has_emitted = true;
        emit(result);
    }
}

#[inline]
fn take(
    assembler: &mut Assembler,
    number: usize,
    line: Result<&[u8], TooLong>,
    emit: &mut impl FnMut(Outcome),
) {
    let Ok(line) = line else {
        assembler.finish(emit);
        return emit(Err(Cause::LongLine.at(number)));
    };
    if assembler.is_between_puzzles()
        && let Some(givens) = plain::read(line)
    {
        emit(Ok(Record { position: Position::new(givens), line: number }));
    } else {
        assembler.push(number, &decoder::text(line), emit);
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
