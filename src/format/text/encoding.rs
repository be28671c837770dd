//! Turns UTF-16 into UTF-8 as it streams by, and lets other bytes through.

use std::borrow::Cow;
use std::mem;

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Text starts with a byte-order mark or, nearly always, with ASCII, which has no zero byte.
    const fn starting_with(first: [u8; 2]) -> Self {
        match first {
            [0xff, 0xfe] | [1..=0xff, 0] => Self::Utf16(u16::from_le_bytes),
            [0xfe, 0xff] | [0, 1..=0xff] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Bytes,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Decoder {
    /// Not known before the second byte.
    encoding: Option<Encoding>,
    /// What the last chunk left undecided.
    held: Vec<u8>,
}

impl Decoder {
    pub fn decode<'a>(&mut self, chunk: &'a [u8]) -> Cow<'a, [u8]> {
        let bytes = if self.held.is_empty() {
            Cow::Borrowed(chunk)
        } else {
            Cow::Owned([&mem::take(&mut self.held), chunk].concat())
        };
        let first = bytes.first_chunk().copied();
        self.encoding = self.encoding.or(first.map(Encoding::starting_with));
        match self.encoding {
            Some(Encoding::Bytes) => bytes,
            Some(Encoding::Utf16(unit)) => Cow::Owned(self.transcode(&bytes, unit).into_bytes()),
            None => {
                self.held = bytes.into_owned();
                Cow::default()
            }
        }
    }

    fn transcode(&mut self, bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
        let mut units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        // The first half of a surrogate pair waits for its second.
        units.pop_if(|last| matches!(last, 0xd800..0xdc00));
        self.held = bytes[2 * units.len()..].to_vec();
        String::from_utf16_lossy(&units)
    }
}

/// A line as text. One that is not UTF-8 is taken for Windows-1252.
pub fn text(line: &[u8]) -> Cow<'_, str> {
    // It differs from Latin-1 in more, but only these can be part of a puzzle.
    let character = |&byte: &u8| match byte {
        0x85 => '…',
        0x91 | 0x92 => '’',
        0x93 | 0x94 => '”',
        0x95 => '•',
        0x96 | 0x97 => '–',
        _ => char::from(byte),
    };
    str::from_utf8(line).map_or_else(|_| line.iter().map(character).collect(), Cow::from)
}
