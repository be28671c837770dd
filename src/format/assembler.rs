//! Puts lines together into puzzles.

use super::error::Cause;
use super::list::Lists;
use super::part::{Content, Pace, Part, Role};
use super::record::{Emit, Outcome, outcome};
use super::rows::Rows;
use super::scan::scan;
use super::sieve::Sieve;
use super::table::Table;
use super::tidy::tidy;
use super::wrapped::Wrapped;

#[derive(Clone, Debug)]
pub(super) struct Assembler {
    pace: Pace,
    wrapped: Option<Wrapped>,
    lists: Lists,
    grids: Grids,
    table: Option<Table>,
    /// Whether a table can still begin: no line has had cells.
    is_at_head: bool,
}

impl Assembler {
    pub(super) fn new(pace: Pace) -> Self {
        let grids = Grids { rows: Rows::new(pace), sieve: Sieve::new(pace) };
        Self {
            pace,
            wrapped: None,
            lists: Lists::default(),
            grids,
            table: None,
            is_at_head: pace == Pace::Stream,
        }
    }

    pub(super) fn push(&mut self, number: usize, line: &str, emit: Emit) -> Content {
        let line = tidy(line);
        if self.wrap(number, line.trim(), emit) {
            return Content::Cells;
        }
        if self.is_record_without_puzzle(&line) {
            self.grids.take_whole(Err(Cause::MissingPuzzle.at(number)), emit);
            return Content::Cells;
        }
        let mut is_title = false;
        let content = scan(number, &line, &mut self.lists, &mut |number, part| {
            is_title = matches!(&part, Part::Row(row) if self.grids.rows.is_title(row));
            self.grids.take(number, if is_title { Part::End } else { part }, emit);
        });
        self.is_at_head &= is_title || content != Content::Cells;
        if is_title { Content::Text } else { content }
    }

    /// Learns the shape of a table from the lines at the head of the input, and holds the rest to
    /// it.
    fn is_record_without_puzzle(&mut self, line: &str) -> bool {
        if self.has_cells() || self.lists.claim(line) {
            return false;
        }
        if let Some(table) = self.is_at_head.then(|| Table::starting_with(line)).flatten() {
            self.table = Some(table);
            if table.has_solutions {
                self.grids.sieve.expect_solution_column();
            }
        }
        self.table.is_some_and(|table| table.lacks_puzzle(line))
    }

    /// Emits whatever is begun or waiting.
    pub(super) fn finish(&mut self, emit: Emit) {
        self.end_wrapped(emit);
        self.lists.end(&mut |number, part| self.grids.take(number, part, emit));
        self.grids.end_rows(emit);
        self.grids.sieve.release_givens(emit);
    }

    /// Why an input gave neither a puzzle nor an error.
    pub(super) const fn why_nothing(&self) -> Cause {
        if self.grids.sieve.has_held_back_solution() {
            Cause::OnlySolution
        } else {
            Cause::NoPuzzle
        }
    }

    /// Whether the lines so far have no bearing on a one-line puzzle that comes next.
    #[inline]
    pub(super) fn is_between_puzzles(&self) -> bool {
        let Grids { rows, sieve } = &self.grids;
        !self.is_at_head
            && self.wrapped.is_none()
            && !self.lists.is_open()
            && rows.has_no_lines()
            && sieve.is_clear()
    }

    pub(super) fn has_cells(&self) -> bool {
        self.wrapped.is_some() || self.lists.cells() > 0 || self.rows() > 0
    }

    /// While a ninth row does not end the grid, the first is taken for a header.
    pub(super) fn rows(&self) -> usize {
        (self.grids.rows.count() + self.lists.cells() / 9).min(8)
    }

    pub(super) fn wrapped_cells(&self) -> Option<usize> {
        self.wrapped.as_ref().map(Wrapped::cells)
    }

    /// Emits what is wrong with the rows so far, without waiting for the ninth.
    pub(super) fn check_rows(&self, emit: Emit) {
        if let Some(error) = self.grids.rows.fault().filter(|_| !self.grids.sieve.is_in_notes()) {
            emit(Err(error));
        }
    }

    pub(super) fn undo(&mut self) {
        if self.lists.cells() > 0 {
            self.lists.undo();
        } else if self.wrapped.take().is_none() {
            self.grids.rows.undo();
        }
    }

    /// Returns to the rows of `earlier`. A list or a wrapped line that has ended since stays ended.
    pub(super) fn go_back_to(&mut self, earlier: Self) {
        self.grids = earlier.grids;
        self.wrapped = None;
    }

    /// Takes `text` if it starts or continues a wrapped line.
    fn wrap(&mut self, number: usize, text: &str, emit: Emit) -> bool {
        if text.is_empty() {
            return false;
        }
        if self.wrapped.as_mut().is_some_and(|wrapped| wrapped.extend(text)) {
            if self.wrapped_cells() == Some(81) {
                self.end_wrapped(emit);
            }
            return true;
        }
        self.end_wrapped(emit);
        if !self.has_cells() {
            self.wrapped = Wrapped::start(number, text, self.pace);
        }
        self.wrapped.is_some()
    }

    fn end_wrapped(&mut self, emit: Emit) {
        if let Some(wrapped) = self.wrapped.take() {
            self.grids.take_whole(wrapped.finish(), emit);
        }
    }
}

/// Where the parts go: rows gather into grids, and every grid passes the sieve.
#[derive(Clone, Debug)]
struct Grids {
    rows: Rows,
    sieve: Sieve,
}

impl Grids {
    fn take(&mut self, number: usize, part: Part, emit: Emit) {
        match part {
            Part::Whole(result) => self.take_whole(outcome(number, result), emit),
            Part::Row(row) => self.rows.push(number, row, &mut |grid| self.sieve.grid(grid, emit)),
            Part::Gap(gap) => self.rows.add_gap(gap),
            // Each row may have a name of its own, as in `row2 = [...]`.
            Part::Name(Role::Other) if self.rows.is_under_way() => {}
            Part::Name(role) => {
                self.end_rows(emit);
                self.sieve.expect(role);
            }
            Part::SolutionColumn => self.sieve.expect_solution_column(),
            Part::End => self.end_rows(emit),
        }
    }

    fn take_whole(&mut self, whole: Outcome, emit: Emit) {
        self.end_rows(emit);
        self.sieve.whole(whole, emit);
    }

    fn end_rows(&mut self, emit: Emit) {
        self.rows.finish(&mut |grid| self.sieve.grid(grid, emit));
    }
}
