//! Turns UTF-16 into UTF-8 as it streams by, and lets other bytes through.

use std::borrow::Cow;

use encoding_rs::{UTF_16BE, UTF_16LE};

#[derive(Debug, Default)]
pub struct Decoder {
    /// The first two bytes, which tell the encoding.
    start: Vec<u8>,
    utf16: Option<encoding_rs::Decoder>,
}

impl Decoder {
    pub fn decode<'a>(&mut self, chunk: &'a [u8]) -> Cow<'a, [u8]> {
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
