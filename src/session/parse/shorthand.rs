//! Commands written without their names.

use itertools::Itertools;

use super::names::Parsed;
use super::operands::Operands;
use crate::session::command::Command;

/// Commas and brackets also write rows of a grid, which are longer than this.
const LONGEST_WITH_COMMAS: usize = "(r9, c1) = 4".len();

/// `set` for `r3c9=4`, `3 9 4` or `394`; `remove` for `r7c3<>1` or `r3c13-58`; `cands` for a cell.
pub(crate) fn shorthand(line: &str) -> Option<Parsed<Command>> {
    let line = line.trim().to_lowercase();
    let names_a_cell = matches!(line.as_bytes(), [b'r', b'0'..=b'9', ..]) && line.contains('c');
    let removal = ["<>", "!=", "\u{2260}", "-"].into_iter().find_map(|sign| line.split_once(sign));
    if let Some((cells, digits)) = removal.filter(|_| names_a_cell) {
        let command = Operands::read(cells, Operands::cells).and_then(|cells| {
            Ok(Command::Remove(cells, Operands::read(digits, Operands::digits)?))
        });
        return Some(command.map_err(|error| format!("{error} For example: r7c3<>1").into()));
    }
    let is_run_together = line.len() == 3 && line.bytes().all(|byte| byte.is_ascii_digit());
    let spaced = if is_run_together { line.chars().join(" ") } else { line };
    let command = Operands::read(&spaced, |operands| {
        let cell = operands.cell()?;
        let digit = operands.optional(Operands::digit)?;
        Ok(digit.map_or(Command::Candidates(cell), |digit| Command::Set(cell, digit)))
    });
    if names_a_cell {
        return Some(command.map_err(|error| format!("{error} For example: r3c9=4").into()));
    }
    let is_no_row = spaced.len() <= LONGEST_WITH_COMMAS && spaced.matches(',').count() <= 2;
    command.ok().filter(|_| is_no_row).map(Ok)
}
