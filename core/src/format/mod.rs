//! Reading and writing puzzles as text.
//!
//! Bytes become lines in `text_lines`, and plain lines in `html`, `latex` and `tidy`. The `cutter`
//! offers the lines ahead to each of the `formats`, and the first that knows them takes its whole
//! block. Three stages then see to it that each puzzle gets just one answer: `leftovers` reports
//! cells that no format took, `companions` passes over solutions, and `table` holds records to
//! their pattern. The formats share what is in `syntax`.
//!
//! [`Reader`] does all this to a stream, and [`RowEntry`] to lines that are typed.

/// A pattern that is compiled once. Matching is slow, so a cheap test comes first on a busy path.
macro_rules! regex {
    ($pattern:literal) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("a valid pattern"));
        &*REGEX
    }};
}

mod companions;
mod cutter;
mod fast_path;
mod formats;
mod html;
mod latex;
mod leftovers;
mod outcome;
mod reader;
mod signatures;
mod syntax;
mod table;
mod text_lines;
mod tidy;
mod typing;
mod write;

pub use formats::save::bare_save;
pub use formats::{InputFormat, UnknownFormat};
pub use outcome::{ReadError, Record};
pub use reader::{Reader, read_all};
pub use typing::{RowEntry, RowProgress, read_row};
pub use write::Format;
