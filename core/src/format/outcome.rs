//! What reading gives: a puzzle, or why a text is none.

use thiserror::Error;

use crate::board::{Cell, Grid, Position};
use crate::words::counted;

/// A puzzle that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// All that the text says of it.
    pub position: Position,
    /// The line that it starts on, counting from 1.
    pub line: usize,
    /// Its own id, from a table or from JSON. It is the input's text, and may hold any character.
    pub id: Option<Box<str>>,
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
    pub id: Option<Box<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// In one piece, like each puzzle of a collection.
    Line,
    /// Laid out, as a puzzle and its solution are on a page.
    Grid,
    /// Laid out, and whole only if no more rows follow.
    Provisional,
    /// Called a puzzle.
    Puzzle,
    /// Broken, and perhaps never meant as a puzzle.
    Doubtful,
    /// Called a game in progress.
    State,
    /// Called notes or candidates.
    Notes,
    /// Called a solution.
    Solution,
}

impl Found {
    pub const fn of(kind: Kind, line: usize, parsed: Parsed) -> Self {
        Self { line, parsed, kind, id: None }
    }

    pub const fn line(line: usize, parsed: Parsed) -> Self {
        Self::of(Kind::Line, line, parsed)
    }

    pub fn digits(&self) -> Option<&Grid> {
        self.parsed.as_ref().ok().map(Position::grid)
    }

    pub fn outcome(self) -> Outcome {
        let Self { line, parsed, id, .. } = self;
        parsed.map(|position| Record { position, line, id }).map_err(|cause| cause.at(line))
    }
}

/// In bytes, a word or a quoted string. A line may be of any length.
pub(super) const LONGEST_WORD: usize = 16 << 20;
/// In brackets, with no space or comma outside quotation marks to end a piece of the line at.
pub(super) const MOST_VALUES: usize = 300_000;
/// So many lines wait for the first record with a puzzle, which shows whether they are records too.
pub(super) const MOST_HELD: usize = 4096;
/// In bytes, what a packed link may unpack to.
pub(super) const LARGEST_UNPACKED: usize = 1 << 20;
/// How many brackets may be open at once.
pub(super) const DEEPEST: usize = 64;

/// A text that cannot be read as a puzzle.
///
/// It prints its place and cause, and never repeats a control character of the input.
///
/// ```
/// let error = "94..2.7..\n..1..4.9".parse::<stepdoku::Grid>().unwrap_err();
/// assert_eq!(error.to_string(), "line 2: row 2 has 8 cells, not 9");
/// assert_eq!(error.line(), Some(2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    line: Option<usize>,
    cause: Cause,
}

impl ReadError {
    /// The line of the fault, counting from 1, unless the fault is in the text as a whole.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

/// Each text in a cause has been made [`printable`](crate::printable::printable).
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(super) enum Cause {
    #[error("no puzzle found: a puzzle is 81 cells on a line, or nine rows of nine")]
    NoPuzzle,
    #[error("no puzzle found, only a grid that is labelled as a solution")]
    OnlySolution,
    #[error("the puzzle is missing from this record")]
    MissingPuzzle,
    #[error("a long run of records lacks its puzzles, and they are too many to answer one by one")]
    TooManyMissing,
    #[error("there are {0} puzzles where one is expected")]
    Several(usize),
    #[error("the line has a word or a string that is longer than {} MiB", LONGEST_WORD >> 20)]
    LongWord,
    #[error("the text from here on holds the cells of a grid, in a layout that is not read")]
    UnknownLayout,
    #[error("the puzzle has {}, not 81", counted(*.0, "cell"))]
    CellCount(usize),
    #[error("the grid has {}, not 9", counted(*.0, "row"))]
    RowCount(usize),
    #[error("the list breaks off after {}", counted(*.0, "cell"))]
    BreaksOff(usize),
    #[error("row {row} has {}, not 9", counted(*.cells, "cell"))]
    RowLength { row: usize, cells: usize },
    #[error("the bars in row {0} do not stand after every third cell")]
    UnevenBoxes(usize),
    #[error("{0} is '{1}', which is neither a digit nor a blank")]
    OddCell(Cell, String),
    #[error("the grid has 8 rows under a header, unless that header is its first row")]
    UnsureHeader,
    #[error("this line may be a title or a row, and the grid has 8 rows that are certain, not 9")]
    UnsureRow,
    #[error(
        "these grids run into each other, and their rows do not come out in nines; \
         put an empty line between them, or two if they have one between bands"
    )]
    UnsureCut,
    #[error("the grid may start with this row or with a later one, so its place is not certain")]
    UnsureTop,
    #[error("the table has empty cells on both sides of the grid, so its place is not certain")]
    UnsureMargins,
    #[error(
        "a spreadsheet such as Excel has rounded the puzzle to the number {0}, and its cells are \
         lost; format the column as text before the puzzle goes in, or use dots for blanks"
    )]
    Rounded(String),
    #[error("the puzzle's size is {0} by {0}, and only 9 by 9 is read")]
    Size(usize),
    #[error("the puzzle has extra rules ({0}), and only plain Sudoku is read")]
    Variant(String),
    #[error("the {0} is damaged or cut short")]
    Damaged(&'static str),
    #[error("the link unpacks to more than {} MiB", LARGEST_UNPACKED >> 20)]
    TooLarge,
    #[error("the brackets nest more than {DEEPEST} deep")]
    TooDeep,
    #[error("the brackets hold more than {MOST_VALUES} values in one piece")]
    TooManyValues,
    /// A cause that only one place gives, and so words for itself.
    #[error("{0}")]
    Other(String),
}

impl Cause {
    pub(super) const fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}
