//! Files that are not plain text, known by their first bytes.

use super::outcome::Cause;

pub const LONGEST: usize = 5;

const SIGNATURES: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "a zip archive, such as an xlsx, ods or docx file; save it as CSV or text"),
    (b"\xd0\xcf\x11\xe0", "an xls or doc file; save it as CSV or text"),
    (b"{\\rtf", "rich text (RTF); save it as plain text"),
    (b"%PDF-", "a PDF file; copy the puzzle as text, or take a screenshot of it"),
    (b"\x1f\x8b", "a gzip file; unpack it first"),
    (b"GIF8", "a GIF picture, not text"),
    (b"\x89PNG", "a PNG picture, not text"),
    (b"\xff\xd8\xff", "a JPEG picture, not text"),
];

/// What the file is that has this `start`, and what to do about it.
pub fn refusal(start: &[u8]) -> Option<Cause> {
    let kind = match start {
        [0, ..] | [_, 0, ..] => "binary, or UTF-16 without a byte order mark; save it as UTF-8",
        _ => SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature))?.1,
    };
    Some(Cause::Other(format!("this is {kind}")))
}
