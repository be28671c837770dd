//! What reading gives.

use super::error::{Cause, ReadError};
use crate::board::{Grid, Position};

/// A puzzle that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    /// All that the text says of it.
    pub position: Position,
    /// The line that it starts on, counting from 1.
    pub line: usize,
}

/// A puzzle, or the cause of its fault.
pub(super) type Parsed = Result<Position, Cause>;

/// A puzzle, or the error in its place.
pub(super) type Outcome = Result<Record, ReadError>;

/// A grid in a block, which may yet prove to be no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Found {
    /// Where the grid starts, or where its fault is.
    pub line: usize,
    pub parsed: Parsed,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// In one piece, like each puzzle of a collection.
    Line,
    /// Laid out, as a puzzle and its solution are on a page.
    Grid,
    /// Broken, and perhaps never meant as a puzzle.
    Doubtful,
    /// Called a game in progress.
    State,
    /// Called a solution.
    Solution,
}

impl Found {
    pub const fn line(line: usize, parsed: Parsed) -> Self {
        Self { line, parsed, kind: Kind::Line }
    }

    pub fn digits(&self) -> Option<&Grid> {
        self.parsed.as_ref().ok().map(Position::grid)
    }

    pub fn outcome(self) -> Outcome {
        let Self { line, parsed, .. } = self;
        parsed.map(|position| Record { position, line }).map_err(|cause| cause.at(line))
    }
}
