//! Files that are not plain text, known by their first bytes.

use super::outcome::Cause;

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

/// What the file is whose line `number` is `line`, and what to do about it.
pub fn refusal(number: usize, line: &[u8]) -> Option<Cause> {
    let (_, kind) = SIGNATURES.iter().find(|(start, _)| number == 1 && line.starts_with(start))?;
    Some(Cause::Other(format!("this is {kind}")))
}
