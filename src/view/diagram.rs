//! What is to be drawn.

use super::line::Role;
use crate::board::{Candidates, Cell, Cells, Digit, Grid, Marks, Position};
use crate::explain::{Annotation, CaseExplanation, Explanation, HintLevel, Move};

/// A position to draw, with what matters in it marked. Each mark has a sign of its own, so colour
/// is never needed.
///
/// ```
/// use stepdoku::{Diagram, Game, HintLevel, Position, plain_text};
///
/// let puzzle: Position =
///     "940020700001004009006000120000003010100000008070500000087000200600900300009080057".parse()?;
/// let next = Game::new(puzzle).next_move()?;
/// let board = plain_text(&Diagram::of_hint(&next, HintLevel::Digit).board());
/// assert_eq!(board.lines().nth(3), Some("r3  x x 6 | x x x | 1 2>4<"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Diagram {
    pub(super) marks: Marks,
    givens: Cells,
    pub(super) annotation: Annotation,
}

impl Diagram {
    /// A position, with nothing marked.
    pub fn of(position: &Position) -> Self {
        Self::new(&position.marks(), position.givens().filled(), Annotation::default())
    }

    /// The solution of a puzzle.
    pub fn of_solution(solution: &Grid, puzzle: &Position) -> Self {
        Self::new(&Marks::new(solution), puzzle.givens().filled(), Annotation::default())
    }

    /// A step, in the position where it is taken.
    pub fn of_step(step: &Explanation) -> Self {
        Self::new(step.marks(), step.givens, Annotation::of_step(&step.argued))
    }

    /// A move, with no more marked than a hint of `level` tells.
    pub fn of_hint(next: &Move, level: HintLevel) -> Self {
        let (annotation, marks) = Annotation::of_hint(next, level);
        Self::new(marks, next.steps()[0].givens, annotation)
    }

    /// A case, in the position where it meets its dead end or splits.
    pub fn of_case(case: &CaseExplanation) -> Self {
        Self::new(&case.argument.marks, case.givens, Annotation::of_case(case))
    }

    /// Marks the digits in `cells` as just placed.
    #[must_use]
    pub fn with_placed(mut self, cells: Cells) -> Self {
        let placed = self.marks.grid().placed().filter(|placed| cells.contains(placed.cell));
        self.annotation.placed |= placed.collect();
        self
    }

    /// Marks candidates as just removed.
    #[must_use]
    pub fn with_removed(mut self, removed: Candidates) -> Self {
        self.annotation.removed |= removed;
        self
    }

    /// Marks cells to be checked: suspects, mistakes, or the doubtful cells of a photo.
    #[must_use]
    pub fn with_doubts(mut self, cells: Cells) -> Self {
        self.annotation.doubts |= cells;
        self
    }

    /// Marks where `digit` is, and where it can still go.
    #[must_use]
    pub fn with_digit(mut self, digit: Digit) -> Self {
        self.annotation.show_digit(digit, &self.marks);
        self
    }

    const fn new(marks: &Marks, givens: Cells, annotation: Annotation) -> Self {
        Self { marks: *marks, givens, annotation }
    }

    /// A case marks so many neighbours that their signs would fight for the gaps.
    pub(super) const fn outgrows_the_small_board(&self) -> bool {
        self.annotation.needs_candidates || self.annotation.is_supposed
    }

    /// The role of an unmarked digit in `cell`.
    pub(super) const fn role_of(&self, cell: Cell) -> Role {
        if self.givens.contains(cell) { Role::Given } else { Role::Entry }
    }
}
