//! Cuts a stream into numbered lines, wherever its chunks end.

use super::encoding::{self, Decoder};
use crate::format::error::{Cause, LONGEST_LINE, ReadError};

/// A line's bytes. One past the limit is reported at once, and the rest of it is dropped.
pub type RawLine<'a> = Result<&'a [u8], Cause>;

/// Cuts a stream into lines, with the same encodings, line ends and limit as a
/// [`Reader`](crate::Reader).
#[derive(Debug, Default)]
pub struct TextLines {
    decoder: Decoder,
    ended: usize,
    /// The start of a line whose end is still to come, up to just past the limit.
    unfinished: Vec<u8>,
    after_cr: bool,
}

impl TextLines {
    /// The lines that the next chunk completes.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Result<String, ReadError>> {
        let mut whole = Vec::new();
        self.feed_raw(bytes, &mut |number, line| whole.push(text(number, line)));
        whole
    }

    /// The last line, if it had no end.
    pub fn finish(mut self) -> Option<Result<String, ReadError>> {
        let mut last = None;
        self.finish_raw(&mut |number, line| last = Some(text(number, line)));
        last
    }

    /// A line ends with LF, CR or CRLF.
    #[inline]
    pub(crate) fn feed_raw(&mut self, chunk: &[u8], take: &mut impl FnMut(usize, RawLine)) {
        let (bytes, mut start) = (self.decoder.decode(chunk), 0);
        for end in memchr::memchr2_iter(b'\n', b'\r', &bytes) {
            if !self.after_cr || bytes[start..=end] != *b"\n" || self.is_within_line() {
                self.end_line(&bytes[start..end], take);
            }
            (self.after_cr, start) = (bytes[end] == b'\r', end + 1);
        }
        self.keep(&bytes[start..], take);
    }

    pub(crate) fn finish_raw(&mut self, take: &mut impl FnMut(usize, RawLine)) {
        if self.is_within_line() {
            self.end_line(&[], take);
        }
    }

    pub(crate) const fn is_within_line(&self) -> bool {
        !self.unfinished.is_empty()
    }

    #[inline]
    fn end_line(&mut self, last: &[u8], take: &mut impl FnMut(usize, RawLine)) {
        let mut line = last;
        if self.is_within_line() || line.len() > LONGEST_LINE {
            self.keep(last, take);
            line = &self.unfinished;
        }
        self.ended += 1;
        if line.len() <= LONGEST_LINE {
            take(self.ended, Ok(line));
        }
        self.unfinished.clear();
    }

    fn keep(&mut self, part: &[u8], take: &mut impl FnMut(usize, RawLine)) {
        let room = LONGEST_LINE + 1 - self.unfinished.len();
        self.unfinished.extend_from_slice(&part[..room.min(part.len())]);
        if (1..=part.len()).contains(&room) {
            take(self.ended + 1, Err(Cause::LongLine));
        }
    }
}

fn text(number: usize, line: RawLine) -> Result<String, ReadError> {
    let line = line.map_err(|cause| cause.at(number))?;
    Ok(encoding::text(line).trim_start_matches('\u{feff}').to_owned())
}
