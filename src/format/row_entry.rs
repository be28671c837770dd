//! A puzzle from lines that a person types or pastes one at a time.

use super::assembler::Assembler;
use super::error::{Cause, ReadError};
use super::lines::LONGEST_LINE;
use super::part::{Content, Pace};
use super::printable;
use super::record::Outcome;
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
    /// The line is refused. The rows before it stay, unless the error names one of them.
    Bad(ReadError),
}

/// Puts a puzzle together line by line, and refuses a bad row at once so that it can be typed
/// again.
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
        let mut outcomes = Vec::new();
        let content = self.assembler.push(1, line, &mut |outcome| outcomes.push(outcome));
        self.assembler.check_rows(&mut |outcome| outcomes.push(outcome));

        let progress = match (content, verdict(outcomes)) {
            (Content::Text, _) if before.rows() > 0 => {
                RowProgress::Bad(Cause::NotARow(printable(line.trim())).into())
            }
            (_, Some(Ok(position))) => RowProgress::Done(position),
            (_, Some(Err(error))) => RowProgress::Bad(error),
            (Content::Text, None) => RowProgress::NotPuzzle,
            (Content::Cells, None) if !self.is_idle() => RowProgress::More,
            (_, None) => RowProgress::Skipped,
        };
        if let RowProgress::Bad(error) = &progress {
            self.assembler.go_back_to(before);
            // Only the second row can show that the first began with a slip, and not its number.
            if self.rows() == 1 && error.is_about_length_of_first_row() {
                self.assembler.undo();
            }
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

    /// Ends the input: what was begun is now a puzzle or an error. The entry starts afresh, and
    /// no longer takes the next grid for the state or the solution of the last.
    pub fn finish(&mut self) -> Option<Result<Position, ReadError>> {
        let mut outcomes = Vec::new();
        self.assembler.finish(&mut |outcome| outcomes.push(outcome));
        *self = Self::new();
        verdict(outcomes)
    }
}

impl Default for RowEntry {
    fn default() -> Self {
        Self::new()
    }
}

/// What one line comes to. The last outcome counts, since a new puzzle replaces a begun one.
fn verdict(mut outcomes: Vec<Outcome>) -> Option<Result<Position, ReadError>> {
    let puzzles = outcomes.iter().flatten().count();
    let last = if puzzles > 1 { Err(Cause::Several(puzzles).into()) } else { outcomes.pop()? };
    Some(last.map(|record| record.position).map_err(ReadError::without_line))
}
