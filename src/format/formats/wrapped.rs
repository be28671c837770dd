//! A one-line puzzle that a mailer or a terminal has broken into several lines.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::line;
use crate::format::block::{Block, Detection, Extent, Line};
use crate::format::record::Found;
use crate::format::syntax::shape::Shape;
use crate::format::syntax::token::is_cell;

/// Narrower lines are the rows of some grid, up to 16 by 16.
const NARROWEST: usize = 17;
/// So many cells are one puzzle, give or take a slip.
const ABOUT_81: RangeInclusive<usize> = 77..=85;

pub fn detect(ahead: &Block) -> Detection {
    let first = ahead.first();
    let is_start =
        |width: &usize| (NARROWEST..81).contains(width) && first.text.contains(char::is_numeric);
    let Some(width) = cells(first).filter(is_start) else { return Ok(None) };
    let (mut total, mut end, mut index) = (width, 1, 1);
    while let Some(line) = ahead.line(index)?.filter(|_| index < end + 3) {
        index += 1;
        match cells(line) {
            Some(0) if matches!(line.shape(), Shape::Gap) => {}
            Some(more @ NARROWEST..) if more <= width + 1 && total + more <= *ABOUT_81.end() => {
                (total, end) = (total + more, index);
            }
            Some(more @ 1..NARROWEST) if ABOUT_81.contains(&(total + more)) => {
                // After all 81, a number may be the title of the next puzzle.
                let is_title = total == 81
                    && (index > end + 1 || ahead.line(index)?.and_then(cells) == Some(width));
                if !is_title {
                    (total, end) = (total + more, index);
                }
                break;
            }
            _ => break,
        }
    }
    Ok(Some(Extent::of(end, total >= 81)))
}

pub fn read(block: &Block) -> Vec<Found> {
    let run: String = block.lines.iter().map(|line| line.text.trim()).collect();
    vec![Found::line(block.first().number, line::position(&run))]
}

/// The number of cells in `line`, if it holds nothing else but a slip of the finger.
fn cells(line: &Line) -> Option<usize> {
    let cells = line.text.trim().chars().filter(|&character| character != '+');
    let (count, slip) =
        (cells.clone().count(), cells.filter(|&cell| !is_cell(cell)).at_most_one().ok()?);
    let is_rule = line.text.contains("-+-");
    (slip.is_none_or(|slip| slip.is_alphabetic() && count >= NARROWEST) && !is_rule)
        .then_some(count)
}
