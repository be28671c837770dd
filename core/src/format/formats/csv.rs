//! A record of CSV whose puzzle is spread out inside one field: cell by cell, or as a grid of
//! several lines, as a spreadsheet saves a cell with line breaks.

use itertools::Itertools;

use super::line::SHORTEST_PART;
use crate::format::companions;
use crate::format::outcome::Found;
use crate::format::syntax::fields::Delimiter;
use crate::format::syntax::{Ahead, FEWEST_CELLS, is_cell};

/// Enough for a framed grid and its solution.
const MOST_LINES: usize = 48;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let is_open = |text: &str| text.matches('"').count() % 2 == 1;
    let first = ahead.next()?;
    let mut record = first.text.clone();
    let spans_lines =
        is_open(&record) && record.rsplit('"').next().is_some_and(|rest| rest.len() < 81);
    for _ in (1..MOST_LINES).filter(|_| spans_lines) {
        record = record + "\n" + &ahead.next()?.text;
        if !is_open(&record) {
            break;
        }
    }
    let delimiter =
        Delimiter::all_in(&record).next().filter(|it| it.is_firm() && record.len() > 81)?;
    let fields = delimiter.split(&record);
    let is_spread =
        |field: &str| if spans_lines { field.lines().count() >= 6 } else { is_list(field) };
    if fields.iter().filter(|field| !field.is_empty()).count() < 2 && !record.contains('"')
        || !fields.iter().any(|field| is_spread(field))
    {
        return None;
    }
    let long = fields.iter().filter(|field| field.len() >= SHORTEST_PART);
    let found = long.map(|field| (ahead.read_inner)(field, first.number)).collect_vec();
    // A stray quote must not make one record of the puzzles that follow it.
    let is_record = found.iter().map(Vec::len).max() == Some(1);
    is_record.then(|| companions::of_record(found.into_iter()))
}

/// Whether `field` may be a puzzle whose cells or rows stand apart.
fn is_list(field: &str) -> bool {
    field.matches(|c| is_cell(c) || c == ',').count() > 70
        && field.split([',', ';', ' ']).all(|word| word.len() < FEWEST_CELLS)
}
