//! A puzzle from lines that a person types or pastes one at a time.

use super::assembler::{Assembler, Pace, Record};
use super::error::{Cause, ReadError};
use super::lines::LONGEST_LINE;
use super::part::Content;
use crate::board::Position;

/// What a line did to a [`RowEntry`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "one is made for each typed line")]
pub enum RowProgress {
    /// Nothing was begun, and the line is no part of a puzzle.
    NotPuzzle,
    /// The line goes with a puzzle but holds no cells: a frame, a header, a comment.
    Skipped,
    /// A row or some other part was taken.
    More,
    /// The puzzle is whole.
    Done(Position),
    /// The line is refused, and the rows before it stay.
    Bad(ReadError),
}

/// Puts a puzzle together line by line, and refuses a bad row at once so that it can be typed again.
#[derive(Clone, Debug)]
pub struct RowEntry {
    assembler: Assembler,
}

impl RowEntry {
    /// An entry with nothing begun.
    pub fn new() -> Self {
        Self { assembler: Assembler::new(Pace::Typing) }
    }

    /// Takes a line, which should keep its spaces and tabs: they may be blanks.
    pub fn push(&mut self, line: &str) -> RowProgress {
        if line.len() > LONGEST_LINE {
            return RowProgress::Bad(Cause::LongLine.into());
        }
        let before = self.assembler.clone();
        let mut results = Vec::new();
        let content = self.assembler.push(1, line, &mut |result| results.push(result));
        results.extend(self.assembler.fault().map(Err));

        let progress = match (content, outcome(results)) {
            (Content::Text, _) if before.rows() > 0 => {
                RowProgress::Bad(Cause::NotARow(line.trim().to_owned()).into())
            }
            (_, Some(Ok(position))) => RowProgress::Done(position),
            (_, Some(Err(error))) => RowProgress::Bad(error),
            (Content::Text, None) => RowProgress::NotPuzzle,
            (Content::Cells, None) if !self.is_idle() => RowProgress::More,
            (_, None) => RowProgress::Skipped,
        };
        if matches!(progress, RowProgress::Bad(_)) {
            self.assembler.go_back_to(before);
        }
        progress
    }

    /// How many rows have been taken.
    pub fn rows(&self) -> usize {
        self.assembler.rows()
    }

    /// How many cells there are so far, while a one-line puzzle seems to go on in the next line.
    pub fn wrapped_cells(&self) -> Option<usize> {
        self.assembler.wrapped_cells()
    }

    /// Takes the last row back, or the part of one. False if there was nothing to take.
    pub fn undo(&mut self) -> bool {
        let has_begun = !self.is_idle();
        self.assembler.undo();
        has_begun
    }

    /// Whether nothing is begun.
    pub fn is_idle(&self) -> bool {
        !self.assembler.has_cells()
    }

    /// Ends the input: what was begun is now a puzzle or an error. The entry starts afresh.
    pub fn finish(&mut self) -> Option<Result<Position, ReadError>> {
        let mut results = Vec::new();
        self.assembler.finish(&mut |result| results.push(result));
        *self = Self::new();
        outcome(results)
    }
}

impl Default for RowEntry {
    fn default() -> Self {
        Self::new()
    }
}

/// What the results of one line come to. The last counts, since a new puzzle replaces a begun one.
fn outcome(mut results: Vec<Result<Record, ReadError>>) -> Option<Result<Position, ReadError>> {
    let puzzles = results.iter().flatten().count();
    let last = if puzzles > 1 { Err(Cause::Several(puzzles).into()) } else { results.pop()? };
    Some(last.map(|record| record.position).map_err(ReadError::without_line))
}
