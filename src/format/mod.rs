//! Reading and writing puzzles as text.
//!
//! `text_lines` and `tidy` make plain lines of the bytes. `cutter` offers the lines `ahead` to each
//! row of the table in `formats`, and the first that knows them takes its whole block. `companions`
//! passes over the solutions among what is found. The formats share what is in `syntax`.
//!
//! [`Reader`] does all this to a stream, and [`RowEntry`] to lines that are typed.

mod ahead;
mod companions;
mod cutter;
mod encoding;
mod error;
mod fast_path;
mod formats;
mod one_row;
mod reader;
mod record;
mod signatures;
mod syntax;
mod text_lines;
mod tidy;
mod typing;
mod write;

pub use error::ReadError;
pub use formats::{InputFormat, UnknownFormat};
pub use one_row::read_row;
pub use reader::{Reader, read_all};
pub use record::Record;
pub use text_lines::TextLines;
pub use typing::{RowEntry, RowProgress};
pub use write::Format;
