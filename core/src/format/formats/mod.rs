//! The formats that are read: one file and one row of [`TABLE`] each.

mod big;
mod coach;
mod columns;
mod csv;
mod deleted;
mod fpuzzles;
mod grid;
pub(super) mod library;
pub(super) mod line;
mod literal;
mod opensudoku;
pub(super) mod page;
mod puzzle_id;
mod puzzlink;
pub(super) mod save;
mod sdk;
mod simple_sudoku;
mod sudokuexchange;
mod sudokupad;
pub(super) mod sudokuwiki;
mod sukaku;
mod vertical;
mod wrapped;

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use thiserror::Error;

use super::companions::is_puzzle;
use super::outcome::{Cause, Found, Kind, Parsed};
use super::syntax::{Ahead, Line, link};
use crate::board::Position;
use crate::printable::printable;

/// Each format with the names that choose it, its own first. Detection tries them in this order.
const TABLE: &[(&[&str], Reads)] = &[
    (&["json"], Reads::Block(literal::read)),
    (&["opensudoku"], Reads::Block(opensudoku::read)),
    (&["sdk"], Reads::Block(sdk::read)),
    (&["library"], Reads::Block(save::read)),
    (&["library"], Reads::Line(library::read)),
    (&["deleted", "line"], Reads::Line(deleted::read)),
    (&["sudokuwiki", "link"], Reads::Word(sudokuwiki::read)),
    (&["coach", "link"], Reads::Word(coach::read)),
    (&["fpuzzles", "sudokupad", "link"], Reads::Word(fpuzzles::read)),
    (&["sudokupad", "link"], Reads::Word(sudokupad::read)),
    (&["sudokuexchange", "sudokupad", "link"], Reads::Word(sudokuexchange::read)),
    (&["puzzlink", "link"], Reads::Word(puzzlink::read)),
    (&["sukaku"], Reads::Word(sukaku::read)),
    (&["csv"], Reads::Block(columns::read)),
    (&["csv"], Reads::Block(csv::read)),
    (&["line"], Reads::Block(wrapped::read)),
    (&["line", "link", "csv", "opensudoku"], Reads::Block(line::read)),
    (&["line", "csv"], Reads::Block(vertical::read)),
    (&["big", "grid", "marks"], Reads::Block(big::read)),
    (&["ss"], Reads::Block(simple_sudoku::read)),
    (&["grid", "rows", "csv", "json", "sdk", "ss"], Reads::Block(grid::read::<false>)),
    (&["marks", "sdx"], Reads::Block(grid::read::<true>)),
    (&["link"], Reads::Line(puzzle_id::read)),
];

/// Each gives nothing for what is another format's.
#[derive(Clone, Copy)]
enum Reads {
    /// A link or a code, wherever it stands in a line.
    Word(fn(&str) -> Option<Parsed>),
    Line(fn(&str) -> Option<Parsed>),
    /// As many of the lines ahead as it takes.
    Block(fn(&mut Ahead) -> Option<Vec<Found>>),
}

/// Takes the next block, unless its first line is no format's.
pub(super) fn read(ahead: &mut Ahead, chosen: Option<InputFormat>) -> Option<Vec<Found>> {
    let Some(InputFormat(name)) = chosen else { return read_as(ahead, &|_| true) };
    let cause = Cause::Other(format!("the puzzle is not in the format '{name}'"));
    let refused = |found: Found| Found::line(found.line, Err(cause.clone()));
    read_as(ahead, &|names| names.contains(&name))
        .or_else(|| Some(read_as(ahead, &|_| true)?.into_iter().map(refused).collect()))
}

fn read_as(ahead: &mut Ahead, is_tried: &dyn Fn(&[&str]) -> bool) -> Option<Vec<Found>> {
    let formats = || TABLE.iter().filter(|(names, _)| is_tried(names)).map(|&(_, reads)| reads);
    // One line may hold the links of several sites, so their formats are tried together.
    let read_word = |word: &str| {
        formats().find_map(|reads| if let Reads::Word(read) = reads { read(word) } else { None })
    };
    let mut in_turn = formats().dedup_by(|a, b| matches!((a, b), (Reads::Word(_), Reads::Word(_))));
    in_turn.find_map(|reads| {
        ahead.attempt(|ahead| match reads {
            // The answer is void, so no other format need be tried.
            _ if ahead.must_wait.get() => Some(Vec::new()),
            Reads::Word(_) => {
                in_line(ahead, |part| link::words(part).flat_map(|word| read_word(&word)).collect())
            }
            Reads::Line(read) => in_line(ahead, |part| Vec::from_iter(read(part))),
            Reads::Block(read) => read(ahead),
        })
    })
}

/// What `read` finds in the next line, with the other puzzles that share it.
fn in_line(ahead: &mut Ahead, read: impl Fn(&str) -> Vec<Parsed>) -> Option<Vec<Found>> {
    let &Line { number, ref text, .. } =
        ahead.next().filter(|line| link::has_long_word(&line.text))?;
    let parts = link::parts(text).map(|part| (part, read(part))).collect_vec();
    parts.iter().find(|(_, own)| !own.is_empty())?;
    // A game may come with its plain cells, which say less.
    let games = parts.iter().flat_map(|(_, own)| own.iter().flatten());
    let known: HashSet<_> = games.flat_map(|game| [game.givens(), game.grid()]).collect();
    let repeats =
        |other: &Position| known.contains(other.grid()) && *other == (*other.grid()).into();
    let is_other = |found: &Found| match &found.parsed {
        Ok(other) => is_puzzle(other.grid()) && !repeats(other),
        Err(_) => found.kind != Kind::Doubtful,
    };
    let found = parts.iter().flat_map(|(part, own)| match own[..] {
        [] => (ahead.read_inner)(part, number).into_iter().filter(is_other).collect_vec(),
        _ => own.iter().map(|parsed| Found::line(number, parsed.clone())).collect(),
    });
    let is_marked_up = link::is_marked_up(text);
    Some(found.dedup_by(|one, next| is_marked_up && one == next).collect())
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
