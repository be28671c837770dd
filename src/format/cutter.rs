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

    /// Takes a line, and reads the blocks that it ends. So that a long block is not scanned again
    /// for each line, some may be left for [`Cutter::catch_up`].
    pub fn push(&mut self, number: usize, text: &str) -> Vec<Outcome> {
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
        if self.ahead.len() >= 2 * self.waited_at { self.catch_up() } else { Vec::new() }
    }

    /// Ends a grid, as a title would.
    pub fn stop(&mut self, number: usize) {
        self.ahead.push(Line::stop(number));
    }

    /// Reads the blocks that have ended.
    pub fn catch_up(&mut self) -> Vec<Outcome> {
        if self.ahead.len() > self.waited_at { outcomes(self.cut(false).0) } else { Vec::new() }
    }

    /// Ends the open blocks too.
    pub fn finish(&mut self) -> Vec<Outcome> {
        outcomes(self.cut(true).0)
    }

    /// Ends the open blocks, if the last of them is whole.
    pub fn pause(&mut self) -> Vec<Outcome> {
        let (_, is_whole) = self.clone().cut(true);
        if is_whole { self.finish() } else { Vec::new() }
    }

    /// Ends the open blocks with a line that cannot be taken.
    pub fn refuse(&mut self, error: ReadError) -> Vec<Outcome> {
        self.has_emitted = true;
        [self.finish(), vec![Err(error)]].concat()
    }

    /// Why neither a puzzle nor an error has been emitted, if so.
    pub fn why_nothing(&self) -> Option<Cause> {
        let cause =
            if self.solutions.has_passed_one { Cause::OnlySolution } else { Cause::NoPuzzle };
        (!self.has_emitted).then_some(cause)
    }

    /// Whether a plain line may pass this by. The first with fields may not, wherever it stands, as
    /// it sets a table's pattern.
    #[inline]
    pub fn lets_plain_line_by(&self, line: &[u8]) -> bool {
        let has_fields = || line.len() > 81 && memchr::memchr3(b',', b';', b'\t', line).is_some();
        self.has_emitted
            && (self.header.is_some() || !has_fields())
            && self.ahead.is_empty()
            && !self.solutions.is_expecting_one()
            && self.chosen.is_none_or(InputFormat::reads_plain_lines)
    }

    /// The first line of the open block.
    pub fn open_line(&self) -> Option<&Line> {
        self.ahead.first()
    }

    pub fn header(&self) -> Option<&str> {
        self.header.as_deref()
    }

    /// What is in the blocks that have ended, and whether the last of them was whole.
    fn cut(&mut self, is_last: bool) -> (Vec<Found>, bool) {
        let mut all = Vec::new();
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
                    all.extend(self.solutions.sift(&lines[0].text, found));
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
        self.has_emitted |= !all.is_empty();
        (all, is_whole)
    }
}

fn outcomes(found: Vec<Found>) -> Vec<Outcome> {
    found.into_iter().map(|found| found.outcome).collect()
}

fn read_inner(text: &str, number: usize, depth: usize) -> Vec<Found> {
    if depth > DEEPEST_TEXT {
        return Vec::new();
    }
    let ahead = text.lines().filter_map(tidy).map(|text| Line::new(number, text)).collect();
    Cutter { depth, ahead, ..Cutter::default() }.cut(true).0
}
