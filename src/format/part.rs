//! What a line is made of, as far as puzzles go.

use super::error::Cause;
use super::row::Row;
use crate::board::Position;

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "parts are handed on, never stored")]
pub(super) enum Part {
    /// All of a puzzle, or what was meant as one.
    Whole(Result<Position, Cause>),
    Row(Row),
    /// A line that may stand between rows.
    Gap(Gap),
    /// What the next grid is called.
    Name(Role),
    /// The header of a table with both puzzles and solutions.
    SolutionColumn,
    /// Whatever follows is not part of the grid before.
    End,
}

/// Takes each part with the line that it starts on.
pub(super) type Take<'a> = &'a mut dyn FnMut(usize, Part);

/// The numbers say how strongly a gap parts the rows around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gap {
    Rule = 1,
    EmptyLine = 2,
}

/// Whether a doubt can wait for the next line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    Stream,
    /// Someone is waiting for an answer to each line.
    Typing,
}

/// The best that a line has to offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    /// Words, such as a title.
    Text,
    /// The frames, headers, comments and brackets that come with puzzles.
    Scaffolding,
    Cells,
}

/// What a key, a tag or a heading says about the grid after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Unnamed,
    /// A name that tells nothing.
    Other,
    /// The `[Puzzle]` section, which a `[State]` section may follow.
    Givens,
    State,
    Solution,
    /// The only grid on a line of several fields, and a full one.
    LoneField,
    /// Lists of candidates, which look like broken rows.
    Notes,
}

impl Role {
    pub(super) fn of_key(key: &str) -> Self {
        let key = key.to_ascii_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| key.contains(word));
        if has(&["solution", "solved", "answer"]) && !has(&["unsolved"]) {
            Self::Solution
        } else if has(&["candidates", "pencil", "notes"]) {
            Self::Notes
        } else {
            Self::Other
        }
    }

    pub(super) fn of_section(name: &str) -> Self {
        match name.to_ascii_lowercase().as_str() {
            "puzzle" => Self::Givens,
            "state" => Self::State,
            _ => Self::of_key(name),
        }
    }
}
