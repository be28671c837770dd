//! A puzzle from lines that a person types or pastes one at a time.

use std::mem;

use regex::regex;

use super::cutter::Cutter;
use super::error::{Cause, LONGEST_LINE, ReadError};
use super::printable::printable;
use super::record::Found;
use super::syntax::{Line, Shape};
use super::text::tidy::tidy;
use crate::board::Position;

/// What a line did to a [`RowEntry`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "one is made for each typed line")]
pub enum RowProgress {
    /// Nothing was begun, and the line is no part of a puzzle.
    NotPuzzle,
    /// The line goes with a puzzle but holds no cells: a frame, a header, a comment.
    Skipped,
    /// A row or some other part was taken.
    More,
    /// The puzzle is whole.
    Done(Position),
    /// The line is refused. The rows before it stay, unless the error names one of them.
    Bad(ReadError),
}

/// Puts a puzzle together line by line, and refuses a bad row at once so that it can be typed
/// again.
///
/// After each line it asks what a [`Reader`](crate::Reader) would say if the input ended there.
#[derive(Clone, Debug, Default)]
pub struct RowEntry {
    now: State,
    /// How things stood before each row.
    earlier: Vec<State>,
    lines: usize,
}

#[derive(Clone, Debug, Default)]
struct State {
    cutter: Cutter,
    begun: Option<Begun>,
    /// The puzzles of the open block that have been handed on. A saved state may yet follow one.
    handed_on: Vec<Found>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Begun {
    Rows(usize),
    Cells(usize),
}

impl RowEntry {
    /// An entry with nothing begun.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a line, which should keep its spaces and tabs: they may be blanks.
    pub fn push(&mut self, line: &str) -> RowProgress {
        if line.len() > LONGEST_LINE {
            return RowProgress::Bad(Cause::LongLine.into());
        }
        self.lines += 1;
        let mut next = self.now.clone();
        next.cutter.push(self.lines, line);
        let ended = next.cut(false);
        let line = Line::new(self.lines, tidy(line).unwrap_or_default());
        match verdict([&ended[..], &next.clone().cut(true)].concat()) {
            Some(found @ Found { parsed: Ok(position), .. }) => {
                next.handed_on.push(found);
                // An empty line that ends a grid, as a title would.
                next.cutter.open.push(Line {
                    text: String::new(),
                    shape: Shape::Other.into(),
                    ..line
                });
                self.advance(next, None);
                RowProgress::Done(position)
            }
            Some(Found { parsed: Err(cause), .. }) => match self.begun_by(&cause) {
                Some(begun) if ended.is_empty() => self.advance(next, Some(begun)),
                _ => self.refuse(cause, &line.text),
            },
            None => match line.shape() {
                Shape::Row(row) if row.is_empty() => {
                    self.advance(next, Some(Begun::Rows((self.rows() + 1).min(8))))
                }
                Shape::Gap if self.rows() > 0 => self.advance(next, self.now.begun),
                _ if self.is_scaffolding(&line, &next.cutter) => self.advance(next, None),
                _ => {
                    next.cut(true);
                    self.advance(next, None);
                    RowProgress::NotPuzzle
                }
            },
        }
    }

    /// How many rows have been taken.
    pub const fn rows(&self) -> usize {
        if let Some(Begun::Rows(rows)) = self.now.begun { rows } else { 0 }
    }

    /// How many cells there are so far, while a one-line puzzle seems to go on in the next line.
    pub const fn wrapped_cells(&self) -> Option<usize> {
        if let Some(Begun::Cells(cells)) = self.now.begun { Some(cells) } else { None }
    }

    /// Takes the last row back, or the part of one. False if there was nothing to take.
    pub fn undo(&mut self) -> bool {
        self.earlier.pop().map(|earlier| self.now = earlier).is_some()
    }

    /// Whether nothing is begun.
    pub const fn is_idle(&self) -> bool {
        self.now.begun.is_none()
    }

    /// Ends the input: what was begun is a puzzle or an error. The entry starts afresh, and
    /// does not take the next grid for the state or the solution of the last.
    pub fn finish(&mut self) -> Option<Result<Position, ReadError>> {
        Some(verdict(mem::take(self).now.cut(true))?.parsed.map_err(ReadError::from))
    }

    /// What is begun, if more lines could mend `cause`.
    fn begun_by(&self, cause: &Cause) -> Option<Begun> {
        // A first line of any other width is more likely miscounted, and is best refused at once.
        let wraps = |cells: usize| cells.is_multiple_of(9) || cells.is_multiple_of(10);
        match *cause {
            Cause::RowCount(rows @ ..9) => Some(Begun::Rows(rows)),
            Cause::BreaksOff(cells) => Some(Begun::Rows(cells / 9)),
            Cause::UnsureHeader => Some(Begun::Rows(8)),
            Cause::CellCount(cells @ ..81) if wraps(cells) || self.wrapped_cells().is_some() => {
                Some(Begun::Cells(cells))
            }
            _ => None,
        }
    }

    fn advance(&mut self, next: State, begun: Option<Begun>) -> RowProgress {
        let before = mem::replace(&mut self.now, State { begun, ..next });
        if begun.is_none() {
            self.earlier.clear();
        } else if begun != before.begun {
            self.earlier.push(before);
            return RowProgress::More;
        }
        RowProgress::Skipped
    }

    fn refuse(&mut self, mut cause: Cause, line: &str) -> RowProgress {
        if self.rows() > 0 && !has_code(line) && matches!(cause, Cause::RowCount(_)) {
            cause =
                Cause::Other(format!("'{}' is not a row of nine cells", printable(line.trim())));
        }
        // Only the second row can show that the first began with a slip, and not with its number.
        if matches!((self.rows(), &cause), (0, _) | (1, Cause::RowLength { row: 1, .. })) {
            self.advance(State::default(), None);
        }
        RowProgress::Bad(cause.into())
    }

    /// Whether `line`, which leads to `next` and adds no cells, is of the kind that puzzles come
    /// with.
    fn is_scaffolding(&self, line: &Line, next: &Cutter) -> bool {
        let is_inside = next.open.first().is_some_and(|open| open.number < self.lines);
        let is_filler = match line.shape() {
            Shape::Row(row) => row.tokens.len() > 8,
            Shape::Other => {
                has_code(&line.text) || line.text.matches([',', ';', '\t', '|']).count() >= 8
            }
            Shape::Gap | Shape::Rule => true,
        };
        is_inside || is_filler || next.header != self.now.cutter.header
    }
}

impl State {
    /// What is new in the blocks that have ended, as all have if `is_last`.
    fn cut(&mut self, is_last: bool) -> Vec<Found> {
        let mut found = self.cutter.cut(is_last);
        found.retain(|found| !self.handed_on.contains(found));
        self.handed_on
            .retain(|old| self.cutter.open.first().is_some_and(|open| open.number <= old.line));
        found
    }
}

fn has_code(line: &str) -> bool {
    regex!(r#"^[ \t]*([<")]|sep=)|[\[\]{}]"#).is_match(line)
}

/// What one line comes to. The last grid counts, since a new puzzle replaces a begun one.
fn verdict(mut found: Vec<Found>) -> Option<Found> {
    let puzzles = found.iter().filter_map(Found::digits).count();
    if puzzles > 1 { Some(Found::line(0, Err(Cause::Several(puzzles)))) } else { found.pop() }
}
