//! What reading gives.

use super::error::{Cause, ReadError};
use crate::board::Position;

/// A puzzle that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    /// All that the text says of it.
    pub position: Position,
    /// The line that it starts on, counting from 1.
    pub line: usize,
}

/// A puzzle, or the error in its place.
pub(super) type Outcome = Result<Record, ReadError>;

pub(super) type Emit<'a> = &'a mut dyn FnMut(Outcome);

pub(super) fn outcome(line: usize, result: Result<Position, Cause>) -> Outcome {
    result.map(|position| Record { position, line }).map_err(|cause| cause.at(line))
}
