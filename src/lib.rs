//! Sudoku with reasons: read a puzzle in any usual shape, get the next move with its proof and an
//! explanation in plain words, and solve very fast. The library does no input or output.
//!
//! ```
//! use stepdoku::{Game, Position, Technique};
//!
//! let puzzle: Position =
//!     "940020700001004009006000120000003010100000008070500000087000200600900300009080057".parse()?;
//!
//! let mut game = Game::new(puzzle);
//! let made = game.step()?;
//! assert_eq!(made.placement().cell.to_string(), "r3c9");
//! assert_eq!(made.steps()[0].step().technique(), Technique::HiddenSingle);
//! assert!(made.steps()[0].text().starts_with("Hidden single: 4 has one place left in row 3."));
//!
//! let solutions = stepdoku::solve(puzzle.givens());
//! let solution = solutions.unique().ok_or("not exactly one solution")?;
//! assert!(solution.to_string().starts_with("948621735"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | use |
//! | --- | --- |
//! | read or write a puzzle | [`str::parse`] into a [`Position`] or a [`Grid`]; [`Position::write`] |
//! | solve | [`solve`]; [`solve_many`], which is several times faster a puzzle |
//! | step through, with undo | [`Game`] |
//! | check a step for yourself | [`Step::basis`] |
//! | rate | [`rate`] |
//!
//! The items listed here are stable. Wording, routes and scores may improve between releases.

mod board;
mod explain;
mod format;
mod game;
mod logic;
mod search;
mod view;
mod words;

pub use board::{
    Candidate, Candidates, Cell, Cells, Clash, Digit, Digits, Grid, House, HouseKind, Position,
};
pub use explain::{CaseExplanation, Cause, Claim, Explanation, HintLevel, Lesson, Move};
pub use format::{
    Format, InputFormat, ReadError, Reader, Record, RowEntry, RowProgress, TextLines,
    UnknownFormat, read_all, read_row,
};
pub use game::{
    Change, Diagnosis, Game, GenerateError, Generator, Rating, Refusal, Slip, SlipKind, Stuck,
    Symmetry, Why, rate,
};
pub use logic::{Cancel, Case, Fact, Level, Rules, Step, Strategy, Target, Technique, UnknownName};
pub use search::{Solutions, count_solutions, solve, solve_many};
pub use view::{BigStyle, Diagram, Line, Role, plain_text, width};

/// What the binary, the tests and the benchmarks need beyond the public items. No promise.
#[doc(hidden)]
pub mod internal {
    pub use crate::board::{Candidates, Cells, Clash, Marks};
    pub use crate::explain::Lesson;
    pub use crate::format::{
        Reader, Record, RowEntry, RowProgress, TextLines, printable, read_all,
    };
    pub use crate::game::{Diagnosis, Rewound, Symmetry};
    pub use crate::search::{InstructionSet, solve_marks};
    pub use crate::view::{Line, Role, width};
    pub use crate::words::{agreeing, and, capitalised, counted, or};
}
