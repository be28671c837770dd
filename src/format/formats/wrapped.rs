//! A one-line puzzle that a mailer or a terminal has broken into several lines.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::line;
use crate::format::ahead::Ahead;
use crate::format::record::Found;
use crate::format::syntax::{Line, is_cell};

/// Narrower lines are the rows of some grid, up to 16 by 16.
const NARROWEST: usize = 17;
/// So many cells are one puzzle, give or take a slip.
const ABOUT_81: RangeInclusive<usize> = 77..=85;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let first = ahead.next().filter(|line| line.text.contains(char::is_numeric))?;
    let width = cells(first).filter(|width| (NARROWEST..81).contains(width))?;
    let (mut run, mut total, mut last) = (first.text.trim().to_owned(), width, width);
    while last >= NARROWEST
        && let Some((line, more)) = ahead.attempt(|ahead| {
            let (gaps, line) = ahead.take(3).find_position(|line| !line.text.trim().is_empty())?;
            let more = cells(line)?;
            // After all 81, a number may be the title of the next puzzle.
            let is_title =
                || total == 81 && (gaps > 0 || ahead.clone().next().and_then(cells) == Some(width));
            let goes_on = match more {
                NARROWEST.. => more <= width + 1 && total + more <= *ABOUT_81.end(),
                _ => ABOUT_81.contains(&(total + more)) && !is_title(),
            };
            goes_on.then_some((line, more))
        })
    {
        (run, total, last) = (run + line.text.trim(), total + more, more);
    }
    ahead.is_short = total < 81;
    Some(vec![Found::line(first.number, line::position(&run))])
}

/// The number of cells in `line`, if it holds nothing else but a slip of the finger.
fn cells(line: &Line) -> Option<usize> {
    let cells = line.text.trim().replace('+', "");
    let slip = cells.chars().filter(|&cell| !is_cell(cell)).at_most_one().ok()?;
    let is_cells = slip.is_none_or(|slip| slip.is_alphabetic() && cells.len() >= NARROWEST);
    (is_cells && !line.text.contains("-+-")).then(|| cells.chars().count())
}
