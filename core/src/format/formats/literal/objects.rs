//! A puzzle as a list of objects, one for a cell, as GNOME Sudoku and many apps save it:
//! `{"position": [0, 4], "value": 5, "fixed": true, "earmarks": []}`.

use itertools::Itertools;

use crate::board::{Candidate, Candidates, Cell, Digit};
use crate::format::companions::names_puzzle;
use crate::format::outcome::{Cause, Parsed};
use crate::format::syntax::brackets::Node;
use crate::format::syntax::{FEWEST_CELLS, Token, token};

const VALUE: &[&str] = &["value", "digit", "val", "number", "v"];
const GIVEN: &[&str] = &[
    "fixed", "given", "isFixed", "isGiven", "is_fixed", "is_given", "locked", "readonly",
    "readOnly",
];
const MARKS: &[&str] = &["earmarks", "notes", "candidates", "pencilMarks", "marks"];
const DAMAGED: Cause = Cause::Damaged("list of cells");

pub fn read(list: &Node) -> Option<Parsed> {
    let has_rows = list.items.iter().all(|row| !row.is_object());
    let cells = if has_rows {
        list.items.iter().flat_map(|row| &row.items).collect_vec()
    } else {
        list.items.iter().collect()
    };
    let is_short = |value: &Node| value.text.len() < 5 && !value.is_list;
    let is_cell = |cell: &&Node| {
        cell.any_member(VALUE).is_none_or(is_short) && (cell.is_object() || cell.text.is_empty())
    };
    if !cells.iter().any(|cell| cell.any_member(VALUE).is_some()) || !cells.iter().all(is_cell) {
        return None;
    }
    let key = list.key();
    let names_cells = names_puzzle(key) || matches!(key, "cells" | "givens" | "clues");
    match cells.iter().map(|cell| place(cell)).collect::<Option<Vec<_>>>() {
        _ if list.is_cut || list.is_rest => {
            names_cells.then_some(Err(Cause::BreaksOff(cells.len())))
        }
        // Moves have a place and a digit too.
        Some(places) if names_cells || key.is_empty() && cells.len() > 16 || cells.len() == 81 => {
            Some(
                on_the_grid(&places, cells[0].member("earmarks").is_some())
                    .and_then(|places| position(&places, &cells)),
            )
        }
        None if cells.len() == 81 => Some(position(&Cell::all().collect_vec(), &cells)),
        None if names_cells && cells.len() >= FEWEST_CELLS || cells.len().abs_diff(81) < 10 => {
            Some(Err(Cause::CellCount(cells.len())))
        }
        _ => None,
    }
}

/// The row and the column that `cell` names.
fn place(cell: &Node) -> Option<[u8; 2]> {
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

fn position(places: &[Cell], cells: &[&Node]) -> Parsed {
    let is_given = |cell: &&Node| {
        cell.any_member(GIVEN).is_some_and(|flag| flag.is_set() || &*flag.text == "1")
    };
    let tells_givens = cells.iter().any(is_given);
    let marks = |cell: &Node| {
        cell.list(MARKS).iter().filter_map(|mark| mark.text.parse().ok()).collect::<Vec<u8>>()
    };
    // Old versions of GNOME Sudoku wrote each mark less one.
    let is_old = |cell: &&Node| cell.member("earmarks").is_some() && marks(cell).contains(&0);
    let shift = u8::from(cells.iter().any(is_old));
    let (mut tokens, mut notes) = (vec![Token::Empty; 81], Candidates::NONE);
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
