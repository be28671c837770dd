//! A table with a puzzle in each record. One whose puzzle is missing must not pass for a title, or
//! every later answer would stand against the wrong record.

use super::fields::{is_full, is_run};
use super::token::unquoted;

pub(super) const PUZZLE_NAMES: [&str; 6] =
    ["puzzle", "quiz", "question", "problem", "grid", "board"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Table {
    delimiter: char,
    columns: usize,
    /// Some column holds solutions.
    pub(super) has_solutions: bool,
}

impl Table {
    /// The table of which `line` is the header or a good record.
    pub(super) fn starting_with(line: &str) -> Option<Self> {
        [',', ';', '\t'].into_iter().find_map(|delimiter| {
            let fields = || line.split(delimiter).map(unquoted);
            let grids = || fields().filter(|field| field.len() == 81);
            let is_record = grids().any(|field| is_run(field) && !is_full(field));
            let is_header = fields().any(names_puzzles) && fields().all(|field| !field.is_empty());
            let table =
                Self { delimiter, columns: fields().count(), has_solutions: grids().any(is_full) };
            (table.columns > 1 && (is_record || is_header)).then_some(table)
        })
    }

    /// Whether `line` is a record of this table with nothing like a puzzle in it.
    pub(super) fn lacks_puzzle(self, line: &str) -> bool {
        let fields = || line.split(self.delimiter).map(unquoted);
        fields().count() == self.columns
            && !line.trim_start().starts_with(['#', '/'])
            && fields().any(|field| !field.is_empty())
            && !fields().any(|field| field.len() >= 81 || is_run(field) || names_puzzles(field))
    }
}

fn names_puzzles(field: &str) -> bool {
    let name = field.to_ascii_lowercase();
    PUZZLE_NAMES.iter().any(|word| matches!(name.strip_prefix(word), Some("" | "s" | "zes")))
}
