//! The position that goes with each lesson.

use crate::board::{Cell, Position};
use crate::explain::Lesson;
use crate::logic::Technique;

/// A line for each technique: its id, a cell that it fills or takes from, and a library line.
const EXAMPLES: &str = include_str!("examples.txt");

impl Lesson {
    /// A position from a real puzzle that shows `technique`, and the cell where it has its effect.
    pub fn example(technique: Technique) -> Option<(Position, Cell)> {
        let line = EXAMPLES
            .lines()
            .find_map(|line| line.strip_prefix(technique.id())?.strip_prefix(' '))?;
        let (name, position) = line.split_once(' ')?;
        Some((position.parse().ok()?, Cell::all().find(|cell| cell.to_string() == name)?))
    }
}
