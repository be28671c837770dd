//! A table with a puzzle in each record and a column for each cell, under numbered names such as
//! `r1c1` or `cell0`.

use itertools::Itertools;

use crate::format::block::{Block, Output, State, Taken};
use crate::format::error::Cause;
use crate::format::found::{Found, Kind, Parsed};
use crate::format::names;
use crate::format::syntax::{FEWEST_CELLS, Fields, Line, Token, token};

/// Room for an id, a source and a solution.
const MOST_BEFORE: usize = 100;

struct CellColumns {
    header: Fields,
    /// The column of each cell.
    columns: Vec<usize>,
    id: Option<usize>,
}

pub fn start(line: &Line) -> Option<Box<dyn Block>> {
    if !line.is_fields() && line.raw.len() < 2 * 81 {
        return None;
    }
    let header = line.fields()?;
    let columns = columns(&header.values)?;
    let id = names::id_among(header.values.iter().map(String::as_str));
    Some(Box::new(CellColumns { header: header.clone(), columns, id }))
}

/// The column of each cell, among those with these `names`.
fn columns(names: &[String]) -> Option<Vec<usize>> {
    let is_numbered = |name: &String| name.len() < FEWEST_CELLS && name.contains(char::is_numeric);
    let are_cells = |names: &[String]| {
        let stems = names.iter().map(|name| name.replace(char::is_numeric, ""));
        names.iter().all(is_numbered)
            && names.iter().all_unique()
            && (stems.clone().all_equal() || stems.clone().all(|stem| stem.len() == 1))
    };
    let first = names.windows(81).take(MOST_BEFORE + 1).position(are_cells)?;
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

impl Block for CellColumns {
    fn take(&mut self, line: &Line, output: &mut Output) -> Taken {
        let fields = line.fields_by(self.header.delimiter);
        match fields.as_deref().filter(|fields| fields.values.len() >= FEWEST_CELLS) {
            _ if line.text().starts_with(['{', '[']) => return Taken::No,
            None if line.gap().is_some() => {}
            Some(fields) if *fields == self.header || fields.values.concat().is_empty() => {}
            Some(fields) if fields.values.iter().take(20).all_unique() => return Taken::No,
            Some(Fields { values, .. }) => {
                let id = self.id.and_then(|at| values.get(at)).map(|id| id.as_str().into());
                let found = Found::new(Kind::Line, line.number, self.position(values));
                output.found.push(Found { id, ..found.in_format(&["csv"]) });
            }
            None => return Taken::No,
        }
        Taken::Yes
    }

    fn state(&self) -> State {
        State::Short
    }

    fn finish(&mut self, _: &mut Output) {}
}

impl CellColumns {
    fn position(&self, fields: &[String]) -> Parsed {
        let count = (fields.len() + 81).saturating_sub(self.header.values.len());
        if count != 81 {
            return Err(Cause::CellCount(count));
        }
        let cells =
            self.columns.iter().map(|&column| Token::of_word(&fields[column])).collect_vec();
        if cells.iter().all(|cell| *cell == Token::Empty) {
            return Err(Cause::MissingPuzzle);
        }
        token::whole(&cells)
    }
}
