//! Cuts lines into blocks, and has each read by its format once it has ended.

use super::block::{Block, Ending, Line, Wait};
use super::companions::Solutions;
use super::formats::{self, InputFormat};
use super::record::{Found, Outcome};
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
    pub solutions: Solutions,
}

impl Cutter {
    pub fn new(chosen: Option<InputFormat>) -> Self {
        Self { chosen, ..Self::default() }
    }

    /// Takes a line. So that a long block is not scanned again for each, some that have ended may
    /// be left for [`Cutter::catch_up`].
    pub fn push(&mut self, number: usize, text: &str, emit: &mut dyn FnMut(Outcome)) {
        self.ahead.extend(tidy(text).map(|text| Line::new(number, text)));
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

    /// The first line of the open block.
    #[inline]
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
                    self.solutions.sift(&lines[0].text, found, emit);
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
