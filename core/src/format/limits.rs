//! What keeps the time and the memory of reading in bounds. docs/formats.md lists these for users.

pub const MIB: usize = 1 << 20;

/// In bytes: a line of plain text, or one string of JSON. A line of JSON may be of any length.
pub const LONGEST_LINE: usize = 16 * MIB;
/// In bytes: a document in HTML or XML, or a table of LaTeX or of a forum.
pub const LARGEST_DOCUMENT: usize = 32 * MIB;
/// In bytes, what a packed link may unpack to.
pub const LARGEST_LINK: usize = MIB;
/// How many brackets or tables may be open at once.
pub const DEEPEST: usize = 64;
/// How deeply texts may nest: a sentence, in JSON, in a string, in a field of CSV.
pub const DEEPEST_TEXT: usize = 8;
/// How many puzzles may come of what is held whole: a line, a string, a document or a workbook.
pub const MOST_ANSWERS: usize = 250_000;
/// How many lines and rows a page of HTML may show.
pub const MOST_SHOWN: usize = 1_000_000;
/// So many records without a puzzle wait for the first that has one.
pub const MOST_HELD: usize = 4096;
/// So many fields of a record are read, which is the width of a spreadsheet.
pub const MOST_FIELDS: usize = 1 << 14;

#[cfg(feature = "workbook")]
pub mod workbook {
    /// In bytes, as it is and unpacked.
    pub const LARGEST_FILE: usize = 64 * super::MIB;
    pub const LARGEST_UNPACKED: usize = 128 * super::MIB;
    /// How many cells its sheets may span, each from A1 to its last value.
    pub const MOST_CELLS: usize = 4_000_000;
}
