//! Cuts lines into blocks, and has each read by its format once it has ended.

use super::block::{Block, Ending, Line, Wait};
use super::companions::Solutions;
use super::error::{Cause, ReadError};
use super::formats::{self, InputFormat};
use super::record::{Found, Outcome};
use super::syntax::token::is_cell;
use super::text::tidy::tidy;

/// JSON in a string in a CSV field is as deep as texts go.
const DEEPEST_TEXT: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Cutter {
    chosen: Option<InputFormat>,
    /// How many texts this one is inside.
    depth: usize,
    /// The lines of blocks that have not ended.
    ahead: Vec<Line>,
    /// How many of them there were when a format last had to wait.
    waited_at: usize,
    header: Option<String>,
    solutions: Solutions,
    has_emitted: bool,
}

impl Cutter {
    pub fn new(chosen: InputFormat) -> Self {
        Self { chosen: Some(chosen), ..Self::default() }
    }

    /// Takes a line. So that a long block is not scanned again for each, some that have ended may
    /// be left for [`Cutter::catch_up`].
    pub fn push(&mut self, number: usize, text: &str, emit: &mut dyn FnMut(Outcome)) {
        let mut text = tidy(text);
        // Where files of bare rows are joined without line ends, a last row runs into a first.
        let is_bare = |text: &str, cells| text.len() == cells && text.chars().all(is_cell);
        let is_ninth = || {
            self.ahead
                .last_chunk::<8>()
                .is_some_and(|rows| rows.iter().all(|row| is_bare(&row.text, 9)))
        };
        if let Some(joined) = text.as_mut().filter(|text| is_bare(text, 18) && is_ninth()) {
            self.ahead.push(Line::new(number, joined.drain(..9).collect()));
        }
        self.ahead.extend(text.map(|text| Line::new(number, text)));
        if self.ahead.len() >= 2 * self.waited_at {
            self.catch_up(emit);
        }
    }

    /// Ends a grid, as a title would.
    pub fn stop(&mut self, number: usize) {
        self.ahead.push(Line::stop(number));
    }

    /// Reads the blocks that have ended.
    pub fn catch_up(&mut self, emit: &mut dyn FnMut(Outcome)) {
        if self.ahead.len() > self.waited_at {
            self.cut(false, &mut |found| emit(found.outcome));
        }
    }

    /// Ends the open blocks too, and says whether the last was whole.
    pub fn finish(&mut self, emit: &mut dyn FnMut(Outcome)) -> bool {
        self.cut(true, &mut |found| emit(found.outcome))
    }

    /// Ends the open blocks with a line that cannot be taken.
    pub fn refuse(&mut self, error: ReadError, emit: &mut dyn FnMut(Outcome)) {
        self.finish(emit);
        self.has_emitted = true;
        emit(Err(error));
    }

    /// Why neither a puzzle nor an error has been emitted, if so.
    pub fn why_nothing(&self) -> Option<Cause> {
        let cause =
            if self.solutions.has_passed_one { Cause::OnlySolution } else { Cause::NoPuzzle };
        (!self.has_emitted).then_some(cause)
    }

    /// Whether a plain line may pass this by. The first may not, as it sets a table's pattern.
    #[inline]
    pub const fn is_between_puzzles(&self) -> bool {
        self.has_emitted && self.ahead.is_empty() && !self.solutions.is_expecting_one()
    }

    /// The first line of the open block.
    pub fn open_line(&self) -> Option<&Line> {
        self.ahead.first()
    }

    pub fn header(&self) -> Option<&str> {
        self.header.as_deref()
    }

    fn cut(&mut self, is_last: bool, emit: &mut dyn FnMut(Found)) -> bool {
        let (mut start, mut is_whole, depth) = (0, false, self.depth);
        let read_inner = &|text: &str, number| read_inner(text, number, depth + 1);
        while start < self.ahead.len() {
            let lines = &self.ahead[start..];
            let ahead = Block { lines, is_last, header: self.header.as_deref(), read_inner };
            match formats::read(&ahead, self.chosen) {
                Err(Wait) => break,
                Ok(None) => {
                    self.solutions.note_title(&lines[0].text);
                    start += 1;
                }
                Ok(Some((extent, found))) => {
                    let found = self.solutions.sift(&lines[0].text, found);
                    self.has_emitted |= !found.is_empty();
                    found.into_iter().for_each(&mut *emit);
                    if extent.ending == Ending::Header {
                        self.header = Some(lines[0].text.clone());
                    }
                    is_whole = extent.is_whole();
                    start += extent.lines;
                }
            }
        }
        self.ahead.drain(..start);
        self.waited_at = self.ahead.len();
        is_whole
    }
}

fn read_inner(text: &str, number: usize, depth: usize) -> Vec<Found> {
    let mut found = Vec::new();
    if depth <= DEEPEST_TEXT {
        let mut cutter = Cutter { depth, ..Cutter::default() };
        cutter.ahead.extend(text.lines().filter_map(tidy).map(|text| Line::new(number, text)));
        cutter.cut(true, &mut |one| found.push(one));
    }
    found
}
