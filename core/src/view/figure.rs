//! The lines and digits of a drawn board, which an SVG picture and a printed sheet share.

use itertools::Itertools;

use super::diagram::Diagram;
use super::line::Role;
use crate::board::{Candidate, Cell};

pub(crate) const CELL: i32 = 72;
/// The room around the board, for its labels.
pub(crate) const MARGIN: i32 = 30;

/// From the top left.
pub(crate) type Point = (i32, i32);

pub(super) fn corner(cell: Cell) -> Point {
    let along = |number: u8| MARGIN + (i32::from(number) - 1) * CELL;
    (along(cell.column()), along(cell.row()))
}

pub(crate) fn centre(cell: Cell) -> Point {
    let (x, y) = corner(cell);
    (x + CELL / 2, y + CELL / 2)
}

/// How far from the left, and from the top, the lines around the boxes lie, or else the others.
pub(crate) fn lines(are_thick: bool) -> impl Iterator<Item = i32> {
    (0..=9).filter(move |index| (index % 3 == 0) == are_thick).map(|index| MARGIN + index * CELL)
}

impl Diagram {
    /// The large digits that have `role`.
    pub(crate) fn digits_with(&self, role: Role) -> impl Iterator<Item = Candidate> {
        let shown = &self.annotation;
        let role_of = |digit: &Candidate| match digit.cell {
            _ if shown.placed.contains(*digit) => Role::Latest,
            cell if shown.following.contains(cell) => Role::On,
            cell => self.role_of(cell),
        };
        let digits = self.marks.grid().placed().chain(shown.placed.iter()).unique();
        digits.filter(move |digit| role_of(digit) == role)
    }
}
