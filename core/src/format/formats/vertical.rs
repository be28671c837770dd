//! 81 lines of one cell each, as a flat array or one column of a spreadsheet is saved.

use itertools::Itertools;

use crate::format::outcome::Found;
use crate::format::syntax::{Ahead, FEWEST_CELLS, Line, Token, token};

/// A longer column is refused piece by piece.
const MOST_LINES: usize = 1000;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let line = ahead.lines.first()?.number;
    // A slip of one character does not end the column.
    let is_cell = |line: &&Line| {
        line.text.trim().len() == 1
            || line.text.len() < 40
                && matches!(Token::of_word(&line.text), Token::Given(_) | Token::Blank(_))
    };
    let lines = ahead.clone().take(MOST_LINES).take_while(is_cell);
    let cells = lines.map(|line| Token::of_word(&line.text)).collect_vec();
    if cells.len() < FEWEST_CELLS {
        return None;
    }
    ahead.nth(cells.len() - 1);
    ahead.is_short = cells.len() < 81;
    Some(vec![Found::line(line, token::whole(&cells))])
}
