//! Reading and writing puzzles as text.
//!
//! `text_lines` and `tidy` make plain lines of the bytes. `cutter` offers the lines ahead to each
//! row of the table in `formats`, and the first that knows them takes its whole block. `companions`
//! passes over the solutions among what is found. The formats share what is in `syntax`.
//!
//! [`Reader`] does all this to a stream, and [`RowEntry`] to lines that are typed.

mod companions;
mod cutter;
mod fast_path;
mod formats;
mod outcome;
mod reader;
mod signatures;
mod syntax;
mod text_lines;
mod tidy;
mod typing;
mod write;

pub use formats::{InputFormat, UnknownFormat};
pub use outcome::{ReadError, Record};
pub use reader::{Reader, read_all};
pub use text_lines::TextLines;
pub use typing::{RowEntry, RowProgress, read_row};
pub use write::Format;
