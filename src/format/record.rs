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

/// A grid in a block, which may yet prove to be only a solution.
#[derive(Clone, Debug)]
pub(super) struct Found {
    pub outcome: Outcome,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// In one piece, like each puzzle of a collection.
    Line,
    /// Laid out, as a puzzle and its solution are on a page.
    Grid,
    /// Called a solution.
    Solution,
}

impl Found {
    pub fn line(line: usize, parsed: Parsed) -> Self {
        let outcome = parsed.map(|position| Record { position, line });
        Self { outcome: outcome.map_err(|cause| cause.at(line)), kind: Kind::Line }
    }

    pub fn grid(line: usize, read: Result<Position, ReadError>) -> Self {
        Self { outcome: read.map(|position| Record { position, line }), kind: Kind::Grid }
    }

    pub fn digits(&self) -> Option<&Grid> {
        self.outcome.as_ref().ok().map(|record| record.position.grid())
    }
}
