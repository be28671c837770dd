//! Cuts a stream into numbered lines of text, wherever its chunks end.

use encoding_rs::WINDOWS_1252;

use super::encoding::Decoder;
use super::error::{Cause, LONGEST_LINE, ReadError};

pub type TextLine<'a> = Result<&'a str, ReadError>;

/// Cuts a stream into lines, with the same encodings, line ends and limit as a
/// [`Reader`](crate::Reader).
#[derive(Debug, Default)]
pub struct TextLines {
    decoder: Decoder,
    ended: usize,
    /// The start of a line whose end is still to come, up to just past the limit.
    pub(super) unfinished: Vec<u8>,
    after_cr: bool,
}

impl TextLines {
    /// Hands on each line that `chunk` ends with LF, CR or CRLF, and its number. One past the limit
    /// is refused at once, and the rest of it is dropped.
    #[inline]
    pub fn feed(&mut self, chunk: &[u8], take: &mut impl FnMut(usize, TextLine)) {
        let (bytes, mut start) = (self.decoder.decode(chunk), 0);
        for end in memchr::memchr2_iter(b'\n', b'\r', &bytes) {
            if !self.after_cr || bytes[start..=end] != *b"\n" || !self.unfinished.is_empty() {
                self.end_line(&bytes[start..end], take);
            }
            (self.after_cr, start) = (bytes[end] == b'\r', end + 1);
        }
        self.keep(&bytes[start..], take);
    }

    /// Hands on the last line, if it had no end.
    pub fn finish(mut self, take: &mut impl FnMut(usize, TextLine)) {
        if !self.unfinished.is_empty() {
            self.end_line(&[], take);
        }
    }

    #[inline]
    fn end_line(&mut self, last: &[u8], take: &mut impl FnMut(usize, TextLine)) {
        let mut line = last;
        if !self.unfinished.is_empty() || line.len() > LONGEST_LINE {
            self.keep(last, take);
            line = &self.unfinished;
        }
        self.ended += 1;
        match str::from_utf8(line) {
            _ if line.len() > LONGEST_LINE => {}
            Ok(text) => take(self.ended, Ok(text.trim_start_matches('\u{feff}'))),
            Err(_) => take(self.ended, Ok(&WINDOWS_1252.decode_without_bom_handling(line).0)),
        }
        self.unfinished.clear();
    }

    fn keep(&mut self, part: &[u8], take: &mut impl FnMut(usize, TextLine)) {
        let room = LONGEST_LINE + 1 - self.unfinished.len();
        self.unfinished.extend_from_slice(&part[..room.min(part.len())]);
        if (1..=part.len()).contains(&room) {
            take(self.ended + 1, Err(Cause::LongLine.at(self.ended + 1)));
        }
    }
}
