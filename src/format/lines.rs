//! Cuts a stream into numbered lines, wherever its chunks end.

use std::mem;

/// In bytes. A JSON array of forty thousand puzzles fits on one line.
pub(super) const LONGEST_LINE: usize = 4 << 20;

/// A line past the limit. It is reported at once, and the rest of it is dropped.
pub(super) struct TooLong;

/// A line ends with LF, CR or CRLF.
#[derive(Clone, Debug, Default)]
pub(super) struct Lines {
    ended: usize,
    /// The start of a line whose end is still to come.
    unfinished: Vec<u8>,
    overlong: bool,
    after_cr: bool,
}

impl Lines {
    #[inline]
    pub(super) fn feed(
        &mut self,
        mut bytes: &[u8],
        take: &mut impl FnMut(usize, Result<&[u8], TooLong>),
    ) {
        while let Some((&first, rest)) = bytes.split_first() {
            if mem::take(&mut self.after_cr) && first == b'\n' {
                bytes = rest;
            } else if let Some(end) = memchr::memchr2(b'\n', b'\r', bytes) {
                self.end_line(&bytes[..end], take);
                self.after_cr = bytes[end] == b'\r';
                bytes = &bytes[end + 1..];
            } else {
                return self.keep(bytes, take);
            }
        }
    }

    pub(super) fn finish(mut self, take: &mut impl FnMut(usize, Result<&[u8], TooLong>)) {
        if !self.unfinished.is_empty() {
            self.end_line(&[], take);
        }
    }

    #[inline]
    fn end_line(&mut self, last: &[u8], take: &mut impl FnMut(usize, Result<&[u8], TooLong>)) {
        let mut line = last;
        if !self.unfinished.is_empty() || last.len() > LONGEST_LINE {
            self.keep(last, take);
            line = &self.unfinished;
        }
        self.ended += 1;
        if !mem::take(&mut self.overlong) {
            take(self.ended, Ok(line));
        }
        self.unfinished.clear();
    }

    fn keep(&mut self, part: &[u8], take: &mut impl FnMut(usize, Result<&[u8], TooLong>)) {
        if self.overlong {
            return;
        }
        self.overlong = self.unfinished.len() + part.len() > LONGEST_LINE;
        if self.overlong {
            take(self.ended + 1, Err(TooLong));
        } else {
            self.unfinished.extend_from_slice(part);
        }
    }
}
