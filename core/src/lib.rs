//! The library of `stepdoku`, but for pictures. That crate has all these items, and a guide to
//! them.

mod board;
mod claim;
mod coach;
mod desk;
mod explain;
mod format;
mod game;
mod generate;
mod logic;
mod notation;
mod notes;
mod opened;
mod printable;
mod rating;
mod save;
mod search;
#[cfg(feature = "sheet")]
mod sheet;
mod view;
pub mod words;

pub use board::{
    Candidate, Candidates, Cell, Cells, Clash, Colour, Digit, Digits, Grid, House, HouseKind,
    Position, Symmetry,
};
pub use claim::{ClaimError, Conclusions, Judgement, Outcome, Reasoning};
pub use coach::{Date, Finding, LevelStats, Stats, TechniqueStats};
pub use desk::{
    Answer, Desk, Detail, GameDetails, GameId, MarkedClaim, Marking, Notice, Opening, Practice,
    PracticeError, SavedGame, SavedGames, SavedPuzzle, Score, Setting, Settings, StateFolder,
    Theme, UnreadableGame, Unsaved,
};
pub use explain::{
    Arrow, Assertion, CaseExplanation, Cause, Explanation, Form, HintLevel, Lesson, Move, Variety,
};
pub use format::{Format, InputFormat, ReadError, Reader, Record, UnknownFormat, read_all};
pub use game::{
    Change, Diagnosis, Flaw, Game, Hint, HintsTaken, Refusal, Review, Rewound, Slip, SlipKind,
    Stuck, Why, WrongDigit, rate,
};
pub use generate::{GenerateError, Generator, TwinFilter};
pub use logic::{Cancel, Case, Fact, Level, Rules, Step, Strategy, Target, Technique, UnknownName};
pub use notation::Notation;
pub use opened::Opened;
pub use printable::printable;
pub use rating::Rating;
pub use search::{Solutions, count_solutions, solve, solve_many};
#[cfg(feature = "sheet")]
pub use sheet::{Label, Paper, PerPage, PrintedPuzzle, Sheet, Unprintable};
pub use view::{
    BigStyle, CellView, ChainLink, ChainWalk, Diagram, Line, Mark, NearMiss, Role, plain_text,
    width,
};

// For the tests and benchmarks, and for `examples/fit_times.rs`. Hidden, and no promise.
pub use board::Marks;
pub use desk::EXAMPLES;
pub use format::{RowEntry, RowProgress, bare_save, read_row};
pub use rating::{Effort, TimeModel};
pub use search::InstructionSet;
