//! The save of sepehr-rs/Sudoku: nine rows each of the `puzzle`, the `user_inputs` and the `notes`.

use itertools::Itertools;

use crate::board::Candidates;
use crate::format::found::Parsed;
use crate::format::syntax::layers::{digits_in, layer};
use crate::format::syntax::{Token, Value, token, variants};

pub fn read(save: &Value) -> Option<Parsed> {
    let entries = cells(save, "user_inputs")?;
    let givens = cells(save, "puzzle")?;
    let notes = cells(save, "notes")?;
    Some(variants::in_members(save).and_then(|()| position(&givens, &entries, &notes)))
}

fn cells<'a>(save: &'a Value, key: &str) -> Option<Vec<&'a Value>> {
    let rows = save.list(&[key]);
    let is_grid = rows.len() == 9 && rows.iter().all(|row| row.items.len() == 9);
    is_grid.then(|| rows.iter().flat_map(|row| &row.items).collect())
}

fn position(givens: &[&Value], entries: &[&Value], notes: &[&Value]) -> Parsed {
    let grid = |cells: &[&Value]| {
        token::whole(&cells.iter().map(|cell| Token::of_word(&cell.text)).collect_vec())
    };
    let notes = layer(notes.iter().map(|cell| digits_in(&cell.items)));
    Ok(grid(givens)?.with_entries(grid(entries)?.grid())?.with_marks(notes, Candidates::NONE))
}
