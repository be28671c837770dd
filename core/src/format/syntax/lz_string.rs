//! Unpacks the base 64 form of lz-string.
//!
//! The crates for it cannot stop at a limit, and a few kilobytes can unpack to gigabytes.

use std::ops::Range;
use std::str::Bytes;

use super::link::TOO_LARGE;
use crate::format::error::Cause;
use crate::format::limits::LARGEST_LINK;

/// The first codes announce a narrow character, a wide one and the end.
const FIRST_ENTRY: usize = 3;
/// So many characters may follow the end: padding, and the stop of a sentence.
const LONGEST_TAIL: usize = 8;

/// The text that is packed in `payload`, which is the rest of a `link`.
pub fn unpack(payload: &str, link: &'static str) -> Result<String, Cause> {
    let mut code = payload.split(['&', '#', '?']).next().unwrap_or_default().bytes();
    let text = unpack_start(&mut code, link)?;
    if code.len() > LONGEST_TAIL { Err(Cause::Damaged(link)) } else { Ok(text) }
}

/// Takes from `code` up to the sign that ends its text.
fn unpack_start(code: &mut Bytes, link: &'static str) -> Result<String, Cause> {
    let sextets = code.map_while(sextet);
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));
    let mut read = |width: u32| {
        let number =
            (0..width).try_fold(0, |sum, bit| Some(sum | usize::from(bits.next()?) << bit));
        number.ok_or(Cause::Damaged(link))
    };
    // Each entry of the dictionary is a stretch of the text so far.
    let mut entries: Vec<Range<usize>> = Vec::new();
    let mut text: Vec<u16> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    while text.len() <= LARGEST_LINK {
        let start = text.len();
        // A code is just wide enough for the entry that is about to be made.
        let width = if start == 0 { 2 } else { (FIRST_ENTRY + entries.len()).ilog2() + 1 };
        match read(width)? {
            2 => {
                let text = String::from_utf16_lossy(&text);
                return if text.len() <= LARGEST_LINK { Ok(text) } else { Err(TOO_LARGE) };
            }
            code @ (0 | 1) => {
                text.push(read(8 << code)? as u16);
                entries.push(start..start + 1);
            }
            code => match (entries.get(code - FIRST_ENTRY), &previous) {
                (Some(entry), _) => text.extend_from_within(entry.clone()),
                (None, Some(previous)) if code == FIRST_ENTRY + entries.len() => {
                    text.extend_from_within(previous.clone());
                    text.push(text[previous.start]);
                }
                _ => return Err(Cause::Damaged(link)),
            },
        }
        entries.extend(previous.map(|previous| previous.start..start + 1));
        previous = Some(start..text.len());
    }
    Err(TOO_LARGE)
}

const fn sextet(byte: u8) -> Option<u8> {
    match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        // A `+` in a link may have been taken for a space.
        b'+' | b' ' => Some(62),
        // The form that is made for links has `-` in place of `/`.
        b'/' | b'-' => Some(63),
        _ => None,
    }
}
