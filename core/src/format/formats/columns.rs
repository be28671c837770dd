//! A table with a puzzle in each record and a column for each cell, under numbered names such as
//! `r1c1` or `cell0`.

use std::sync::Arc;

use itertools::Itertools;

use crate::format::outcome::{Cause, Found};
use crate::format::syntax::fields::Delimiter;
use crate::format::syntax::{Ahead, FEWEST_CELLS, Token, token};

/// Room for an id, a source and a solution.
const MOST_BEFORE: usize = 100;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let line = ahead.next()?;
    let is_wide = |delimiter: &Delimiter| {
        line.text.bytes().filter(|&byte| byte == delimiter.0).count() >= FEWEST_CELLS
    };
    let own = Delimiter::all_in(&line.text).next().filter(|own| own.is_firm() && is_wide(own))?;
    let mut fields = own.split(&line.text);
    if columns(&fields).is_some() {
        ahead.context.cell_names =
            Some(Arc::new((own, fields.into_iter().map(String::from).collect())));
        return Some(Vec::new());
    }
    let (_, names) =
        ahead.context.cell_names.as_deref().filter(|(delimiter, _)| *delimiter == own)?;
    if fields.len() < FEWEST_CELLS || fields.concat().is_empty() {
        return None;
    }
    let (columns, width) = (columns(names)?, names.len());
    if line.text.contains('\t') && fields.len() < width {
        fields.resize(width, "".into());
    }
    let id = names
        .iter()
        .position(|name| name.eq_ignore_ascii_case("id"))
        .and_then(|at| fields.get(at))
        .map(|id| (**id).into());
    let is_empty =
        columns.iter().all(|&column| fields.get(column).is_none_or(|field| field.is_empty()));
    let cells = columns.into_iter().map(|column| Token::of_word(&fields[column]));
    let parsed = match (fields.len() + 81).saturating_sub(width) {
        81 if !is_empty => token::whole(&cells.collect_vec()),
        81 => Err(Cause::MissingPuzzle),
        count => Err(Cause::CellCount(count)),
    };
    Some(vec![Found { id, ..Found::line(line.number, parsed) }])
}

/// The column of each cell, among those with these `names`.
fn columns(names: &[impl AsRef<str>]) -> Option<Vec<usize>> {
    let names = names.iter().map(AsRef::as_ref).collect_vec();
    let is_numbered = |name: &&str| name.len() < FEWEST_CELLS && name.contains(char::is_numeric);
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
