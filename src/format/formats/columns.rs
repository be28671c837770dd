//! A table with a puzzle in each record and a column for each cell, under numbered names such as
//! `r1c1` or `cell0`.

use itertools::Itertools;

use crate::format::outcome::{Cause, Found};
use crate::format::syntax::fields::fields;
use crate::format::syntax::{Ahead, FEWEST_CELLS, Token, token};

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let line = ahead.next()?;
    if layout(&line.text).is_some() {
        ahead.header = Some(&line.text);
        return Some(Vec::new());
    }
    let (width, columns) = layout(ahead.header?)?;
    let mut fields = fields(&line.text, ahead.header?);
    if fields.len() < FEWEST_CELLS || fields.concat().is_empty() {
        return None;
    }
    if line.text.contains('\t') && fields.len() < width {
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

/// The number of columns under `header`, and the column of each cell.
fn layout(header: &str) -> Option<(usize, Vec<usize>)> {
    header.matches([',', ';', '\t']).nth(79)?;
    let names = fields(header, header);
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
    Some((names.len(), columns))
}
