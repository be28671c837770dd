//! A block: the lines that one format reads as a whole.

use super::error::Cause;
use super::found::{Found, Kind};
use super::limits::DEEPEST_TEXT;
use super::syntax::{Fields, Line, run};

/// Gives the block that `line` is the first line of, if there is one. That block is then offered
/// the same line.
pub type Start = fn(&Line) -> Option<Box<dyn Block>>;

pub trait Block: Send + Sync {
    /// Is offered each line in turn, until it ends.
    fn take(&mut self, line: &Line, output: &mut Output) -> Taken;

    /// How it would stand if no more lines came.
    fn state(&self) -> State;

    /// Gives what it has not given yet. It is called once, when the block or the input ends.
    fn finish(&mut self, output: &mut Output);

    /// Whether it takes a very long line piece by piece.
    fn takes_pieces(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taken {
    Yes,
    /// The block ends with this line.
    Last,
    /// The block has ended before this line.
    No,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It may be answered if piped input pauses here.
    Whole,
    /// It lacks rows or cells.
    Short,
    /// It lacks its closing bracket, quote or tag.
    Unclosed,
}

pub struct Output<'a> {
    pub context: &'a Context,
    pub found: Vec<Found>,
    /// What the block hands on when it ends, to be read next.
    pub parts: Vec<Part>,
}

/// What a container holds, with the number of its line.
#[derive(Clone, Debug)]
pub enum Part {
    Text(usize, String),
    /// A piece of a long line, but not its last.
    Piece(usize, String),
    Fields(usize, Fields),
    /// What the container has read by itself.
    Found(Box<Found>),
    /// The edge of a table, which no grid crosses.
    Edge,
}

impl Part {
    /// `text`, which is `line` or the end of it.
    pub fn of(line: &Line, text: &str) -> Self {
        if line.goes_on {
            Self::Piece(line.number, text.to_owned())
        } else {
            Self::Text(line.number, text.to_owned())
        }
    }

    /// All of `line`, as text or as fields.
    pub fn whole(line: &Line) -> Self {
        match line.fields().filter(|_| line.is_fields()) {
            Some(fields) => Self::Fields(line.number, fields.clone()),
            None => Self::of(line, line.raw),
        }
    }

    pub fn error(line: usize, cause: Cause) -> Self {
        Self::Found(Box::new(Found::error(line, cause)))
    }
}

/// What the user has chosen, and the way to read a text that is inside another.
#[derive(Clone, Debug)]
pub struct Context {
    /// The column or the key that holds the puzzles.
    pub field: Option<String>,
    /// Several digits in a cell are its candidates, even where other cells are blank.
    pub expects_marks: bool,
    /// How many texts this one is inside.
    pub depth: usize,
    /// This is `text::read_inner`. As a pointer, it keeps the blocks from depending on their caller.
    pub read: fn(Self, &mut dyn Iterator<Item = Part>) -> Vec<Found>,
}

impl Context {
    /// Reads the `parts` of a container that starts on this `line`, as a text of their own.
    pub fn read_parts(&self, line: usize, mut parts: impl Iterator<Item = Part>) -> Vec<Found> {
        if self.depth == DEEPEST_TEXT {
            return vec![Found::error(line, Cause::UnknownLayout)];
        }
        (self.read)(Self { depth: self.depth + 1, ..self.clone() }, &mut parts)
    }

    /// Reads a string or a field that stands on this `line`. It may hold any format.
    pub fn read_text(&self, line: usize, text: &str) -> Vec<Found> {
        if let Some(givens) = run::bare(text.as_bytes()) {
            return vec![Found::new(Kind::Line, line, Ok(givens.into())).in_format(run::NAMES)];
        }
        let lines = text.lines().flat_map(|text| text.split('\r'));
        let parts = lines.map(|text| Part::Text(line, text.to_owned()));
        let inner = Self { field: None, ..*self };
        let mut found = inner.read_parts(line, parts);
        // Prose may quote a row or two.
        found.retain(|found| {
            let is_row = matches!(found.parsed, Err(Cause::RowCount(_) | Cause::RowLength { .. }));
            !is_row || found.kind != Kind::Doubtful
        });
        found
    }
}
