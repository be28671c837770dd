//! The links, codes and files of other programs, and stepdoku's own: one file each.
//!
//! A link or a code is a row of [`CODES`], and an object of JSON or XML a row of [`OBJECTS`]. A
//! file of several lines is a [`Block`](super::block::Block), and a row of `STARTS` in `text.rs`.

mod cell_objects;
mod coach;
mod fpuzzles;
mod ksudoku;
pub mod library;
mod libresudoku;
mod opensudoku;
pub mod page;
pub mod puzzle_id;
mod puzzlink;
pub mod save;
pub mod sdk;
mod sepehr;
pub mod simple_sudoku;
pub mod solo;
mod sudokuexchange;
mod sudokupad;
pub mod sudokuwiki;
mod sukaku;

use super::found::{FormatNames, Found, Kind, Parsed};
use super::syntax::Value;

/// Each gives nothing for what is another format's.
type ReadCode = fn(&str) -> Option<Parsed>;
type ReadObject = fn(&Value) -> Option<Parsed>;

const CODES: [(FormatNames, ReadCode); 8] = [
    (&["sudokuwiki", "link"], sudokuwiki::read),
    (&["coach", "link"], coach::read),
    (&["fpuzzles", "sudokupad", "link"], fpuzzles::read),
    (&["sudokupad", "link"], sudokupad::read),
    (&["sudokuexchange", "sudokupad", "link"], sudokuexchange::read),
    (&["puzzlink", "link"], puzzlink::read),
    (&["solo", "link"], solo::read_id),
    (&["sukaku"], sukaku::read),
];

const OBJECTS: [(FormatNames, ReadObject); 7] = [
    (&["json"], page::read),
    (&["fpuzzles"], fpuzzles::of_object),
    (&["sudokupad"], sudokupad::of_object),
    (&["opensudoku"], opensudoku::read),
    (&["ksudoku"], ksudoku::read),
    (&["json"], sepehr::read),
    (&["json"], cell_objects::read),
];

/// The puzzle in `word`, if that is a link or a code.
pub fn read_code(line: usize, word: &str) -> Option<Found> {
    CODES
        .iter()
        .find_map(|(names, read)| Some(Found::new(Kind::Line, line, read(word)?).in_format(names)))
}

/// The puzzles in `value`, if that is what some program saves.
pub fn read_object(value: &Value) -> Option<Vec<Found>> {
    let own = OBJECTS.iter().find_map(|(names, read)| {
        Some(vec![Found::new(Kind::Puzzle, value.line, read(value)?).in_format(names)])
    });
    own.or_else(|| libresudoku::read(value))
}
