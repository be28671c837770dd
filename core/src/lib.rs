//! The library of `stepdoku`, but for pictures. That crate has all these items, and a guide to
//! them.

mod board;
mod explain;
mod format;
mod game;
mod logic;
mod notes;
mod printable;
mod search;
pub mod session;
#[cfg(feature = "sheet")]
mod sheet;
mod view;
mod words;

pub use board::{
    Candidate, Candidates, Cell, Cells, Clash, Digit, Digits, Grid, House, HouseKind, Position,
};
pub use explain::{Arrow, CaseExplanation, Cause, Claim, Explanation, HintLevel, Lesson, Move};
pub use format::{Format, InputFormat, ReadError, Reader, Record, UnknownFormat, read_all};
pub use game::{
    Change, Diagnosis, Game, GenerateError, Generator, Hint, HintsTaken, Rating, Refusal, Review,
    Rewound, Slip, SlipKind, Stuck, Symmetry, Why, WrongDigit, rate,
};
pub use logic::{Cancel, Case, Fact, Level, Rules, Step, Strategy, Target, Technique, UnknownName};
pub use search::{Solutions, count_solutions, solve, solve_many};
#[cfg(feature = "sheet")]
pub use sheet::{Paper, PerPage, PrintedPuzzle, Sheet};
pub use view::{BigStyle, CellView, Diagram, Line, Mark, Role, plain_text};

// For the tests and benchmarks, and for `examples/fit_times.rs`. Hidden, and no promise.
pub use board::Marks;
pub use format::{RowEntry, RowProgress};
pub use game::{Effort, TimeModel};
pub use search::InstructionSet;
