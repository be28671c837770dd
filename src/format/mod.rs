//! Reading and writing puzzles as text.
//!
//! Reading goes in stages, none of which knows the format by name:
//!
//! ```text
//! bytes --decoder, lines--> lines --tidy, scan--> parts --assembler--> puzzles
//! ```
//!
//! A part is a whole puzzle, a row, or a hint of what belongs together. [`Reader`] runs all the
//! stages on a stream; [`RowEntry`] runs the last two on lines as they are typed.

mod assembler;
mod decoder;
mod error;
mod fields;
mod layout;
mod library;
mod lines;
mod list;
mod part;
mod plain;
mod printable;
mod reader;
mod row;
mod row_entry;
mod rows;
mod scan;
mod split;
mod tidy;
mod token;
mod wrapped;
mod write;

pub use assembler::Record;
pub use error::ReadError;
pub(crate) use layout::{marks_grid, marks_label, small_grid};
pub use printable::printable;
pub use reader::{Reader, read_all};
pub use row_entry::{RowEntry, RowProgress};
pub use write::{Format, UnknownFormat};
