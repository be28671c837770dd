//! Nine rows: bare, spaced, framed or in a table, of digits or of pencil marks. The block is all
//! the rows that follow each other, which [`Layout`] then cuts into grids.

use std::mem;

use itertools::Itertools;

use super::cut::{Layout, Piece, PieceKind};
use super::roles;
use super::wide::is_wide;
use crate::format::block::{Block, Output, State, Taken};
use crate::format::error::Cause;
use crate::format::formats::simple_sudoku::{self, Drawn};
use crate::format::found::{FormatNames, Found, Kind};
use crate::format::syntax::{Line, Row, SHORTEST_ROW, Style, Token, margins, run, token};
use crate::search::solve;

const NAMES: FormatNames = &["grid", "rows", "csv", "json", "sdk", "ss", "marks", "sdx"];

/// With so many rows in hand, the grids in the first half of them are answered.
const WINDOW: usize = 9 * 500;
/// A few rows by themselves may be anything.
const FEWEST_MEANT: usize = 4;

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
        let is_whole =
            |piece: &Piece| match (&piece.kind, read(&layout, &rows, piece, false).parsed) {
                (_, Err(Cause::UnsureHeader | Cause::UnsureRow)) => false,
                (PieceKind::Column, _) => piece.rows.len() >= 81,
                (_, parsed) => piece.places().count() == 9 || matches!(parsed, Err(Cause::Size(_))),
            };
        if layout.pieces(true).last().is_some_and(is_whole) { State::Whole } else { State::Short }
    }

    fn finish(&mut self, output: &mut Output) {
        let rows = roles::without_spacing(mem::take(&mut self.rows));
        let layout = Layout::of(&rows);
        self.answer(&layout, &rows, &layout.pieces(true), output);
        if let Some(game) = output.found.last_mut() {
            simple_sudoku::make_moves(game, &self.moves);
        }
    }
}

impl Rows {
    fn as_row(&self, line: &Line) -> Option<Row> {
        let Some(last) = self.rows.last() else { return line.row().cloned() };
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
            self.rows.push(Row { gap: 2, ..first });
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
        let mut pieces = layout.pieces(false);
        // With the end out of sight, no count shows that a row was lost. But rows that are out of
        // step nearly always clash, and that casts doubt on the grids that they touch.
        let clashes = |piece: &&Piece| {
            let found = read(&layout, &rows, piece, false);
            found.digits().is_some_and(|grid| !grid.clashes().is_empty())
        };
        let touches_last = |(a, b): (&Piece, &Piece)| {
            a.rows.end == b.rows.start && rows[a.rows.end - 1].gap <= rows[b.rows.start + 2].gap
        };
        // The very last piece may be cut short, so it is left out.
        let latest = pieces.iter().rev().skip(1).take(16);
        let are_touching = latest.clone().all(|piece| piece.rows.len() == 9)
            && latest.rev().tuple_windows().all(touches_last);
        let is_out_of_step =
            are_touching && pieces.iter().rev().take(16).filter(clashes).count() > 4;

        // The grids of one game stay together: the last of them has pencil marks.
        let half = pieces.iter().take_while(|piece| piece.rows.start < WINDOW / 2).count();
        let has_marks = |piece: &Piece| has_marks(&rows, piece);
        let game = pieces.iter().skip(half.saturating_sub(1)).take(3).position(has_marks);
        pieces.truncate(half + game.unwrap_or(0));
        if is_out_of_step {
            for piece in &mut pieces {
                piece.kind = PieceKind::Refused(Cause::UnsureCut);
            }
        }
        self.answer(&layout, &rows, &pieces, output);
        let answered = pieces.last().map_or(0, |piece| piece.rows.end);
        self.rows = rows.split_off(answered.max((WINDOW / 4).min(rows.len())));
        let first_kept = self.rows.first().map_or(usize::MAX, |row| row.line);
        self.framed.retain(|&line| line >= first_kept);
    }

    fn answer(&self, layout: &Layout, rows: &[Row], pieces: &[Piece], output: &mut Output) {
        let drawn = pieces.iter().filter(|piece| !is_diagram(rows, piece)).map(|piece| Drawn {
            found: read(layout, rows, piece, output.context.expects_marks),
            is_framed: self.framed.binary_search(&rows[piece.rows.end - 1].line).is_ok(),
            has_marks: has_marks(rows, piece),
        });
        output.found.extend(simple_sudoku::with_clipboards_joined(drawn.collect()));
    }
}

/// Whether `piece` shows a pattern, as a grid of nothing but `x` and `.` does.
fn is_diagram(rows: &[Row], piece: &Piece) -> bool {
    let mut tokens = piece.places().flat_map(|at| &rows[at].tokens);
    tokens.clone().all(|token| matches!(token, Token::Blank(_))) && !tokens.all_equal()
}

fn has_marks(rows: &[Row], piece: &Piece) -> bool {
    rows[piece.rows.clone()].iter().any(|row| row.tokens.iter().any(Token::is_marks))
}

fn read(layout: &Layout, rows: &[Row], piece: &Piece, expects_marks: bool) -> Found {
    let own = piece.places().map(|at| &rows[at]).collect_vec();
    let top = own[0];
    let mut found = match &piece.kind {
        PieceKind::Refused(cause) => Found::new(Kind::Grid, top.line, Err(cause.clone())),
        PieceKind::Column => {
            let cells = own.iter().map(|row| row.tokens[0].clone()).collect_vec();
            return Found::new(Kind::Line, top.line, token::whole(&cells)).in_format(run::NAMES);
        }
        // One line of so many cells is a whole puzzle of 4 by 4.
        _ if own.len() == 1 && top.tokens.len() == 16 => Found::error(top.line, Cause::Size(4)),
        _ => margins::grid(&own, expects_marks),
    };
    if let Some(title) = layout.has_title(piece)
        && matches!(piece.kind, PieceKind::Grid | PieceKind::SpacedGrid)
        && (found.parsed.is_ok() || title == piece.rows.start)
    {
        found = Found::new(Kind::Grid, rows[title].line, Err(Cause::UnsureRow));
    } else if may_start_with_header(layout, piece, top, &found) {
        found.parsed = Err(Cause::UnsureHeader);
    }
    if own.len() < FEWEST_MEANT && found.kind == Kind::Grid {
        found.kind = Kind::Doubtful;
    }
    found.in_format(NAMES)
}

/// A header over eight rows looks just like a first row. It is taken for one only if the cells show
/// that it is: a grid that has lost a row under its header is no proper puzzle.
fn may_start_with_header(layout: &Layout, piece: &Piece, top: &Row, found: &Found) -> bool {
    let Some(grid) = found.digits() else { return false };
    // The numbers of the columns stand outside a frame.
    let is_in_frame = top.bars >= 4;
    match (top.counts_columns(), layout.has_header(piece)) {
        (true, _) if top.is_compact() => !grid.clashes().is_empty(),
        (true, true) => !grid.is_full(),
        (true, false) => !is_in_frame && solve(grid).unique().is_none(),
        (false, true) => solve(grid).unique().is_none(),
        (false, false) => false,
    }
}
