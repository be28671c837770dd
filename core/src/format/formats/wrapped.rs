//! A one-line puzzle that a mailer or a terminal has broken into several lines.

use itertools::Itertools;

use super::line;
use crate::format::outcome::{Cause, Found};
use crate::format::syntax::{Ahead, Line, SHORTEST_ROW, is_cell};

/// Narrower lines are the rows of some grid, up to 16 by 16.
const NARROWEST: usize = 17;
/// So many cells are one puzzle, give or take a slip.
const FEWEST: usize = 77;
const MOST: usize = 85;
/// How many lines of 27 cells are looked ahead at.
const MOST_THIRDS: usize = 300;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let first = ahead.next().filter(|line| line.text.contains(char::is_numeric))?;
    let width = cells(first).filter(|width| (NARROWEST..81).contains(width))?;
    let (mut run, mut total, mut last) = (first.text.trim().to_owned(), width, width);
    let mut rest = ahead.clone();
    while last >= NARROWEST
        && let Some((gaps, line)) = (&mut rest).take(3).find_position(|line| cells(line) != Some(0))
        && let Some(more) = cells(line).filter(|&more| more <= width + 1 && total + more <= MOST)
    {
        // A number may be the title of the next puzzle, or the last cells of this one. If the
        // reading that makes 81 cells has a clash, it is the other, which is an error.
        let is_number = more < 5 && line.text.trim().starts_with(char::is_numeric);
        let is_title = || match total {
            81 => !has_clash(&run),
            _ => {
                has_clash(&(run.clone() + line.text.trim()))
                    && rest.clone().next().is_some_and(|next| !next.is_filler())
            }
        };
        let has_ended = match last + 1 < width {
            true => total == 81 || gaps > 0 || is_number,
            false => total == 81 && gaps > 0 || is_number && last == width && is_title(),
        };
        if more < NARROWEST && (total + more < FEWEST || has_ended) {
            break;
        }
        (run, total, last, *ahead) = (run + line.text.trim(), total + more, more, rest.clone());
    }
    ahead.is_short = total < 81;
    // Thirds that run on into the next puzzle must come out in threes, or any may be borrowed.
    let is_third = |line: &&Line| cells(line).is_some_and(|cells| cells.abs_diff(27) < 2);
    let later = ahead
        .clone()
        .take(if width == 27 && total == 81 { MOST_THIRDS } else { 0 })
        .take_while(is_third)
        .count();
    if later % 3 != 0 {
        ahead.nth(later - 1);
        let cause =
            Cause::Other("these puzzles run into each other, and one of them lacks a line".into());
        return Some(vec![Found::line(first.number, Err(cause)); later.div_ceil(3) + 1]);
    }
    Some(vec![line::of_run(&run, first.number)])
}

fn has_clash(run: &str) -> bool {
    line::position(run).is_ok_and(|position| !position.grid().clashes().is_empty())
}

/// The number of cells in `line`, if it holds nothing else but a slip of the finger.
fn cells(line: &Line) -> Option<usize> {
    let cells = line.text.trim().replace('+', "");
    let slip = cells.chars().filter(|&cell| !is_cell(cell)).at_most_one().ok()?;
    let is_cells = slip.is_none_or(|slip| slip.is_alphabetic() && cells.len() >= SHORTEST_ROW);
    (is_cells && !line.text.contains("-+-")).then(|| cells.chars().count())
}
