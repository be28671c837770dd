//! A puzzle as a list of cells, or as a list of rows.

use std::slice;

use itertools::Itertools;

use crate::format::outcome::{Cause, Found, Kind};
use crate::format::syntax::brackets::Node;
use crate::format::syntax::token::{self, FEWEST_CELLS, Token, is_cell};
use crate::format::syntax::{Line, Row, SHORTEST_ROW, SHORTEST_SLIP, margins};

/// The puzzle that `list` is meant as. A list of other numbers is none.
pub fn read(list: &Node) -> Option<Found> {
    let mut found = flat(list).or_else(|| nested(list))?;
    if list.is_rest {
        let cause = "the list is far longer than one grid, and has no brackets around each";
        found.parsed = Err(Cause::Other(cause.into()));
    }
    Some(found)
}

fn flat(list: &Node) -> Option<Found> {
    // MATLAB ends each row with `;`, where F# has it for a comma.
    let pieces = list.items.split(|item| &*item.text == ";").filter(|piece| piece.len() > 1);
    let is_flat = list.items.len() >= FEWEST_CELLS && pieces.count() < 2 || list.items.len() == 1;
    let row = is_flat.then(|| row(&list.items))?.filter(|row| row.tokens.len() >= FEWEST_CELLS)?;
    let is_cut = list.is_cut && row.tokens.len() < 81;
    let parsed =
        if is_cut { Err(Cause::BreaksOff(row.tokens.len())) } else { token::whole(&row.tokens) };
    is_meant(slice::from_ref(&row), parsed.is_ok())
        .then(|| Found::of(Kind::Grid, list.line, parsed))
}

pub fn nested(list: &Node) -> Option<Found> {
    let pieces = list.items.chunk_by(|item, next| &*item.text != ";" && item.line == next.line);
    let mut rows = pieces
        .filter(|piece| piece.len() > 2 && piece.len() < list.items.len())
        .filter_map(row)
        .collect_vec();
    if rows.is_empty() {
        let whole = list.items.iter().filter(|item| !item.is_cut || item.items.len() == 9);
        rows = whole.map(slice::from_ref).filter_map(row).collect();
        rows.retain(|row| row.tokens.len() < FEWEST_CELLS);
    }
    // Among the members of an object, a few lists of digits are no grid.
    let is_grid = list.is_cut || rows.len() >= if list.is_object() { SHORTEST_ROW } else { 2 };
    let found = margins::grid(&rows, false).filter(|_| is_grid)?;
    is_meant(&rows, found.parsed.is_ok()).then_some(found)
}

/// Whether `rows` are cells with a slip or two, rather than scores or times. A larger Sudoku has
/// larger numbers too, among many blanks.
fn is_meant(rows: &[Row], is_read: bool) -> bool {
    let count = |test: fn(&Token) -> bool| rows.iter().map(|row| row.count(test)).sum::<usize>();
    let (all, others) = (count(|_| true), count(|token| token.is_marks() || token.is_odd()));
    is_read || others * 8 <= all || count(Token::is_blank) * 3 >= all
}

/// The cells that `items` are, or that the only one holds: a list, or a string like `"94..2.7.."`.
fn row(items: &[Node]) -> Option<Row> {
    let is_bare = |item: &Node| item.items.is_empty() && item.key.is_none();
    let cell = |item: &Node| is_bare(item).then(|| Token::of_word(&item.text));
    let cells = items.iter().filter(|item| &*item.text != ";").map(cell);
    let row = match items {
        [Node { text, .. }] if is_run(text) && text.contains(char::is_numeric) => {
            Row::of(Token::of_run(text))
        }
        [only] if only.text.len() >= SHORTEST_SLIP => {
            Line::new(0, only.text.to_string()).row()?.clone()
        }
        [only] => row(&only.items)?,
        _ if items.len() < SHORTEST_ROW => return None,
        _ => Row::of(cells.collect::<Option<Vec<_>>>()?),
    };
    let is_row = row.tokens.len() >= SHORTEST_ROW.max(2 * row.count(Token::is_odd) + 1);
    Some(Row { line: items.first().filter(|_| is_row)?.line, ..row })
}

/// Whether `text` is only cells, and too many for a row or a date.
pub fn is_run(text: &str) -> bool {
    text.len() > 11 && text.chars().all(is_cell)
}
