//! A table with a puzzle in each record and a column for each cell, under numbered names such as
//! `r1c1` or `cell0`.

use itertools::Itertools;

use crate::format::outcome::{Cause, Found};
use crate::format::syntax::fields::Header;
use crate::format::syntax::{Ahead, FEWEST_CELLS, Token, token};

/// Room for an id, a source and a solution.
const MOST_BEFORE: usize = 100;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let line = ahead.next()?;
    let own = Header::of(&line.text);
    if columns(&own.fields).is_some() {
        ahead.header = Some(own.into());
        return Some(Vec::new());
    }
    let header = ahead.header.as_ref()?;
    let mut fields = header.split(&line.text);
    if fields.len() < FEWEST_CELLS || fields.concat().is_empty() {
        return None;
    }
    let (columns, width) = (columns(&header.fields)?, header.fields.len());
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

/// The column of each cell, among those with these `names`.
fn columns(names: &[String]) -> Option<Vec<usize>> {
    let is_numbered = |name: &String| name.len() < FEWEST_CELLS && name.contains(char::is_numeric);
    let first = names
        .windows(81)
        .take(MOST_BEFORE + 1)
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
    Some(columns)
}
