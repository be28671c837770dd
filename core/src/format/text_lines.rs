//! Cuts a stream of bytes into numbered lines of text, wherever its chunks end.
//!
//! A very long line comes in pieces with the same number, so that it takes no more memory than a
//! short one, and a caller can stop in the middle of it.

use std::{fmt, mem};

use encoding_rs::{Decoder, UTF_8};

use super::outcome::{Cause, LONGEST_WORD, ReadError};

/// In bytes. A piece ends at the first break between words after this.
pub const PIECE: usize = 1 << 16;
/// So much of a line must follow a piece, so that a last solution is not left by itself.
const SHORTEST_REST: usize = 1 << 10;

pub type TextLine<'a> = Result<&'a str, ReadError>;

pub struct TextLines {
    decoder: Decoder,
    decoded: String,
    ended: usize,
    after_cr: bool,
    unfinished: Unfinished,
}

/// A line whose end is still to come.
#[derive(Default)]
struct Unfinished {
    text: String,
    /// How much of the text has been searched for the end of a piece.
    searched: usize,
    /// The quotation mark that is open there.
    quote: Option<u8>,
    is_refused: bool,
}

impl TextLines {
    /// Hands on each line that `chunk` ends with LF, CR or CRLF, and its number.
    #[inline]
    pub fn feed(&mut self, chunk: &[u8], is_last: bool, take: &mut impl FnMut(usize, TextLine)) {
        let mut text = mem::take(&mut self.decoded);
        text.clear();
        // With room for the worst case, the decoder takes the whole chunk.
        text.reserve(3 * chunk.len() + 16);
        let _ = self.decoder.decode_to_string(chunk, &mut text, is_last);
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()) {
            let is_cr = text.as_bytes()[end] == b'\r';
            if is_cr || !self.after_cr || end > start || self.is_in_line() {
                self.end_line(&text[start..end], take);
            }
            (self.after_cr, start) = (is_cr, end + 1);
        }
        self.unfinished.add(&text[start..], self.ended + 1, take);
        if is_last && self.is_in_line() {
            self.end_line("", take);
        }
        self.decoded = text;
    }

    /// How many lines have ended.
    pub const fn count(&self) -> usize {
        self.ended
    }

    pub const fn is_in_line(&self) -> bool {
        !self.unfinished.text.is_empty() || self.unfinished.is_refused
    }

    #[inline]
    fn end_line(&mut self, last: &str, take: &mut impl FnMut(usize, TextLine)) {
        self.ended += 1;
        if !self.is_in_line() && last.len() < PIECE {
            return take(self.ended, Ok(last));
        }
        let mut line = mem::take(&mut self.unfinished);
        line.add(last, self.ended, take);
        if !line.is_refused {
            take(self.ended, Ok(&line.text));
        }
    }
}

impl Unfinished {
    /// Adds to the line with this `number`, and hands on the pieces that are now whole.
    fn add(&mut self, more: &str, number: usize, take: &mut dyn FnMut(usize, TextLine)) {
        if self.is_refused {
            return;
        }
        self.text.push_str(more);
        let mut start = 0;
        while self.text.len() > PIECE && self.searched + SHORTEST_REST < self.text.len() {
            if self.searched - start > LONGEST_WORD {
                *self = Self { is_refused: true, ..Self::default() };
                return take(number, Err(Cause::LongWord.at(number)));
            } else if self.passes_a_break() && self.searched - start >= PIECE {
                take(number, Ok(&self.text[start..self.searched]));
                start = self.searched;
            }
        }
        self.text.drain(..start);
        self.searched -= start;
    }

    /// Searches on by a character, and says whether a piece may end after it.
    fn passes_a_break(&mut self) -> bool {
        let (before, rest) = self.text.as_bytes().split_at(self.searched);
        self.searched += 1;
        match (self.quote, rest[0]) {
            (Some(_), b'\\') => self.searched += 1,
            (Some(quote), byte) if byte == quote => self.quote = None,
            // After a letter it is an apostrophe.
            (None, quote @ (b'"' | b'\''))
                if !before.last().is_some_and(u8::is_ascii_alphanumeric) =>
            {
                self.quote = Some(quote);
            }
            // A key stays with its value.
            (None, byte) => return b" \t,;)]}>".contains(&byte) && !b":=".contains(&rest[1]),
            (Some(_), _) => {}
        }
        false
    }
}

/// UTF-8, or UTF-16 after its byte order mark.
impl Default for TextLines {
    fn default() -> Self {
        let (decoded, unfinished) = Default::default();
        Self { decoder: UTF_8.new_decoder(), decoded, ended: 0, after_cr: false, unfinished }
    }
}

impl fmt::Debug for TextLines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextLines").field("ended", &self.ended).finish_non_exhaustive()
    }
}
