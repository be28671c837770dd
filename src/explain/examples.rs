//! The position that goes with each lesson.

use super::lessons::Lesson;
use crate::board::{Candidate, Cell, Digit, Position};
use crate::logic::Technique;

/// A line a technique: its id, a cell that it fills or takes from, and a position in which it
/// does, as a library line.
const EXAMPLES: &str = include_str!("examples.txt");

impl Lesson {
    /// A position from a real puzzle that shows `technique`, and the cell where it has its effect.
    pub fn example(technique: Technique) -> Option<(Position, Cell)> {
        let line = EXAMPLES
            .lines()
            .find_map(|line| line.strip_prefix(technique.id())?.strip_prefix(' '))?;
        let (name, line) = line.split_once(' ')?;
        Some((position(line)?, Cell::all().find(|cell| cell.to_string() == name)?))
    }
}

/// The cells, each entry after a `+`; then the candidates crossed out, as digit, row and column.
fn position(line: &str) -> Option<Position> {
    let digit = |byte: u8| Digit::new(byte.wrapping_sub(b'0'));
    let mut fields = line.split(':').skip(3);
    let (mut position, mut cells) = (Position::default(), fields.next()?.bytes());
    for cell in Cell::all() {
        match cells.next()? {
            b'+' => position.set_entry(cell, digit(cells.next()?)),
            given => position.set_given(cell, digit(given)),
        }
    }
    for word in fields.next()?.split_whitespace() {
        let [number, row, column] = <[u8; 3]>::try_from(word.as_bytes()).ok()?.map(digit);
        position.cross_out(Candidate::new(Cell::at(row?, column?), number?).into());
    }
    Some(position)
}
