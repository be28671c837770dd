//! A table with a puzzle in one field of each record.
//!
//! The header, or else the first record, sets the pattern. A record that fits it and has no puzzle
//! must not pass for a title, or every later answer would stand against the wrong record.

use super::line;
use crate::board::Grid;
use crate::format::ahead::Ahead;
use crate::format::companions::{self, names_puzzle, names_solution};
use crate::format::error::Cause;
use crate::format::record::Found;
use crate::format::syntax::fields::{DELIMITERS, fields};
use crate::format::syntax::{FEWEST_CELLS, SHORTEST_SLIP, is_cell};

struct Pattern {
    delimiter: u8,
    columns: usize,
    has_solutions: bool,
    /// It was set by a header, and not by a record.
    is_named: bool,
}

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let (mut start, line) = (ahead.clone(), ahead.next()?);
    let text = &*line.text;
    if let Some(own) = pattern(text).filter(|own| own.is_named || ahead.header.is_none()) {
        ahead.header = Some(text);
        if own.is_named {
            return Some(Vec::new());
        }
    }
    // In `Thanks, Bob` under a table without spaces, the comma is no delimiter.
    let is_spaced = |text: &str| text.contains(", ") && !text.contains(['"', ';', '\t']);
    let pattern = pattern(ahead.header.filter(|header| is_spaced(header) || !is_spaced(text))?)?;
    let fields = fields(text, pattern.delimiter);
    let is_row = || fields.len() >= SHORTEST_SLIP && line.row().is_some();
    (fields.len() == pattern.columns && !is_row() && !fields.concat().is_empty()).then_some(())?;

    let lists = fields.iter().filter(|field| is_list(field));
    let mut found = companions::of_record(lists.map(|list| (ahead.read_inner)(list, line.number)));
    let has_puzzle =
        |found: &[Found]| !found.iter().all(|found| found.digits().is_some_and(Grid::is_full));
    if !has_puzzle(&found) {
        found = line::read(&mut start).unwrap_or_default();
    }
    let is_solution =
        pattern.has_solutions && fields.iter().filter(|field| field.len() >= 81).count() == 1;
    let is_missing = found.is_empty() || is_solution && !has_puzzle(&found);
    Some(if is_missing { vec![Found::line(line.number, Err(Cause::MissingPuzzle))] } else { found })
}

/// The pattern of the table of which `text` is the header or a good record.
fn pattern(text: &str) -> Option<Pattern> {
    let is_full =
        |field: &str| field.len() == 81 && field.bytes().all(|b| matches!(b, b'1'..=b'9'));
    let is_puzzle = |field: &str| field.len() == 81 && line::is_run(field) && !is_full(field);
    DELIMITERS.into_iter().find_map(|delimiter| {
        let fields = fields(text, delimiter);
        let any = |test: &dyn Fn(&str) -> bool| fields.iter().any(|field| test(field));
        // `Puzzle, hard` is a title.
        let is_named = !any(&|field| field.len() >= FEWEST_CELLS)
            && any(&names_puzzle)
            && (!text.contains(", ") || names_solution(text));
        let is_table = fields.iter().filter(|field| !field.is_empty()).count() > 1;
        (is_table && (is_named || any(&is_puzzle) || text.contains('"') && any(&is_list)))
            .then_some(())?;
        let has_solutions = any(&is_full) || is_named && any(&names_solution);
        Some(Pattern { delimiter, columns: fields.len(), has_solutions, is_named })
    })
}

/// Whether `field` may be a puzzle whose cells or rows stand apart.
fn is_list(field: &str) -> bool {
    field.contains([',', ';', ' ']) && field.matches(|c| is_cell(c) || c == ',').count() > 70
}
