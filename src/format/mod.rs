//! Reading and writing puzzles as text.
//!
//! Reading goes in stages, none of which knows a format by name:
//!
//! | from | to | by |
//! | --- | --- | --- |
//! | bytes | lines | `decoder`, `lines` |
//! | a line | parts: puzzles, rows, gaps, names | `tidy`, `scan`, then `fields`, `split` or `list` |
//! | parts | grids | `assembler`, `rows`, `margins` |
//! | grids | puzzles, without their solutions | `sieve` |
//!
//! [`Reader`] runs them all on a stream, and [`RowEntry`] all but the first on typed lines.

mod assembler;
mod decoder;
mod error;
mod fields;
mod items;
mod library;
mod lines;
mod list;
mod margins;
mod part;
mod plain;
mod printable;
mod reader;
mod record;
mod row;
mod row_entry;
mod rows;
mod scan;
mod sieve;
mod split;
mod table;
mod tall;
mod text_lines;
mod tidy;
mod token;
mod wrapped;
mod write;

pub use error::ReadError;
pub use printable::printable;
pub use reader::{Reader, read_all};
pub use record::Record;
pub use row_entry::{RowEntry, RowProgress};
pub use text_lines::TextLines;
pub use write::{Format, UnknownFormat};
