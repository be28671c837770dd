//! What a format is given to look at, and what it answers.

use std::sync::OnceLock;

use super::record::Found;
use super::syntax::shape::Shape;

/// A tidied line. Comments are not among them.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    pub text: String,
    shape: OnceLock<Shape>,
}

impl Line {
    pub const fn new(number: usize, text: String) -> Self {
        Self { number, text, shape: OnceLock::new() }
    }

    /// An empty line that ends a grid, as a title would.
    pub fn stop(number: usize) -> Self {
        Self { number, text: String::new(), shape: Shape::Other.into() }
    }

    pub fn shape(&self) -> &Shape {
        self.shape.get_or_init(|| Shape::of(&self.text))
    }

    /// Whether it holds nothing but a frame.
    pub fn is_filler(&self) -> bool {
        self.text.is_empty() || matches!(self.shape(), Shape::Gap | Shape::Rule)
    }
}

/// For a detector, the lines ahead; for a parser, just those of its block. There is at least one.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub lines: &'a [Line],
    /// No more lines will come.
    pub is_last: bool,
    /// The last line that was [`Ending::Header`].
    pub header: Option<&'a str>,
    /// Reads a string or a field, on the given line, as a text of its own in any format.
    pub read_inner: &'a dyn Fn(&str, usize) -> Vec<Found>,
}

/// The answer depends on a line that has not come yet.
pub struct Wait;

impl<'a> Block<'a> {
    pub const fn first(&self) -> &'a Line {
        &self.lines[0]
    }

    /// The line at `index`, unless the input ends before it. A detector that looks ahead only
    /// through this gives the same answer however the input arrives.
    pub fn line(&self, index: usize) -> Result<Option<&'a Line>, Wait> {
        let line = self.lines.get(index);
        if line.is_some() || self.is_last { Ok(line) } else { Err(Wait) }
    }

    /// The next line from `index` on that is no filler, unless it is far off, and its index.
    pub fn next_content(&self, index: usize) -> Result<Option<(usize, &'a Line)>, Wait> {
        self.next_where(index, |line| !line.is_filler())
    }

    /// The same for the next line that passes `test`.
    pub fn next_where(
        &self,
        index: usize,
        test: impl Fn(&Line) -> bool,
    ) -> Result<Option<(usize, &'a Line)>, Wait> {
        const MOST_FILLER: usize = 16;
        for index in index..index + MOST_FILLER {
            if let Some(line) = self.line(index)?.filter(|line| test(line)) {
                return Ok(Some((index, line)));
            }
        }
        Ok(None)
    }

    pub fn from(&self, index: usize) -> Self {
        Self { lines: &self.lines[index..], ..*self }
    }

    pub fn cut_at(&self, length: usize) -> Self {
        Self { lines: &self.lines[..length], is_last: true, ..*self }
    }
}

/// A detector's answer: how far its block runs, if the lines ahead begin one.
pub type Detection = Result<Option<Extent>, Wait>;

#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub lines: usize,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Nothing is lacking, so a silence may end the block.
    Whole,
    Short,
    /// It is one line, which sets the pattern for later blocks.
    Header,
}

impl Extent {
    pub const fn of(lines: usize, is_whole: bool) -> Self {
        Self { lines, ending: if is_whole { Ending::Whole } else { Ending::Short } }
    }

    pub fn is_whole(self) -> bool {
        self.ending != Ending::Short
    }
}
