//! A puzzle as a list of objects, one for a cell, as GNOME Sudoku and many apps save it:
//! `{"position": [0, 4], "value": 5, "fixed": true, "earmarks": []}`.

use itertools::Itertools;

use crate::board::{Candidate, Candidates, Cell, Digit};
use crate::format::error::Cause;
use crate::format::found::Parsed;
use crate::format::names::{self, Role};
use crate::format::syntax::{FEWEST_CELLS, FEWEST_GIVENS, Token, Value, token};

/// In XML, the text of an element is a member with the element's own name.
const VALUE: &[&str] = &["value", "digit", "val", "number", "v", "cell"];
const GIVEN: &[&str] = &[
    "fixed", "given", "isFixed", "isGiven", "is_fixed", "is_given", "locked", "readonly",
    "readOnly",
];
const MARKS: &[&str] = &["earmarks", "notes", "candidates", "pencilMarks", "marks"];
const DAMAGED: Cause = Cause::Damaged("list of cells");

pub fn read(list: &Value) -> Option<Parsed> {
    let cells = cells(list)?;
    let places: Option<Vec<_>> = cells.iter().map(|cell| place(cell)).collect();
    match places {
        Some(places) => with_places(list, &cells, &places),
        None => in_reading_order(list, &cells),
    }
}

/// Cells that name their places need not be all 81. But moves have a place and a digit too, so
/// fewer count only under a name for cells, or as a whole document with enough for a puzzle.
fn with_places(list: &Value, cells: &[&Value], places: &[[u8; 2]]) -> Option<Parsed> {
    let is_whole_document = list.key.is_empty() && cells.len() >= FEWEST_GIVENS;
    let is_grid = cells.len() == 81 || is_named_for_cells(list) || is_whole_document;
    let is_gnome = cells[0].member("earmarks").is_some();
    is_grid.then(|| position(&on_the_grid(places, is_gnome)?, cells))
}

fn in_reading_order(list: &Value, cells: &[&Value]) -> Option<Parsed> {
    let count = cells.len();
    if count == 81 {
        return Some(position(&Cell::all().collect_vec(), cells));
    }
    let is_meant = count.abs_diff(81) < 10 || is_named_for_cells(list) && count >= FEWEST_CELLS;
    is_meant.then_some(Err(Cause::CellCount(count)))
}

fn is_named_for_cells(list: &Value) -> bool {
    names::role(&list.key) == Role::Puzzle || matches!(&*list.key, "cells" | "givens" | "clues")
}

/// The items of `list`, or of its rows, if they are cells.
fn cells(list: &Value) -> Option<Vec<&Value>> {
    let is_digit = |value: &Value| value.is_scalar() && value.text.len() < 5;
    let has_digit = |cell: &Value| cell.any_member(VALUE).is_some_and(is_digit);
    let is_blank = |cell: &Value| {
        cell.is_object() && cell.any_member(VALUE).is_none() || matches!(&*cell.text, "null")
    };
    let has_rows = list.items.iter().all(|row| !row.is_object());
    let cells = if has_rows {
        list.items.iter().flat_map(|row| &row.items).collect_vec()
    } else {
        list.items.iter().collect()
    };
    // A record of a collection may have a `number` too, but it has a puzzle besides.
    let is_small = |cell: &Value| cell.items.iter().all(|member| member.text.len() < FEWEST_CELLS);
    let are_cells = cells.iter().any(|cell| has_digit(cell))
        && cells.iter().all(|cell| (has_digit(cell) || is_blank(cell)) && is_small(cell));
    are_cells.then_some(cells)
}

/// The row and the column that `cell` names.
fn place(cell: &Value) -> Option<[u8; 2]> {
    let [row, column] = match cell.list(&["position", "pos"]) {
        [row, column] => [&*row.text, &*column.text],
        _ => [cell.text_of(&["row", "r", "y"]), cell.text_of(&["col", "column", "c", "x"])],
    };
    Some([row.parse().ok()?, column.parse().ok()?])
}

/// The cells of `places`, which count from 0 or from 1.
fn on_the_grid(places: &[[u8; 2]], is_gnome: bool) -> Result<Vec<Cell>, Cause> {
    let has = |number| places.as_flattened().contains(&number);
    if !is_gnome && !has(0) && !has(9) {
        return Err(Cause::Other("the rows and columns may count from 0 or from 1".into()));
    }
    let shift = u8::from(is_gnome || has(0));
    let cell = |&[row, column]: &[u8; 2]| {
        Cell::new(row.saturating_add(shift), column.saturating_add(shift))
    };
    let cells: Option<Vec<_>> = places.iter().map(cell).collect();
    cells.filter(|cells| cells.iter().all_unique()).ok_or(DAMAGED)
}

fn position(places: &[Cell], cells: &[&Value]) -> Parsed {
    let is_given = |cell: &&Value| {
        cell.any_member(GIVEN).is_some_and(|flag| flag.is_set() || &*flag.text == "1")
    };
    let tells_givens = cells.iter().any(is_given);
    let marks = |cell: &Value| {
        cell.list(MARKS).iter().filter_map(|mark| mark.text.parse().ok()).collect::<Vec<u8>>()
    };
    // Old versions of GNOME Sudoku wrote each mark less one.
    let is_old = |cell: &&Value| cell.member("earmarks").is_some() && marks(cell).contains(&0);
    let shift = u8::from(cells.iter().any(is_old));
    let mut tokens = vec![Token::Empty; 81];
    let mut notes = Candidates::NONE;
    for (&place, cell) in places.iter().zip(cells) {
        tokens[place.index()] = match Token::of_word(cell.text_of(VALUE)) {
            Token::Given(digit) if tells_givens && !is_given(cell) => Token::Entry(digit),
            token => token,
        };
        let digits =
            marks(cell).into_iter().filter_map(|mark| Digit::new(mark.saturating_add(shift)));
        notes |= digits.map(|digit| Candidate::new(place, digit)).collect();
    }
    Ok(token::whole(&tokens)?.with_marks(notes, Candidates::NONE))
}
