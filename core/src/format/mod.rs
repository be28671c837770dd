//! Reading and writing puzzles as text.
//!
//! The reader is strict. **A block is read whole by one format, or refused whole:** no cell is made
//! up, moved or taken from another puzzle, and where the layout leaves a choice there is an error.
//!
//! A *cell* is a digit or a blank (`.`, `0`, `_`, an empty field and so on). A *row* is about nine
//! cells that touch, or stand between spaces, commas, semicolons, tabs or bars. A *record* is an
//! object of JSON, an element of XML or a line of a table. An *answer* is a puzzle, or the error in
//! its place.
//!
//! # What happens to an input
//!
//! ```text
//! bytes -> lines -> a block, chosen by its first line -> a record's text or cells -> Position
//! ```
//!
//! 1. **The first bytes** tell what kind of file it is (`signatures`). A zip must be a `workbook`,
//!    each of whose sheets goes on to step 2 with its cells as fields, like CSV. PDF, RTF, gzip,
//!    pictures and the like are refused by name. Anything else is UTF-8 or UTF-16, and is cut into
//!    `lines`.
//!
//! 2. **Each line goes to the `block` that is open** (`text`), which takes it or ends. No block
//!    looks ahead. When none is open, the first of these that fits says what the line starts:
//!
//!    | the line | it starts | which ends at | read by |
//!    | --- | --- | --- | --- |
//!    | has the fields of the table above it | a record of that table | the line's end | `containers/table` |
//!    | leaves a quoted field open | a record of CSV | the closing quote | `containers/quoted` |
//!    | starts with a tag, or opens a `<table>` | HTML or XML | that element's end | `containers/markup` |
//!    | has `[table]` or `\begin{tabular}` | a forum's or LaTeX's table | the table's end | `containers/forum_table`, `latex` |
//!    | is `[Puzzle]`, `SAVEFILE:...` or `:0000:x:...` | a file of SadMan, Solo or stepdoku | that file's last line | `formats/sdk`, `solo`, `save` |
//!    | opens a list or an object, perhaps after `name =`, and is no single row | JSON; if it is not, a literal of Python, C or the like | the closing bracket | `containers/brackets` |
//!    | names 81 columns | a table with a column for each cell | its last record | `containers/cell_columns` |
//!    | is 17 to 80 cells that touch | a wrapped line | 81 cells | `plain/wrapped` |
//!    | has nine wide cells | the big grid that stepdoku draws, with candidates | its ninth row | `plain/big` |
//!    | is a row | one grid or several | a line that is no row, frame or empty line | `plain/rows` |
//!    | has fields, of which one is a name like `puzzle` | a table, as its header | a puzzle that is no record of it | `containers/table` |
//!    | has 81 cells, a link or a packed code, among any words | its puzzles | the line's end | `plain/one_line`, `formats` |
//!    | is anything else | nothing: it is a title or prose | | |
//!
//!    A line that has a puzzle among other fields also starts a table. If the line above it has as
//!    many fields and all are names, that was its header.
//!
//! 3. **A container is parsed by the library for it,** and gives values, fields or text. A string,
//!    a field or the text of a page starts again at step 2, so it may hold any format. Rows of
//!    single cells are a grid, whichever container they came from.
//!
//! 4. **A record gives one answer** (`record`), and the `names` of its parts tell which grid that
//!    is. A `solution`, a mask of the givens or `notes` beside the `puzzle` are passed over. In
//!    JSON and XML, the digits of a game in progress (`current`, `state`) become the player's
//!    entries. In a table whose header names the puzzles' column, only that is read, unless it
//!    holds a later state of a puzzle beside it. If there are several grids and their names do not
//!    tell, the error lists them, and `--field` chooses. Grids on one line that have no names are
//!    each a puzzle. A record that lacks the puzzle which the header or the other records have is
//!    an error in its place.
//!
//! 5. **Two checks watch all the blocks go by.** A full grid that is headed "Solution", or that
//!    completes an earlier grid, is passed over (`solutions`); any other is a puzzle. But lines of
//!    81 cells without names are a collection, where a full one stands for itself. Lines that no
//!    format took are one error if they hold a grid's worth of cells, as nine like `9/4///2//7//`
//!    do (`leftovers`). An input that has given nothing at all by its end is one error.
//!
//! What is `found` then becomes a [`Record`] or an `error`. With `--from`, so that only one
//! `input_format` is accepted, all of this is the same, and a puzzle in another format is refused.
//!
//! # What happens to damage
//!
//! - A grid with a short row, too few rows, or a cell that is no digit or blank is one error. Grids
//!   that touch are read only if their rows come out in nines; otherwise there is an error for each
//!   nine rows, to the nearest (`plain/rows`).
//! - What starts like JSON, but is neither that nor a literal, is one error. Reading goes on at the
//!   next line that starts a document at the left edge or is no code, so in JSON Lines only one
//!   record is lost. Any other bracket that opens no value, such as that of a program's block or of
//!   a cut `grid = [`, is nothing: its lines are read as plain text (`containers/unclosed`).
//! - Broken XML is one error, and reading goes on after its last tag, or at the left edge after an
//!   empty line. Tags of which none closes, such as `<Easy>`, are titles. HTML is read as far as it
//!   goes, and is an error only where that leaves a grid short or a tag unfinished.
//! - Two things are too long to be refused whole, and are answered as they come: a list of more than
//!   300,000 values, and a run of more than 500 grids with nothing but gaps between them.
//! - A puzzle of another size, or with extra rules, is refused as such. So is what passes `limits`.
//!
//! [`Reader`] does all this to a stream, and [`RowEntry`] to lines that are typed. `syntax` has
//! what several formats share, and `write` the formats that are written.

/// A pattern that is compiled once. Matching is slow, so a cheap test comes first on a busy path.
macro_rules! regex {
    ($pattern:literal) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("a valid pattern"));
        &*REGEX
    }};
}

mod block;
mod containers;
mod error;
mod formats;
mod found;
mod input_format;
mod leftovers;
mod limits;
mod lines;
mod names;
mod plain;
mod reader;
mod record;
mod signatures;
mod solutions;
mod syntax;
mod text;
mod typing;
#[cfg(feature = "workbook")]
mod workbook;
mod write;

pub use error::ReadError;
pub use found::Record;
pub use input_format::{InputFormat, UnknownFormat};
pub use reader::{Reader, bare_save, read_all};
pub use typing::{RowEntry, RowProgress, read_row};
pub use write::Format;
