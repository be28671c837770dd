//! What a person types or pastes a line at a time: a puzzle, or one row by itself.

use std::{array, mem};

use super::cutter::Cutter;
use super::outcome::{Cause, Found, Kind, ReadError};
use super::syntax::{Line, SHORTEST_SLIP, Token, margins, split, token};
use super::tidy::tidy;
use crate::board::{Cell, Digit, Position};
use crate::printable::printable;
use crate::words::counted;

/// What a line did to a [`RowEntry`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "one is made for each typed line")]
#[doc(hidden)]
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
#[doc(hidden)]
pub struct RowEntry {
    cutter: Cutter,
    begun: Option<Begun>,
    /// How those two stood before each row.
    earlier: Vec<(Cutter, Option<Begun>)>,
    /// The last whole puzzle. Its block may still be open, as a saved state can follow.
    done: Option<Found>,
    lines: usize,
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
        self.lines += 1;
        let mut next = self.cutter.clone();
        next.push(self.lines, line);
        let (ended, mut open) = (next.cut(false).0, next.clone().cut(true).0);
        // A ninth row may follow, and make a header of the first.
        for found in open.iter_mut().filter(|found| found.kind == Kind::Provisional) {
            found.parsed = Err(Cause::UnsureHeader);
        }
        let has_ended = ended.last().is_some_and(|last| Some(last) != self.done.as_ref());
        let line = Line::new(self.lines, tidy(line).unwrap_or_default());
        let mut progress = RowProgress::Skipped;
        let is_inside = next.open.first().is_some_and(|open| open.number < self.lines);
        let as_row = || self.as_row(&line).filter(|_| !is_inside || self.rows() > 0);
        let begun = match self.verdict([ended, open].concat()).or_else(as_row) {
            Some(found @ Found { parsed: Ok(position), .. }) => {
                next.open.push(Line::stop(self.lines));
                (self.done, progress) = (Some(found), RowProgress::Done(position));
                None
            }
            Some(Found { parsed: Err(cause), line: at, .. }) => match self.begun_by(&cause, at) {
                Some(begun) if !has_ended => Some(begun),
                _ => return self.refuse(cause, &line.text),
            },
            _ if self.rows() > 0 && line.is_filler() => self.begun,
            _ if is_inside
                || next.table.columns != self.cutter.table.columns
                || is_scaffolding(&line) =>
            {
                None
            }
            _ => {
                next.cut(true);
                progress = RowProgress::NotPuzzle;
                None
            }
        };
        let before = (mem::replace(&mut self.cutter, next), mem::replace(&mut self.begun, begun));
        if begun.is_none() {
            self.earlier.clear();
        } else if begun != before.1 {
            self.earlier.push(before);
            progress = RowProgress::More;
        }
        progress
    }

    /// How many rows have been taken.
    pub const fn rows(&self) -> usize {
        if let Some(Begun::Rows(rows)) = self.begun { rows } else { 0 }
    }

    /// How many cells there are so far, while a one-line puzzle seems to go on in the next line.
    pub const fn wrapped_cells(&self) -> Option<usize> {
        if let Some(Begun::Cells(cells)) = self.begun { Some(cells) } else { None }
    }

    /// Takes the last row back, or the part of one. False if there was nothing to take.
    pub fn undo(&mut self) -> bool {
        self.earlier.pop().map(|earlier| (self.cutter, self.begun) = earlier).is_some()
    }

    /// Whether nothing is begun.
    pub const fn is_idle(&self) -> bool {
        self.begun.is_none()
    }

    /// Ends the input: what was begun is a puzzle or an error. The entry starts afresh, and
    /// does not take the next grid for the state or the solution of the last.
    pub fn finish(&mut self) -> Option<Result<Position, ReadError>> {
        let found = self.cutter.finish(self.lines);
        Some(mem::take(self).verdict(found)?.parsed.map_err(ReadError::from))
    }

    /// What is new in `found`. The last grid counts, since a new puzzle replaces a begun one.
    fn verdict(&self, mut found: Vec<Found>) -> Option<Found> {
        let last = found.pop().filter(|last| Some(last) != self.done.as_ref())?;
        let done = self.done.as_ref().map_or(0, |done| done.line);
        let new = found.iter().filter(|other| other.line > done).chain([&last]);
        let puzzles = new.filter_map(Found::digits).count();
        Some(if puzzles > 1 { Found::line(last.line, Err(Cause::Several(puzzles))) } else { last })
    }

    /// A line that a file could have for a title or a spacer is a row to someone who types it.
    fn as_row(&self, line: &Line) -> Option<Found> {
        let is_date = regex!("^ *20[0-9]{6} *$").is_match(&line.text);
        let row = line.row().filter(|row| !row.is_worded && !is_date && row.stroke().is_none())?;
        let rows = vec![row; (self.rows() + 1).min(8)];
        margins::grid(&rows, false).filter(|_| row.tokens.len() >= SHORTEST_SLIP)
    }

    /// What is begun, if more lines could mend `cause`, which is on this `line`.
    fn begun_by(&self, cause: &Cause, line: usize) -> Option<Begun> {
        // A first line of any other width is more likely miscounted, and is best refused at once.
        let wraps = |cells: usize| cells.is_multiple_of(9) || cells.is_multiple_of(10);
        match *cause {
            Cause::RowCount(rows @ ..9) => Some(Begun::Rows(rows)),
            Cause::BreaksOff(cells) => Some(Begun::Rows(cells / 9)),
            Cause::UnsureRow if line < self.lines => Some(Begun::Rows(8)),
            Cause::UnsureHeader => Some(Begun::Rows(8)),
            Cause::CellCount(cells @ ..81) if wraps(cells) || self.wrapped_cells().is_some() => {
                Some(Begun::Cells(cells))
            }
            _ => None,
        }
    }

    fn refuse(&mut self, mut cause: Cause, line: &str) -> RowProgress {
        if self.rows() > 0 && !has_code(line) && matches!(cause, Cause::RowCount(_)) {
            let line = printable(line.trim());
            cause = Cause::Other(format!("'{line}' is not a row of nine cells"));
        }
        // Only the second row can show that the first began with a slip, and not with its number.
        if matches!((self.rows(), &cause), (0, _) | (1, Cause::RowLength { row: 1, .. })) {
            *self = Self::new();
        }
        RowProgress::Bad(cause.into())
    }
}

/// Whether `line`, which adds no cells, is of the kind that puzzles come with.
fn is_scaffolding(line: &Line) -> bool {
    let has_fields = line.text.matches([',', ';', '\t', '|']).count() >= 8;
    let is_header = line.row().map_or(has_fields, |row| row.tokens.len() > 8);
    is_header || line.is_filler() || has_code(&line.text)
}

fn has_code(line: &str) -> bool {
    regex!(r#"^[ \t]*([<")]|sep=)|[\[\]{}]"#).is_match(line)
}

/// Reads one row of nine cells, with or without a label such as `r8`. With each digit comes
/// whether it is an entry, written `+5`.
pub fn read_row(text: &str) -> Result<[Option<(Digit, bool)>; 9], ReadError> {
    let mut tokens = split::row(&tidy(text).unwrap_or_default()).tokens.to_vec();
    let count = tokens.len();
    // One row by itself is never pencil marks.
    tokens.extend(tokens.iter().any(Token::is_marks).then_some(Token::Empty));
    let words = match token::position(&tokens, false) {
        Ok(row) if count == 9 => {
            let digit = |cell| Some((row.grid().get(cell)?, row.entry(cell).is_some()));
            return Ok(array::from_fn(|column| Cell::all().nth(column).and_then(digit)));
        }
        Err(Cause::OddCell(_, text)) => format!("'{text}' is neither a digit nor a blank"),
        _ => format!("the row has {}, not 9", counted(count, "cell")),
    };
    Err(Cause::Other(words).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_row_is_read_by_itself() {
        let mut expected = [None; 9];
        expected[1] = Digit::new(4).zip(Some(false));
        expected[2] = Digit::new(5).zip(Some(true));
        for text in [
            ".4+5......",
            "r8 .4+5......",
            "R8: 0 4 +5 | 0 0 0 | 0 0 0",
            ",4,+5,,,,,,",
            "o4+5oooooo",
        ] {
            assert_eq!(read_row(text), Ok(expected), "{text}");
        }
        let refusal = |text| read_row(text).unwrap_err().to_string();
        assert_eq!(refusal("r8 .458..6."), "the row has 8 cells, not 9");
        assert_eq!(refusal(".458..6.q"), "'q' is neither a digit nor a blank");
        assert_eq!(refusal(""), "the row has 0 cells, not 9");
    }
}
