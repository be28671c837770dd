//! Nine rows: bare, spaced, framed or in a table, of digits or of pencil marks.
//!
//! The block is all the rows that follow each other. `roles` tells which may be titles, `layout`
//! and `touching` cut them into groups, and `reading` makes a puzzle or an error of each group.

mod layout;
mod long_run;
mod reading;
mod roles;
mod touching;

use std::mem;

use self::layout::{Group, GroupKind, Layout};
use self::long_run::WINDOW;
use super::wide::is_wide;
use crate::format::block::{Block, Output, State, Taken};
use crate::format::error::Cause;
use crate::format::formats::simple_sudoku::{self, Drawn};
use crate::format::syntax::{Line, Row, SHORTEST_ROW, Style, Token, gap};

#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    /// The lines of the rows that have the bottom of Simple Sudoku's frame under them.
    framed: Vec<usize>,
    /// The moves of a game of Simple Sudoku, which follow its grid.
    moves: Vec<(usize, String)>,
    /// Whether the last row has wide cells, as the lines of the big grid do.
    is_wide: bool,
}

pub fn start(line: &Line) -> Option<Box<dyn Block>> {
    // No grid of any size starts with two or three cells.
    let may_start = |row: &&Row| !matches!(row.tokens.len(), 2 | 3) || row.is_ragged();
    let is_spaced_out = || line.text().contains("  ");
    line.row().filter(|row| may_start(row) || is_spaced_out())?;
    Some(Box::new(Rows::default()))
}

impl Block for Rows {
    fn take(&mut self, line: &Line, output: &mut Output) -> Taken {
        if let Some(gap) = line.gap() {
            self.widen_gap(gap, line);
        } else if self.rows.len() >= 9 && simple_sudoku::is_move(line.text()) {
            self.moves.push((line.number, line.text().trim().to_owned()));
            if self.moves.len() > simple_sudoku::MOST_MOVES {
                return Taken::Last;
            }
        } else if let Some(row) = self.as_row(line).filter(|_| self.moves.is_empty()) {
            self.is_wide = is_wide(line);
            self.add(row);
        } else {
            return Taken::No;
        }
        if self.rows.len() >= WINDOW {
            self.answer_first_half(output);
        }
        Taken::Yes
    }

    fn state(&self) -> State {
        let rows = roles::without_spacing(self.rows.clone());
        let layout = Layout::of(&rows);
        let is_whole = |group: &Group| match (&group.kind, layout.read(group, false).parsed) {
            (_, Err(Cause::UnsureHeader | Cause::UnsureRow)) => false,
            (GroupKind::Column, _) => group.rows.len() >= 81,
            (_, parsed) => group.places().count() == 9 || matches!(parsed, Err(Cause::Size(_))),
        };
        if layout.groups(true).last().is_some_and(is_whole) { State::Whole } else { State::Short }
    }

    fn finish(&mut self, output: &mut Output) {
        let rows = roles::without_spacing(mem::take(&mut self.rows));
        let layout = Layout::of(&rows);
        self.answer(&layout, &layout.groups(true), output);
        if let Some(game) = output.found.last_mut() {
            simple_sudoku::make_moves(game, &self.moves);
        }
    }
}

impl Rows {
    fn as_row(&self, line: &Line) -> Option<Row> {
        let Some(last) = self.rows.last() else { return line.row().cloned() };
        // Between two grids, a wide line may start the big grid, which is another block's.
        if is_wide(line) && !self.is_wide && self.rows.len() % 9 < 2 {
            return None;
        }
        // A slip of one character does not end a column of cells.
        let is_column = self.rows.iter().rev().take(SHORTEST_ROW).all(|row| row.tokens.len() == 1);
        let is_slip = is_column && last.gap == 0 && line.text().trim().len() == 1;
        let slip = || Row {
            line: line.number,
            style: last.style,
            ..Row::of([Token::of_word(line.text())])
        };
        line.row().cloned().or_else(|| is_slip.then(slip))
    }

    fn add(&mut self, mut row: Row) {
        // Where files of bare rows are joined without line ends, a last row runs into a first.
        let bare = Style::Touching { words: 1, first: 9 };
        let is_joined = row.style == Style::Touching { words: 1, first: 18 }
            && self.rows.last_chunk::<8>().is_some_and(|it| it.iter().all(|row| row.style == bare));
        if is_joined {
            row.style = bare;
            let first = Row { tokens: row.tokens.drain(..9).collect(), ..row.clone() };
            self.rows.push(Row { gap: gap::EMPTY_LINE, ..first });
        }
        self.rows.push(row);
    }

    fn widen_gap(&mut self, gap: usize, line: &Line) {
        let Some(last) = self.rows.last_mut() else { return };
        last.gap += gap;
        if simple_sudoku::is_bottom_of_frame(line.text()) && self.framed.last() != Some(&last.line)
        {
            self.framed.push(last.line);
        }
    }

    /// Keeps the memory of a long collection in bounds.
    fn answer_first_half(&mut self, output: &mut Output) {
        let mut rows = roles::without_spacing(mem::take(&mut self.rows));
        let layout = Layout::of(&rows);
        let groups = long_run::first_half(&layout);
        self.answer(&layout, &groups, output);

        // Rows that are in no group are titles, and must not pile up either.
        let answered = groups.last().map_or(0, |group| group.rows.end);
        self.rows = rows.split_off(answered.max(rows.len() / 4));
        let first_kept = self.rows.first().map_or(usize::MAX, |row| row.line);
        self.framed.retain(|&line| line >= first_kept);
    }

    fn answer(&self, layout: &Layout, groups: &[Group], output: &mut Output) {
        let is_framed = |group: &Group| {
            self.framed.binary_search(&layout.rows[group.rows.end - 1].line).is_ok()
        };
        let drawn = groups.iter().filter(|group| !layout.is_diagram(group)).map(|group| Drawn {
            found: layout.read(group, output.context.expects_marks),
            is_framed: is_framed(group),
            has_marks: layout.has_marks(group),
        });
        output.found.extend(simple_sudoku::with_clipboards_joined(drawn.collect()));
    }
}
