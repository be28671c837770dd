//! A puzzle from lines that a person types or pastes one at a time.

use super::cutter::Cutter;
use super::error::{Cause, LONGEST_LINE, ReadError};
use super::printable;
use super::record::{Outcome, Record};
use super::syntax::shape::Shape;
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
    handed_on: Vec<Record>,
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
        let ended = next.take(self.lines, line);
        let open = next.if_ended();
        let text = tidy(line).unwrap_or_default();
        match verdict([&ended[..], &open].concat()) {
            Some(Ok(record)) => {
                next.handed_on.push(record);
                next.cutter.stop(self.lines);
                self.advance(next, None);
                RowProgress::Done(record.position)
            }
            Some(Err(error)) => match self.begun_by(error.cause()).filter(|_| ended.is_empty()) {
                Some(begun) => self.advance(next, Some(begun)),
                None => self.refuse(error.cause(), &text),
            },
            None => match Shape::of(&text) {
                Shape::Row(row) if row.is_empty() => {
                    self.advance(next, Some(Begun::Rows((self.rows() + 1).min(8))))
                }
                Shape::Gap if self.rows() > 0 => self.advance(next, self.now.begun),
                _ if self.is_scaffolding(&text, &next) => self.advance(next, None),
                _ => {
                    next.cutter.finish();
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
        let last = verdict(std::mem::take(self).now.if_ended())?;
        Some(last.map(|record| record.position).map_err(|error| error.cause().clone().into()))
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
        let before = std::mem::replace(&mut self.now, State { begun, ..next });
        if begun.is_none() {
            self.earlier.clear();
        } else if begun != before.begun {
            self.earlier.push(before);
            return RowProgress::More;
        }
        RowProgress::Skipped
    }

    fn refuse(&mut self, cause: &Cause, line: &str) -> RowProgress {
        let is_words = self.rows() > 0 && !has_code(line) && matches!(cause, Cause::RowCount(_));
        // Only the second row can show that the first began with a slip, and not with its number.
        if self.rows() == 0 || self.rows() == 1 && matches!(cause, Cause::RowLength { row: 1, .. })
        {
            self.advance(State::default(), None);
        }
        let not_a_row = || format!("'{}' is not a row of nine cells", printable(line.trim()));
        RowProgress::Bad(if is_words { Cause::Other(not_a_row()) } else { cause.clone() }.into())
    }

    /// Whether `line`, which leads to `next` and adds no cells, is of the kind that puzzles come
    /// with.
    fn is_scaffolding(&self, line: &str, next: &State) -> bool {
        let is_inside = next.cutter.open_line().is_some_and(|open| open.number < self.lines);
        let is_header = next.cutter.header() != self.now.cutter.header();
        let is_filler = match Shape::of(line) {
            Shape::Row(row) => row.tokens.len() > 8,
            Shape::Other => has_code(line) || line.matches([',', ';', '\t', '|']).count() >= 8,
            Shape::Gap | Shape::Rule => true,
        };
        is_inside || is_header || is_filler
    }
}

impl State {
    /// What is new in the blocks that `line` ends.
    fn take(&mut self, number: usize, line: &str) -> Vec<Outcome> {
        let ended = [self.cutter.push(number, line), self.cutter.catch_up()].concat();
        let ended = self.only_new(ended);
        let open = self.cutter.open_line().map_or(usize::MAX, |line| line.number);
        self.handed_on.retain(|record| record.line >= open);
        ended
    }

    /// What would be new if the open block ended here.
    fn if_ended(&self) -> Vec<Outcome> {
        self.only_new(self.cutter.clone().finish())
    }

    fn only_new(&self, mut outcomes: Vec<Outcome>) -> Vec<Outcome> {
        outcomes.retain(|outcome| !outcome.as_ref().is_ok_and(|new| self.handed_on.contains(new)));
        outcomes
    }
}

fn has_code(line: &str) -> bool {
    let line = line.trim();
    line.starts_with(['<', '"', ')'])
        || line.contains(['[', ']', '{', '}'])
        || line.starts_with("sep=")
}

/// What one line comes to. The last outcome counts, since a new puzzle replaces a begun one.
fn verdict(mut outcomes: Vec<Outcome>) -> Option<Outcome> {
    let puzzles = outcomes.iter().flatten().count();
    if puzzles > 1 { Some(Err(Cause::Several(puzzles).into())) } else { outcomes.pop() }
}
