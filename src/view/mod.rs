//! Grids as text with roles. Which colour a role gets is left to the terminal's side.

mod big;
mod compact;
mod highlight;

use self::highlight::Highlight;
use crate::board::{Cell, Cells, Grid, Marks, Position};
use crate::explain::Explanation;
use crate::format::{self, Drawing};

/// What a piece of a drawing stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Lines, labels and empty cells.
    Frame,
    /// A printed digit.
    Given,
    /// A digit placed since.
    Entry,
    /// The digit of the last move.
    Latest,
    /// A pencil mark.
    Candidate,
    /// Part of a step's pattern.
    Pattern,
    /// Part of a pattern that is set against the rest: a fin, or the second colour.
    Contrast,
    /// A candidate that a step removes.
    Removed,
}

/// One line of a drawing.
pub type Line = Vec<(String, Role)>;

/// A position to draw, perhaps with a step on it.
pub struct Picture {
    marks: Marks,
    givens: Cells,
    latest: Option<Cell>,
    highlight: Highlight,
}

impl Picture {
    /// A position, with the cell filled last.
    pub fn of(position: &Position, latest: Option<Cell>) -> Self {
        Self { latest, ..Self::plain(position.marks(), position) }
    }

    /// The solution of a puzzle.
    pub fn of_solution(solution: &Grid, puzzle: &Position) -> Self {
        Self::plain(Marks::new(solution), puzzle)
    }

    /// A step, in the position where it is taken. The digit that it places shows only if `reveal`.
    pub fn of_step(explanation: &Explanation, puzzle: &Position, reveal: bool) -> Self {
        let highlight = Highlight::of(explanation, reveal);
        Self { highlight, ..Self::plain(explanation.marks, puzzle) }
    }

    fn plain(marks: Marks, puzzle: &Position) -> Self {
        Self {
            marks,
            givens: puzzle.givens().filled(),
            latest: None,
            highlight: Highlight::default(),
        }
    }

    /// The digits alone.
    pub fn small(&self) -> Vec<Line> {
        self.painted(format::small_grid(self.marks.grid()), Role::Frame)
    }

    /// A forum pencil-mark grid.
    pub fn pencil_marks(&self) -> Vec<Line> {
        self.painted(format::marks_grid(&self.marks), Role::Candidate)
    }

    /// What the marks of a step's drawing mean.
    pub fn legend(&self) -> Line {
        self.highlight.legend()
    }

    /// What stands in the middle of a cell: its digit, or the step's marks.
    fn centre(&self, cell: Cell) -> Line {
        match self.marks.grid().get(cell) {
            Some(digit) if !self.highlight.cites(cell) => {
                vec![(digit.to_string(), self.role_of(cell, Role::Frame))]
            }
            _ => self.highlight.marks(cell),
        }
    }

    fn painted(&self, drawing: Drawing, if_empty: Role) -> Vec<Line> {
        let paint = |(text, cell): (String, Option<Cell>)| {
            (text, cell.map_or(Role::Frame, |cell| self.role_of(cell, if_empty)))
        };
        drawing.into_iter().map(|line| line.into_iter().map(paint).collect()).collect()
    }

    fn role_of(&self, cell: Cell, if_empty: Role) -> Role {
        match self.marks.grid().get(cell) {
            None => if_empty,
            Some(_) if self.givens.contains(cell) => Role::Given,
            Some(_) if self.latest == Some(cell) => Role::Latest,
            Some(_) => Role::Entry,
        }
    }
}

/// The columns that `line` takes up. No character in a drawing is wide.
pub fn width(line: &Line) -> usize {
    line.iter().map(|(text, _)| text.chars().count()).sum()
}

fn frame(text: impl Into<String>) -> (String, Role) {
    (text.into(), Role::Frame)
}

/// `line` in the middle of `room` columns.
fn centred(line: Line, room: usize) -> Line {
    let spare = room.saturating_sub(width(&line));
    [vec![frame(" ".repeat(spare / 2))], line, vec![frame(" ".repeat(spare - spare / 2))]].concat()
}
