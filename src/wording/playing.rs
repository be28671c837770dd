//! How a game stands, and going back and forth in it.

use std::fmt::Display;

use crate::Game;

/// For what needs a puzzle, while there is none.
pub const NO_PUZZLE: &str = "There is no puzzle yet.";
/// For a game that is opened with a mistake in it.
pub const HAS_A_MISTAKE: &str = "There is a mistake in the work so far.";
/// For the last digit.
pub const SOLVED: &str = "The puzzle is solved.";
/// For passing over a step, where the hint is at its last.
pub const NO_STEP_TO_PASS: &str = "No step is left but the one that places the digit.";
/// For a search that was cancelled.
pub const INTERRUPTED: &str = "Interrupted.";
/// For a redo at the end of the history.
pub const NOTHING_TO_REDO: &str = "There is nothing to redo.";

/// What to say if the grid is full and the puzzle is not solved.
pub fn wrongly_filled(game: &Game) -> Option<&'static str> {
    let is_wrongly_filled = game.position().grid().is_full() && !game.is_solved();
    is_wrongly_filled.then_some("The grid is full, but something is wrong.")
}

/// `Undid r1c3 = 8.`
pub fn undid(changes: impl Display) -> String {
    format!("Undid {changes}.")
}

/// `Redid r1c3 = 8.`
pub fn redid(changes: impl Display) -> String {
    format!("Redid {changes}.")
}
