//! Nine rows: bare, spaced, framed or in a table, of digits or of pencil marks.

use crate::format::block::{Block, Detection};
use crate::format::record::Found;
use crate::format::rows::body;
use crate::format::rows::run::Run;

pub fn detect(ahead: &Block) -> Detection {
    if ahead.first().shape().row().is_none() {
        return Ok(None);
    }
    Ok(Some(Run::of(ahead)?.first_grid()))
}

pub fn read(block: &Block) -> Vec<Found> {
    Vec::from_iter(found(block, false))
}

/// Reads several digits as candidates even where other cells are blank.
pub fn read_marks(block: &Block) -> Vec<Found> {
    Vec::from_iter(found(block, true))
}

fn found(block: &Block, expects_marks: bool) -> Option<Found> {
    let run = Run::of(block).ok()?;
    Some(match body::rows(&run.rows) {
        Ok(rows) => Found::grid(rows.first()?.line, body::position(&rows, expects_marks)),
        Err(error) => Found::grid(block.first().number, Err(error)),
    })
}
