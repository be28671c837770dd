//! A record of a table whose puzzle is a grid of several lines in one quoted field, as a
//! spreadsheet saves a cell with line breaks.

use crate::format::companions;
use crate::format::outcome::Found;
use crate::format::syntax::fields::Header;
use crate::format::syntax::{Ahead, FEWEST_CELLS};

/// Enough for a framed grid and its solution.
const MOST_LINES: usize = 48;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let is_open = |text: &str| text.matches('"').count() % 2 == 1;
    let ends_in_row = |text: &str| text.rsplit('"').next().is_some_and(|rest| rest.len() < 81);
    let first = ahead.next().filter(|line| is_open(&line.text) && ends_in_row(&line.text))?;
    let mut record = first.text.clone();
    for _ in 1..MOST_LINES {
        record = record + "\n" + &ahead.next()?.text;
        if !is_open(&record) {
            break;
        }
    }
    let fields = Header::of(&record).fields;
    let long = fields.iter().filter(|field| field.len() >= FEWEST_CELLS);
    let found: Vec<_> = long.map(|field| (ahead.read_inner)(field, first.number)).collect();
    // A stray quote must not make one record of the puzzles that follow it.
    let is_record = fields.iter().any(|field| field.lines().count() >= 9)
        && found.iter().map(Vec::len).max() == Some(1);
    is_record.then(|| companions::of_record(found.into_iter()))
}
