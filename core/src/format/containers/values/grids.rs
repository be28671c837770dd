//! A puzzle as a list of cells, or as a list of rows.

use itertools::Itertools;

use crate::format::error::Cause;
use crate::format::found::{Found, Kind};
use crate::format::syntax::{
    FEWEST_CELLS, Line, Row, SHORTEST_ROW, SHORTEST_SLIP, Shape, Token, Value, margins, run, token,
};

/// In bytes. No cell is written with more.
const LONGEST_CELL: usize = 16;
/// In bytes, of a string that is a row.
const LONGEST_ROW: usize = 80;
/// A list of more is no grid of any size, with whatever slips.
const MOST_ITEMS: usize = 1000;

/// The puzzle that `list` is meant as. A list of other numbers is none.
pub fn read(list: &Value, expects_marks: bool) -> Option<Found> {
    if list.items.len() > MOST_ITEMS {
        return None;
    }
    let pieces =
        list.items.split(is_row_end).filter(|piece| piece.len() > 1 && piece[0].is_scalar());
    let mut found = match pieces.count() {
        // MATLAB ends each row with `;`, where F# has it for a comma.
        2.. => {
            let rows = list.items.split(is_row_end).filter_map(row_of).collect_vec();
            in_rows(&rows, expects_marks)
        }
        _ => flat(list).or_else(|| wrapped(list)).or_else(|| nested(list, expects_marks)),
    }?;
    let is_far_off = match found.parsed {
        Err(Cause::CellCount(count)) => count.abs_diff(81) > 11,
        Err(Cause::RowCount(count)) => count.abs_diff(9) > 2,
        _ => false,
    };
    if is_far_off {
        found.kind = Kind::Doubtful;
    }
    Some(found.in_format(&["json"]))
}

/// Whether `value` is a list of about a row's cells.
pub fn is_row(value: &Value) -> bool {
    value.shape == Shape::List && row_in(value).is_some()
}

fn is_row_end(value: &Value) -> bool {
    value.shape == Shape::RowEnd
}

fn flat(list: &Value) -> Option<Found> {
    let cells = cells(&list.items).filter(|cells| cells.len() >= FEWEST_CELLS)?;
    // Without commas, each line is a row.
    let lines = list.items.chunk_by(|item, next| item.line == next.line).collect_vec();
    if cells.len() != 81 && lines.len() == 9 {
        return in_rows(&lines.into_iter().filter_map(row_of).collect_vec(), false);
    }
    let row = Row::of(cells);
    let found = Found::new(Kind::Grid, list.line, token::whole(&row.tokens));
    is_meant(&[row], &found).then_some(found)
}

/// A line of cells in a few strings, as a program wraps it.
fn wrapped(list: &Value) -> Option<Found> {
    let is_part =
        |item: &Value| item.key.is_empty() && item.text.len() < 81 && run::is_part(&item.text);
    ((2..=4).contains(&list.items.len()) && list.items.iter().all(is_part))
        .then(|| run::found(list.line, &list.items.iter().map(|item| &item.text).join("")))
}

fn nested(list: &Value, expects_marks: bool) -> Option<Found> {
    let rows = list.items.iter().filter_map(row_in).collect_vec();
    // Among the members of an object, a few lists of digits are no grid.
    let fewest = if list.is_object() { SHORTEST_ROW } else { 2 };
    let holds_more =
        |item: &Value| item.items.iter().any(|inner| inner.items.len() >= SHORTEST_ROW);
    let holds_grids = || list.items.iter().any(|item| row_in(item).is_none() && holds_more(item));
    if rows.len() < fewest || holds_grids() { small(list) } else { in_rows(&rows, expects_marks) }
}

/// A grid of 4 by 4, whose rows are too short to be known as rows.
fn small(list: &Value) -> Option<Found> {
    let is_cell = |cell: &Token| cell.is_blank() || cell.number().is_some_and(|number| number <= 4);
    let is_row =
        |row: &Value| cells(&row.items).is_some_and(|it| it.len() == 4 && it.iter().all(is_cell));
    (list.items.len() == 4 && list.items.iter().all(is_row))
        .then(|| Found::new(Kind::Doubtful, list.line, Err(Cause::Size(4))))
}

fn in_rows(rows: &[Row], expects_marks: bool) -> Option<Found> {
    let found = margins::grid(&rows.iter().collect_vec(), expects_marks);
    (!rows.is_empty() && is_meant(rows, &found)).then_some(found)
}

/// Whether `rows` are cells with a slip or two, rather than scores or times. A larger Sudoku has
/// larger numbers too, among many blanks.
fn is_meant(rows: &[Row], found: &Found) -> bool {
    let count = |test: fn(&Token) -> bool| rows.iter().map(|row| row.count(test)).sum::<usize>();
    let all = count(|_| true);
    found.parsed.is_ok()
        || count(|token| token.is_marks() || token.is_odd()) * 8 <= all
        || count(Token::is_blank) * 3 >= all
}

/// The row that `value` is: a list of cells, or a string like `"94..2.7.."`.
fn row_in(value: &Value) -> Option<Row> {
    match &value.items[..] {
        [] if (SHORTEST_SLIP..=LONGEST_ROW).contains(&value.text.len()) => {
            let row = Line::new(value.line, &value.text).row()?.clone();
            (row.tokens.len() >= SHORTEST_ROW).then_some(row)
        }
        [only] => row_in(only),
        items => row_of(items),
    }
}

fn row_of(items: &[Value]) -> Option<Row> {
    if items.len() >= 2 * FEWEST_CELLS {
        return None;
    }
    let row = Row { line: items.first()?.line, ..Row::of(cells(items)?) };
    let fewest = SHORTEST_ROW.max(2 * row.count(Token::is_odd) + 1);
    (fewest..FEWEST_CELLS).contains(&row.tokens.len()).then_some(row)
}

fn cells(items: &[Value]) -> Option<Vec<Token>> {
    let is_cell = |item: &Value| item.is_scalar() && item.text.len() <= LONGEST_CELL;
    // In XML each cell has the same name.
    let is_like = |item: &Value| item.key.is_empty() || item.key == items[0].key;
    let cell = |item: &Value| (is_cell(item) && is_like(item)).then(|| Token::of_word(&item.text));
    items.iter().filter(|item| !is_row_end(item)).map(cell).collect()
}
