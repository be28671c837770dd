//! Reading and writing puzzles as text.

mod apps;
mod collections;
mod containers;
mod cuts;
mod damage;
mod games;
mod layouts;
mod limits;
mod links;
mod markup;
mod mending;
mod pages;
mod programs;
mod properties;
mod records;
mod refusals;
mod samples;
mod shapes;
mod spoiling;
mod typing;
#[cfg(feature = "workbook")]
mod workbooks;
mod writing;

use itertools::Itertools;
use stepdoku::{Cell, Format, Position};
use stepdoku::{RowEntry, RowProgress, read_all};

const A: &str = "94..2.7....1..4..9..6...12......3.1.1.......8.7.5......87...2..6..9..3....9.8..57";
const B: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const A_SOLVED: &str =
    "948621735231754869756398124564873912193462578872519643487135296625947381319286457";

/// A game of puzzle A, with entries and crossings-out.
fn game() -> Position {
    samples::text("more/cells-and-deleted.txt").parse().unwrap()
}

/// `position` as it reads from a format that marks every candidate.
fn marked(mut position: Position) -> Position {
    let has_room = |cell: Cell| position.grid().get(cell).is_none();
    let is_marked = Cell::all().any(has_room);
    position.show_candidates(is_marked);
    position
}

/// `position` without its notes.
fn unmarked(position: Position) -> Position {
    position.write(Format::Library).parse().unwrap()
}

/// The puzzles of `text` as lines, with the errors in their places.
fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    let results = read_all(text.as_ref()).into_iter();
    results.map(|result| result.map_or_else(|e| e.to_string(), |r| line(&r.position))).collect()
}

/// The puzzles of `text` as lines, with `error` in the place of each error.
fn answers(text: impl AsRef<[u8]>) -> Vec<String> {
    let results = read_all(text.as_ref()).into_iter();
    results.map(|result| result.map_or("error".into(), |record| line(&record.position))).collect()
}

/// The puzzles and errors that come of entering `lines` one at a time.
fn enter<'a>(lines: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut entry = RowEntry::new();
    let mut results = Vec::new();
    for text in lines {
        match entry.push(text) {
            RowProgress::Done(position) => results.push(Ok(position)),
            RowProgress::Bad(error) => results.push(Err(error)),
            _ => {}
        }
    }
    let results = results.into_iter().chain(entry.finish());
    results.map(|result| result.map_or_else(|e| e.to_string(), |p| line(&p))).collect()
}

fn line(position: &Position) -> String {
    position.write(Format::Line)
}

/// `template` with the next cell of `puzzle` for each `@`, and `blank` for an empty one.
fn fill(template: &str, puzzle: &str, blank: &str) -> String {
    let cells = puzzle.chars().map(|cell| cell.to_string().replace('.', blank));
    template
        .split('@')
        .map(String::from)
        .interleave_shortest(cells.take(template.matches('@').count()))
        .collect()
}

/// Nine lines after `row`, in which `№` is the row's number.
fn rows(row: &str, puzzle: &str, blank: &str) -> String {
    let template: String =
        (1..=9).map(|number| row.replace('№', &number.to_string()) + "\n").collect();
    fill(&template, puzzle, blank)
}

/// Nine bare rows.
fn bare(puzzle: &str) -> String {
    rows("@@@@@@@@@", puzzle, ".")
}

/// Nine rows with `rule` between the bands.
fn banded(row: &str, rule: &str, puzzle: &str, blank: &str) -> String {
    let bands = rows(row, puzzle, blank);
    bands
        .lines()
        .chunks(3)
        .into_iter()
        .map(|mut band| band.join("\n") + "\n")
        .join(&format!("{rule}\n"))
}

/// `puzzle` with every cell of one row, counted from 1, as in `cells`.
fn with_row(puzzle: &str, row: usize, cells: &str) -> String {
    [&puzzle[..9 * (row - 1)], cells, &puzzle[9 * row..]].concat()
}
