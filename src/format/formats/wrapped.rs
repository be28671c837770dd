//! A one-line puzzle that a mailer or a terminal has broken into several lines.

use itertools::Itertools;

use super::line;
use crate::format::outcome::{Found, is_proper};
use crate::format::syntax::{Ahead, Line, SHORTEST_ROW, is_cell};

/// Narrower lines are the rows of some grid, up to 16 by 16.
const NARROWEST: usize = 17;
/// So many cells are one puzzle, give or take a slip.
const FEWEST: usize = 77;
const MOST: usize = 85;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let first = ahead.next().filter(|line| line.text.contains(char::is_numeric))?;
    let width = cells(first).filter(|width| (NARROWEST..81).contains(width))?;
    let (mut run, mut total, mut last) = (first.text.trim().to_owned(), width, width);
    let mut rest = ahead.clone();
    while last >= NARROWEST
        && let Some((gaps, line)) = (&mut rest).take(3).find_position(|line| cells(line) != Some(0))
        && let Some(more) = cells(line).filter(|&more| more <= width + 1 && total + more <= MOST)
    {
        // After all 81, a number may be the title of the next puzzle.
        let is_whole = || gaps > 0 || last + 1 < width || is_proper(&line::position(&run));
        if more < NARROWEST && (total + more < FEWEST || total == 81 && is_whole()) {
            break;
        }
        (run, total, last, *ahead) = (run + line.text.trim(), total + more, more, rest.clone());
    }
    ahead.is_short = total < 81;
    Some(vec![Found::line(first.number, line::position(&run))])
}

/// The number of cells in `line`, if it holds nothing else but a slip of the finger.
fn cells(line: &Line) -> Option<usize> {
    let cells = line.text.trim().replace('+', "");
    let slip = cells.chars().filter(|&cell| !is_cell(cell)).at_most_one().ok()?;
    let is_cells = slip.is_none_or(|slip| slip.is_alphabetic() && cells.len() >= SHORTEST_ROW);
    (is_cells && !line.text.contains("-+-")).then(|| cells.chars().count())
}
