//! Cuts a stream into numbered lines of text, wherever its chunks end.

use std::borrow::Cow;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::outcome::{Cause, LONGEST_LINE, ReadError};

pub type TextLine<'a> = Result<&'a [u8], ReadError>;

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

    /// A line as text. One that is not UTF-8 is taken for Windows-1252.
    pub fn text(line: &[u8]) -> Cow<'_, str> {
        let legacy = |_| WINDOWS_1252.decode_without_bom_handling(line).0;
        str::from_utf8(line).map_or_else(legacy, |text| text.trim_start_matches('\u{feff}').into())
    }

    #[inline]
    fn end_line(&mut self, last: &[u8], take: &mut impl FnMut(usize, TextLine)) {
        let mut line = last;
        if !self.unfinished.is_empty() || line.len() > LONGEST_LINE {
            self.keep(last, take);
            line = &self.unfinished;
        }
        self.ended += 1;
        if line.len() <= LONGEST_LINE {
            take(self.ended, Ok(line));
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

/// Turns UTF-16 into UTF-8 as it streams by, and lets other bytes through.
#[derive(Debug, Default)]
struct Decoder {
    /// The first two bytes, which tell the encoding.
    start: Vec<u8>,
    utf16: Option<encoding_rs::Decoder>,
}

impl Decoder {
    fn decode<'a>(&mut self, chunk: &'a [u8]) -> Cow<'a, [u8]> {
        let mut bytes = Cow::from(chunk);
        if self.start.len() < 2 {
            bytes = [&self.start, chunk].concat().into();
            self.start = bytes[..bytes.len().min(2)].to_vec();
            // Text starts with a byte-order mark or, nearly always, with ASCII, which has no zero.
            self.utf16 = match self.start[..] {
                [] | [_] => return Cow::default(),
                [0xff, 0xfe] | [1..=0xff, 0] => Some(UTF_16LE.new_decoder()),
                [0xfe, 0xff] | [0, 1..=0xff] => Some(UTF_16BE.new_decoder()),
                _ => None,
            };
        }
        let Some(decoder) = &mut self.utf16 else { return bytes };
        // With room for all, the decoder does not stop early.
        let mut text = String::with_capacity(2 * bytes.len() + 16);
        let _ = decoder.decode_to_string(&bytes, &mut text, false);
        text.into_bytes().into()
    }
}
