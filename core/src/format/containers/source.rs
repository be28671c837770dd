//! The text of a container that is parsed only when it has all come.

use std::ops::Range;

use crate::format::block::Part;
use crate::format::error::Cause;
use crate::format::found::Found;
use crate::format::limits::LARGEST_DOCUMENT;
use crate::format::syntax::Line;

#[derive(Default)]
pub struct Source {
    pub text: String,
    /// Where each line starts in the text, and its number.
    starts: Vec<(usize, usize)>,
    is_refused: bool,
}

impl Source {
    /// Adds `line`. The first time that this passes the limit, it gives the error.
    pub fn add(&mut self, line: &Line) -> Option<Found> {
        if self.is_refused {
            return None;
        } else if self.text.len() + line.raw.len() > LARGEST_DOCUMENT {
            let cause = Cause::TooLarge { what: "the document has", most: LARGEST_DOCUMENT };
            let error = Found::error(self.line_at(0), cause);
            *self = Self { is_refused: true, ..Self::default() };
            return Some(error);
        }
        // Empty lines hold nothing to give the place of.
        if !line.raw.is_empty() {
            self.starts.push((self.text.len(), line.number));
        }
        self.text.push_str(line.raw);
        self.text.push('\n');
        None
    }

    /// Where the line after the one with the byte at `offset` starts.
    pub fn next_line(&self, offset: usize) -> usize {
        let end = memchr::memchr(b'\n', &self.text.as_bytes()[offset..]);
        end.map_or(self.text.len(), |end| offset + end + 1)
    }

    /// The text at `place`, which is no part of the document, as lines.
    pub fn lines(&self, place: Range<usize>) -> impl Iterator<Item = Part> {
        let mut start = place.start;
        self.text[place].split_inclusive('\n').map(move |line| {
            let number = self.line_at(start);
            start += line.len();
            Part::Text(number, line.trim_end_matches('\n').to_owned())
        })
    }

    /// The number of the line that has the byte at `offset`.
    pub fn line_at(&self, offset: usize) -> usize {
        let later = self.starts.partition_point(|&(start, _)| start <= offset);
        self.starts.get(later.saturating_sub(1)).map_or(0, |&(_, number)| number)
    }
}
