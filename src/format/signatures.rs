//! Files that are not plain text, known by their first bytes.

use super::outcome::Cause;

/// Bytes past ASCII are given as they read in Windows-1252.
const SIGNATURES: [(&str, &str); 8] = [
    ("PK\x03\x04", "a zip archive, such as an xlsx, ods or docx file; save it as CSV or text"),
    ("ÐÏ\x11à", "an xls or doc file; save it as CSV or text"),
    ("{\\rtf", "rich text (RTF); save it as plain text"),
    ("%PDF-", "a PDF file; copy the puzzle as text, or take a screenshot of it"),
    ("\x1f‹", "a gzip file; unpack it first"),
    ("GIF8", "a GIF picture, not text"),
    ("‰PNG", "a PNG picture, not text"),
    ("ÿØÿ", "a JPEG picture, not text"),
];

/// What the file is whose line `number` is `line`, and what to do about it.
pub fn refusal(number: usize, line: &str) -> Option<Cause> {
    let (_, kind) = SIGNATURES.iter().find(|(start, _)| number == 1 && line.starts_with(start))?;
    Some(Cause::Other(format!("this is {kind}")))
}
