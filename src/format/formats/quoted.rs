//! A record of a table whose puzzle is a grid of several lines in one quoted field, as a
//! spreadsheet saves a cell with line breaks.

use crate::format::companions;
use crate::format::outcome::Found;
use crate::format::syntax::Ahead;
use crate::format::syntax::fields::Header;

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
    // A stray quote must not make one record of the lines that follow it.
    let grids = Header::of(&record).fields.into_iter().filter(|field| field.lines().count() >= 9);
    let found = grids.map(|field| (ahead.read_inner)(&field, first.number)).collect::<Vec<_>>();
    let is_record = !found.is_empty() && found.iter().all(|found| found.len() == 1);
    is_record.then(|| companions::of_record(found.into_iter()))
}
