//! What a block gives: grids, each of which becomes a [`Record`] or an error.

use super::error::{Cause, ReadError};
use super::limits::MOST_ANSWERS;
use crate::board::{Grid, Position};

/// A puzzle that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// All that the text says of it.
    pub position: Position,
    /// The line that it starts on, or its row in a sheet, counting from 1.
    pub line: usize,
    /// Its own id, from a table or from JSON. It is the input's text, and may hold any character.
    pub id: Option<Box<str>>,
}

/// A puzzle, or the cause of its fault.
pub type Parsed = Result<Position, Cause>;

/// The names by which `--from` accepts a format.
pub type FormatNames = &'static [&'static str];

/// A grid in a block, which may yet prove to be no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Where the grid starts, or where its fault is.
    pub line: usize,
    pub parsed: Parsed,
    pub kind: Kind,
    pub id: Option<Box<str>>,
    pub format: FormatNames,
    /// The outermost container that it was in.
    pub container: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// In one piece, like each puzzle of a collection.
    Line,
    /// Laid out, as a puzzle and its solution are on a page.
    Grid,
    /// Called a puzzle, and so one even if it is full.
    Puzzle,
    /// Called a solution.
    Solution,
    /// Broken, and perhaps never meant as a puzzle, like a hash or a few rows of numbers.
    Doubtful,
}

impl Found {
    pub const fn new(kind: Kind, line: usize, parsed: Parsed) -> Self {
        Self { line, parsed, kind, id: None, format: &[], container: None }
    }

    pub const fn error(line: usize, cause: Cause) -> Self {
        Self::new(Kind::Line, line, Err(cause))
    }

    pub fn in_format(self, format: FormatNames) -> Self {
        Self { format, ..self }
    }

    pub fn digits(&self) -> Option<&Grid> {
        self.parsed.as_ref().ok().map(Position::grid)
    }

    pub fn is_full(&self) -> bool {
        self.digits().is_some_and(Grid::is_full)
    }

    /// Whether it has all the digits of an `earlier` grid, and more.
    pub fn goes_on_from(&self, earlier: Option<&Grid>) -> bool {
        self.digits()
            .zip(earlier)
            .is_some_and(|(own, earlier)| own != earlier && continues(earlier, own))
    }

    /// Whether it is meant as a puzzle, good or broken, and not as what comes with one.
    pub fn is_puzzle(&self) -> bool {
        match (self.kind, &self.parsed) {
            (Kind::Solution | Kind::Doubtful, _) => false,
            (Kind::Puzzle, _) | (_, Err(_)) => true,
            (_, Ok(position)) => is_puzzle(position.grid()) || position.is_marks_only(),
        }
    }

    pub fn outcome(self) -> Result<Record, ReadError> {
        let Self { line, parsed, id, .. } = self;
        match parsed {
            Ok(position) => Ok(Record { position, line, id }),
            Err(cause) => Err(ReadError { line: Some(line), sheet: None, id, cause }),
        }
    }
}

/// Beside a puzzle, a full grid is its solution, and one of ones and zeros marks the givens.
#[inline]
fn is_puzzle(grid: &Grid) -> bool {
    // Without an early exit these compile to vector instructions.
    let least = grid.numbers().iter().fold(9, |least, &number| number.min(least));
    let most = grid.numbers().iter().fold(0, |most, &number| number.max(most));
    least == 0 && most > 1
}

/// Whether `later` is `earlier`, perhaps with more digits in it.
pub fn continues(earlier: &Grid, later: &Grid) -> bool {
    earlier.missing_from(later).is_empty()
}

/// All of `found`, unless they are too many to hold at once: then one error stands for them.
pub fn within_limit(found: impl Iterator<Item = Found>) -> Vec<Found> {
    let all: Vec<_> = found.take(MOST_ANSWERS + 1).collect();
    if all.len() > MOST_ANSWERS {
        return vec![Found::error(all[0].line, Cause::TooManyPuzzles)];
    }
    all
}

/// Adds `more` to `answers`, without a copy of what may be a very long list.
pub fn append(answers: &mut Vec<Found>, more: Vec<Found>) {
    if answers.is_empty() { *answers = more } else { answers.extend(more) }
}
