//! The formats that are read: one file and one row of [`TABLE`] each.

mod big;
mod coach;
mod csv;
mod deleted;
mod fpuzzles;
mod grid;
pub(super) mod library;
pub(super) mod line;
mod literal;
mod opensudoku;
mod sdk;
mod simple_sudoku;
mod sudokuexchange;
mod sudokupad;
pub(super) mod sudokuwiki;
mod sukaku;
mod wrapped;

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use thiserror::Error;

use super::block::{Block, Detection, Extent, Wait};
use super::error::Cause;
use super::printable;
use super::record::{Found, Parsed};
use super::syntax::link;

/// Each format with the names that choose it, its own first. Detection tries them in this order.
const TABLE: &[(&[&str], Reads)] = &[
    (&["json"], Reads::Block(literal::detect, literal::read)),
    (&["opensudoku"], Reads::Block(opensudoku::detect, opensudoku::read)),
    (&["sdk"], Reads::Block(sdk::detect, sdk::read)),
    (&["library"], Reads::Line(library::read)),
    (&["deleted", "line"], Reads::Line(deleted::read)),
    (&["sudokuwiki", "link"], Reads::Word(sudokuwiki::read)),
    (&["coach", "link"], Reads::Word(coach::read)),
    (&["fpuzzles", "sudokupad", "link"], Reads::Word(fpuzzles::read)),
    (&["sudokupad", "link"], Reads::Word(sudokupad::read)),
    (&["sudokuexchange", "sudokupad", "link"], Reads::Word(sudokuexchange::read)),
    (&["sukaku"], Reads::Word(sukaku::read)),
    (&["csv"], Reads::Block(csv::detect, csv::read)),
    (&["line"], Reads::Block(wrapped::detect, wrapped::read)),
    (&["line", "link", "csv", "opensudoku"], Reads::Line(line::read)),
    (&["big", "grid", "marks"], Reads::Block(big::detect, big::read)),
    (&["ss"], Reads::Block(simple_sudoku::detect, simple_sudoku::read)),
    (&["grid", "csv", "json", "sdk", "ss"], Reads::Block(grid::detect, grid::read)),
    (&["marks", "sdx"], Reads::Block(grid::detect, grid::read_marks)),
    (&["link"], Reads::Line(line::read_id)),
];

#[derive(Clone, Copy)]
enum Reads {
    /// A link or a code, wherever it stands in a line. It gives nothing for another's.
    Word(fn(&str) -> Option<Parsed>),
    /// The puzzles of one line. It gives none for another's.
    Line(fn(&str) -> Vec<Parsed>),
    /// A detector, and a parser of the lines that it claims.
    Block(fn(&Block) -> Detection, fn(&Block) -> Vec<Found>),
}

/// The block that `ahead` starts with and what is in it, unless its first line is no format's.
pub(super) fn read(
    ahead: &Block,
    chosen: Option<InputFormat>,
) -> Result<Option<(Extent, Vec<Found>)>, Wait> {
    let Some(InputFormat(name)) = chosen else { return read_as(ahead, &|_| true) };
    if let Some(block) = read_as(ahead, &|names| names.contains(&name))? {
        return Ok(Some(block));
    }
    let refused = |found: Found| {
        let line = found.outcome.map_or_else(|error| error.line(), |record| Some(record.line));
        let cause = Cause::Other(format!("the puzzle is not in the format '{name}'"));
        Found::line(line.unwrap_or(ahead.first().number), Err(cause))
    };
    let other = read_as(ahead, &|_| true)?;
    Ok(other.map(|(extent, found)| (extent, found.into_iter().map(refused).collect())))
}

fn read_as(
    ahead: &Block,
    is_tried: &dyn Fn(&[&str]) -> bool,
) -> Result<Option<(Extent, Vec<Found>)>, Wait> {
    let formats = || TABLE.iter().filter(|(names, _)| is_tried(names)).map(|&(_, reads)| reads);
    let line = ahead.first();
    // One line may hold the links of several sites, so their formats are tried together.
    let read_word = |word: &str| {
        formats().find_map(|reads| if let Reads::Word(read) = reads { read(word) } else { None })
    };
    for reads in formats().dedup_by(|a, b| matches!((a, b), (Reads::Word(_), Reads::Word(_)))) {
        let puzzles = match reads {
            Reads::Word(_) => {
                link::words(&line.text).filter_map(|word| read_word(&word)).dedup().collect()
            }
            Reads::Line(read) => read(&line.text),
            Reads::Block(detect, read) => match detect(ahead)? {
                Some(extent) => return Ok(Some((extent, read(&ahead.cut_at(extent.lines))))),
                None => continue,
            },
        };
        if !puzzles.is_empty() {
            let found = puzzles.into_iter().map(|parsed| Found::line(line.number, parsed));
            return Ok(Some((Extent::of(1, true), found.collect())));
        }
    }
    Ok(None)
}

/// A format that a [`Reader`](crate::Reader) can be held to. It prints as its name, and is parsed
/// from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InputFormat(&'static str);

impl InputFormat {
    /// Every format, in the order of the alphabet.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TABLE.iter().flat_map(|(names, _)| names.iter().copied()).sorted().dedup().map(Self)
    }

    /// The name that the format prints as and is parsed from.
    pub const fn name(self) -> &'static str {
        self.0
    }

    pub(super) fn reads_plain_lines(self) -> bool {
        matches!(self.0, "line" | "csv")
    }
}

impl fmt::Display for InputFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

impl FromStr for InputFormat {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        UnknownFormat::find(name, Self::all())
    }
}

/// A name that no [`Format`](crate::Format), or no [`InputFormat`], has.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("'{name}' is not a format; the formats are {known}")]
pub struct UnknownFormat {
    name: String,
    known: String,
}

impl UnknownFormat {
    pub(super) fn find<T: fmt::Display>(
        name: &str,
        mut all: impl Iterator<Item = T> + Clone,
    ) -> Result<T, Self> {
        let named = all.clone().find(|format| format.to_string().eq_ignore_ascii_case(name));
        named.ok_or_else(|| Self { name: printable(name), known: all.join(", ") })
    }
}
