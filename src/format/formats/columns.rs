//! A table with a puzzle in each record and a column for each cell, under numbered names such as
//! `r1c1` or `cell0`.

use itertools::Itertools;

use crate::format::ahead::Ahead;
use crate::format::error::Cause;
use crate::format::record::Found;
use crate::format::syntax::fields::{DELIMITERS, fields};
use crate::format::syntax::{FEWEST_CELLS, Token, token};

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let line = ahead.next()?;
    if layout(&line.text).is_some() {
        ahead.header = Some(&line.text);
        return Some(Vec::new());
    }
    let (delimiter, width, columns) = layout(ahead.header?)?;
    let mut fields = fields(&line.text, delimiter);
    (fields.len() >= FEWEST_CELLS && !fields.concat().is_empty()).then_some(())?;
    if delimiter == b'\t' && fields.len() < width {
        fields.resize(width, String::new());
    }
    let cells = columns.into_iter().map(|column| Token::of_word(&fields[column]));
    let parsed = match (fields.len() + 81).saturating_sub(width) {
        81 if line.text.contains(char::is_numeric) => token::whole(&cells.collect_vec()),
        81 => Err(Cause::MissingPuzzle),
        count => Err(Cause::CellCount(count)),
    };
    Some(vec![Found::line(line.number, parsed)])
}

/// The delimiter of `header`, the number of its columns, and the column of each cell.
fn layout(header: &str) -> Option<(u8, usize, Vec<usize>)> {
    let is_wide = |&delimiter: &u8| memchr::memchr_iter(delimiter, header.as_bytes()).count() >= 80;
    let delimiter = DELIMITERS.into_iter().find(is_wide)?;
    let names = fields(header, delimiter);
    let is_numbered = |name: &String| name.len() < FEWEST_CELLS && name.contains(char::is_numeric);
    let first = names
        .windows(81)
        .position(|names| names.iter().all(is_numbered) && names.iter().all_unique())?;
    let number = |&column: &usize| {
        let name = &names[column];
        // In `c1r2` the row does not come first.
        let is_turned =
            name.split(char::is_numeric).skip(1).any(|part| part.contains(['r', 'R', 'y']));
        name.matches(char::is_numeric).join("").parse::<u32>().ok().filter(|_| !is_turned)
    };
    let mut columns = (first..first + 81).collect_vec();
    if columns.iter().map(number).all_unique() {
        columns.sort_by_cached_key(number);
    }
    Some((delimiter, names.len(), columns))
}
