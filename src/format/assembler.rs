//! Puts the parts of lines together into puzzles.

use std::mem;

use super::error::{Cause, ReadError};
use super::fields::{continues, is_full};
use super::list::Lists;
use super::part::{Content, Part, Role};
use super::row::{self, Row};
use super::rows::Rows;
use super::scan::scan;
use super::tidy::{tidy, without_quote_marks};
use super::wrapped::Wrapped;
use crate::board::{Candidate, Grid, Position};

/// A puzzle that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    /// All that the text says of it.
    pub position: Position,
    /// The line that it starts on, counting from 1.
    pub line: usize,
}

impl Record {
    pub(super) fn at(line: usize, result: Result<Position, Cause>) -> Result<Self, ReadError> {
        result.map(|position| Self { position, line }).map_err(|cause| cause.at(line))
    }
}

type Emit<'a> = &'a mut dyn FnMut(Result<Record, ReadError>);

/// Whether a doubt can wait for the next line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    Stream,
    /// Someone is waiting for an answer to each line.
    Typing,
}

#[derive(Clone, Debug)]
pub(super) struct Assembler {
    wrapped: Option<Wrapped>,
    lists: Lists,
    grids: Grids,
}

impl Assembler {
    pub(super) fn new(pace: Pace) -> Self {
        let grids = Grids {
            pace,
            rows: Rows::default(),
            role: Role::Unnamed,
            givens: None,
            previous: None,
            has_skipped_solution: false,
        };
        Self { wrapped: None, lists: Lists::default(), grids }
    }

    pub(super) fn push(&mut self, number: usize, line: &str, emit: Emit) -> Content {
        let line = tidy(line);
        let line = without_quote_marks(&line);
        if self.wrap(number, line.trim(), emit) {
            return Content::Cells;
        }
        let mut is_title = false;
        let content = scan(number, line, &mut self.lists, &mut |line, part| {
            is_title = matches!(&part, Part::Row(row) if self.grids.is_title(row));
            self.grids.take(line, if is_title { Part::End } else { part }, emit);
        });
        if is_title { Content::Text } else { content }
    }

    /// Emits whatever is begun or waiting.
    pub(super) fn finish(&mut self, emit: Emit) {
        self.end_wrapped(emit);
        self.lists.end(&mut |line, part| self.grids.take(line, part, emit));
        self.grids.end_rows(emit);
        self.grids.release_givens(emit);
    }

    /// Why an input gave neither a puzzle nor an error.
    pub(super) const fn why_nothing(&self) -> Cause {
        if self.grids.has_skipped_solution { Cause::OnlySolution } else { Cause::NoPuzzle }
    }

    /// Whether the lines so far have no bearing on a one-line puzzle that comes next.
    #[inline]
    pub(super) fn is_between_puzzles(&self) -> bool {
        let Grids { rows, role, givens, previous, .. } = &self.grids;
        self.wrapped.is_none()
            && !self.lists.is_open()
            && rows.has_no_lines()
            && *role == Role::Unnamed
            && givens.is_none()
            && previous.is_none()
    }

    pub(super) fn has_cells(&self) -> bool {
        self.wrapped.is_some() || self.lists.has_cells() || self.rows() > 0
    }

    pub(super) fn rows(&self) -> usize {
        self.grids.rows.len() + self.lists.cells() / 9
    }

    pub(super) fn wrapped_cells(&self) -> Option<usize> {
        self.wrapped.as_ref().map(Wrapped::len)
    }

    /// What is wrong with the rows so far.
    pub(super) fn fault(&self) -> Option<ReadError> {
        self.grids.rows.fault().filter(|_| self.grids.role != Role::Notes)
    }

    pub(super) fn undo(&mut self) {
        if self.lists.has_cells() {
            self.lists.undo();
        } else if self.wrapped.take().is_none() {
            self.grids.rows.pop();
        }
    }

    /// Returns to the rows of `earlier`. A list or a wrapped line that has ended since stays ended.
    pub(super) fn go_back_to(&mut self, earlier: Self) {
        self.grids = earlier.grids;
        self.wrapped = None;
    }

    /// Takes `text` if it starts or continues a wrapped line.
    fn wrap(&mut self, number: usize, text: &str, emit: Emit) -> bool {
        if let Some(wrapped) = &mut self.wrapped
            && wrapped.extend(text)
        {
            if wrapped.len() == 81 {
                self.end_wrapped(emit);
            }
            return true;
        }
        if text.is_empty() {
            return false;
        }
        self.end_wrapped(emit);
        // A typed line of any other length is more likely miscounted, and is refused at once.
        let is_usual = |width: usize| width.is_multiple_of(9) || width.is_multiple_of(10);
        if self.grids.rows.len() == 0
            && (self.grids.pace == Pace::Stream || is_usual(text.len()))
            && !self.lists.has_cells()
        {
            self.wrapped = Wrapped::start(number, text);
        }
        self.wrapped.is_some()
    }

    fn end_wrapped(&mut self, emit: Emit) {
        if let Some(wrapped) = self.wrapped.take() {
            self.grids.take_whole(wrapped.finish(), emit);
        }
    }
}

/// Gathers rows into grids, and tells the puzzles among them from their states and solutions.
#[derive(Clone, Debug)]
struct Grids {
    pace: Pace,
    rows: Rows,
    /// What the next grid is called.
    role: Role,
    /// A `[Puzzle]` section, until it is known whether a `[State]` follows.
    givens: Option<Result<Record, ReadError>>,
    /// The last puzzle, if its solution may follow without a name.
    previous: Option<Grid>,
    has_skipped_solution: bool,
}

impl Grids {
    /// A few digits are a short row only inside a grid.
    fn is_title(&self, row: &Row) -> bool {
        row.tokens.len() < row::FEWEST_CELLS && !(1..9).contains(&self.rows.len())
    }

    fn take(&mut self, line: usize, part: Part, emit: Emit) {
        match part {
            Part::Whole(result) => self.take_whole(Record::at(line, result), emit),
            Part::Row(row) => {
                if let Some(result) = self.rows.push(line, row) {
                    self.take_grid(result, emit);
                }
                if self.rows.is_complete(self.pace) {
                    self.end_rows(emit);
                }
            }
            Part::Gap(gap) => self.rows.add_gap(gap),
            // Each row may have a name of its own, as in `row2 = [...]`.
            Part::Name(Role::Other) if (1..9).contains(&self.rows.len()) => {}
            Part::Name(role) => {
                self.end_rows(emit);
                self.role = role;
            }
            Part::End => self.end_rows(emit),
        }
    }

    fn end_rows(&mut self, emit: Emit) {
        if let Some(result) = self.rows.finish() {
            self.take_grid(result, emit);
        }
    }

    fn take_grid(&mut self, result: Result<Record, ReadError>, emit: Emit) {
        if self.role != Role::Notes {
            self.deliver(result, emit);
        }
    }

    fn take_whole(&mut self, result: Result<Record, ReadError>, emit: Emit) {
        self.end_rows(emit);
        // Bare lines are a collection, in which every line is a puzzle in its own right.
        let is_bare = self.role == Role::Unnamed;
        self.previous.take_if(|_| is_bare);
        self.deliver(result, emit);
        self.previous.take_if(|_| is_bare);
    }

    fn deliver(&mut self, result: Result<Record, ReadError>, emit: Emit) {
        let grid = result.as_ref().ok().map(|record| *record.position.grid());
        let previous = mem::replace(&mut self.previous, grid);
        let role = mem::take(&mut self.role);
        if role == Role::State
            && let Some(givens) = self.givens.take()
        {
            return emit(givens.and_then(|givens| with_entries(givens, result?)));
        }
        if let Some(grid) = grid.filter(is_full)
            && (role == Role::Solution || previous.is_some_and(|puzzle| continues(&puzzle, &grid)))
        {
            self.has_skipped_solution = true;
            return;
        }
        self.release_givens(emit);
        if role == Role::Givens {
            self.givens = Some(result.clone());
        }
        if role != Role::Givens || self.pace == Pace::Typing {
            emit(result);
        }
    }

    fn release_givens(&mut self, emit: Emit) {
        if let Some(givens) = self.givens.take()
            && self.pace == Pace::Stream
        {
            emit(givens);
        }
    }
}

/// `puzzle` with the other digits of `state` as its entries.
fn with_entries(mut puzzle: Record, state: Record) -> Result<Record, ReadError> {
    for Candidate { cell, digit } in state.position.grid().placed() {
        if puzzle.position.givens().get(cell).is_some_and(|given| given != digit) {
            return Err(Cause::ChangedGiven(cell).at(state.line));
        }
        puzzle.position.set_entry(cell, Some(digit));
    }
    Ok(puzzle)
}
