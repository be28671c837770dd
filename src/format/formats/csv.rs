//! A table with a puzzle in each record: in one field, or in 81.
//!
//! The header, or else the first record, sets the pattern. A record that fits it and has no puzzle
//! must not pass for a title, or every later answer would stand against the wrong record.

use csv_core::{ReadFieldResult, ReaderBuilder};
use itertools::Itertools;

use super::line;
use crate::board::Grid;
use crate::format::block::{Block, Detection, Ending, Extent};
use crate::format::companions::{is_companion, names_puzzle, names_solution};
use crate::format::error::Cause;
use crate::format::record::Found;
use crate::format::syntax::row::SHORTEST_SLIP;
use crate::format::syntax::token::{self, FEWEST_CELLS, Token, is_cell, unquoted};

/// In bytes. A longer line is no record.
const LONGEST: usize = 1 << 16;

struct Pattern {
    delimiter: u8,
    columns: usize,
    /// The column of each cell, where they have one each.
    cells: Option<Vec<usize>>,
    has_solutions: bool,
    /// It was set by a header, and not by a record.
    is_named: bool,
}

pub fn detect(ahead: &Block) -> Detection {
    let first = ahead.first();
    if Pattern::of(&first.text).is_some_and(|own| own.is_named || ahead.header.is_none()) {
        return Ok(Some(Extent { lines: 1, ending: Ending::Header }));
    }
    // In `Thanks, Bob` under a table without spaces, the comma is no delimiter.
    let is_spaced = |text: &str| text.contains(", ") && !text.contains(['"', ';', '\t']);
    let header = ahead.header.filter(|header| is_spaced(header) || !is_spaced(&first.text));
    let fits = header.and_then(Pattern::of).is_some_and(|pattern| {
        let fields = fields(&first.text, pattern.delimiter);
        let is_row = || fields.len() >= SHORTEST_SLIP && first.shape().row().is_some();
        let is_wide = pattern.cells.is_some() && fields.len() >= FEWEST_CELLS;
        (is_wide || fields.len() == pattern.columns && !is_row()) && !fields.concat().is_empty()
    });
    Ok(fits.then_some(Extent::of(1, true)))
}

pub fn read(block: &Block) -> Vec<Found> {
    let (number, text) = (block.first().number, &block.first().text);
    let pattern = match Pattern::of(text) {
        Some(own) if own.is_named => None,
        own => block.header.and_then(Pattern::of).or(own),
    };
    let Some(pattern) = pattern else { return Vec::new() };
    let mut fields = fields(text, pattern.delimiter);
    if let Some(columns) = pattern.cells {
        if pattern.delimiter == b'\t' && fields.len() < pattern.columns {
            fields.resize(pattern.columns, String::new());
        }
        let cells = columns.into_iter().map(|column| Token::of_word(&fields[column]));
        let parsed = match (fields.len() + 81).saturating_sub(pattern.columns) {
            81 if text.contains(char::is_numeric) => token::whole(&cells.collect_vec()),
            81 => Err(Cause::MissingPuzzle),
            count => Err(Cause::CellCount(count)),
        };
        return vec![Found::line(number, parsed)];
    }

    let lists = fields.iter().filter(|field| is_list(field));
    let mut found = lists.flat_map(|list| (block.read_inner)(list, number)).collect_vec();
    found.retain(|found| !found.digits().is_some_and(is_companion));
    if found.is_empty() {
        found.extend(line::read(text).into_iter().map(|parsed| Found::line(number, parsed)));
    }
    let is_only_solution = pattern.has_solutions
        && fields.iter().filter(|field| field.len() >= 81).count() == 1
        && found.iter().all(|found| found.digits().is_some_and(Grid::is_full));
    if found.is_empty() || is_only_solution {
        return vec![Found::line(number, Err(Cause::MissingPuzzle))];
    }
    found
}

impl Pattern {
    /// The pattern of the table of which `text` is the header or a good record.
    fn of(text: &str) -> Option<Self> {
        let is_full =
            |field: &String| field.len() == 81 && field.bytes().all(|b| matches!(b, b'1'..=b'9'));
        let is_puzzle =
            |field: &String| field.len() == 81 && line::is_run(field) && !is_full(field);
        b",;\t".iter().find_map(|&delimiter| {
            let fields = fields(text, delimiter);
            let any = |test: &dyn Fn(&String) -> bool| fields.iter().any(test);
            let cells = cell_columns(&fields);
            // `Puzzle, hard` is a title.
            let has_names =
                any(&|field| names_puzzle(field)) && (!text.contains(", ") || names_solution(text));
            let is_named =
                (cells.is_some() || has_names) && !any(&|field| field.len() >= FEWEST_CELLS);
            let is_record = any(&is_puzzle) || text.contains('"') && any(&|field| is_list(field));
            let has_solutions = any(&|field| is_full(field) || is_named && names_solution(field));
            let is_table = fields.iter().filter(|field| !field.is_empty()).count() > 1;
            let columns = fields.len();
            (is_table && (is_named || is_record)).then_some(Self {
                delimiter,
                columns,
                cells,
                has_solutions,
                is_named,
            })
        })
    }
}

/// The first 81 columns with numbered `names`, such as `r1c1` or `cell0`, in reading order.
fn cell_columns(names: &[String]) -> Option<Vec<usize>> {
    let are_numbered = |names: &[String]| {
        names.iter().all(|name| name.contains(char::is_numeric)) && names.iter().all_unique()
    };
    let first = names.windows(81).position(are_numbered)?;
    let number = |&column: &usize| {
        let name = &names[column];
        let digits: String = name.matches(char::is_numeric).collect();
        // In `c1r2` the row does not come first.
        let is_turned =
            name.split(char::is_numeric).skip(1).any(|part| part.contains(['r', 'R', 'y']));
        digits.parse::<u32>().ok().filter(|_| !is_turned)
    };
    let mut columns = (first..first + 81).collect_vec();
    if columns.iter().map(number).all_unique() {
        columns.sort_by_cached_key(number);
    }
    Some(columns)
}

/// Whether `field` may be a puzzle whose cells or rows stand apart.
fn is_list(field: &str) -> bool {
    field.contains([',', ';', ' '])
        && field.chars().filter(|&c| is_cell(c) || c == ',').count() > 70
}

fn fields(text: &str, delimiter: u8) -> Vec<String> {
    if text.len() > LONGEST || !text.as_bytes().contains(&delimiter) {
        return Vec::new();
    } else if !text.contains('"') {
        return text.split(char::from(delimiter)).map(|field| unquoted(field).to_owned()).collect();
    }
    // Without its table of states the reader is quick to build, and here it reads only one line.
    let mut reader = ReaderBuilder::new().delimiter(delimiter).nfa(true).build();
    let (mut rest, mut buffer) = (text.as_bytes(), vec![0; text.len()]);
    let (mut fields, mut length) = (Vec::new(), 0);
    loop {
        let (result, read, written) = reader.read_field(rest, &mut buffer[length..]);
        (rest, length) = (&rest[read..], length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                fields.push(unquoted(&String::from_utf8_lossy(&buffer[..length])).to_owned());
                length = 0;
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
        }
    }
}
