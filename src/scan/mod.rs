//! Reading a puzzle from a screenshot or a photo. docs/pictures.md tells how it works.

mod blots;
mod choice;
mod decode;
mod digits;
mod doubts;
mod entries;
mod error;
mod grid;
mod ink;
mod kind;
mod picture;
mod plane;
mod point;
mod reading;
mod settle;

pub use error::ScanError;

use crate::board::{Cell, Cells, Position};

/// A puzzle read from a picture, with the cells that are worth a second look.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scan {
    /// The digits. Those that colour, weight or shade shows to be the player's are entries.
    pub position: Position,
    /// The cells that may be misread, in reading order. Each has its likeliest reading.
    pub doubtful: Vec<Cell>,
    /// The cells where the rules chose another reading than the likeliest, in reading order.
    /// None of them is in `doubtful` too.
    pub settled: Vec<Cell>,
}

/// Whether a file that starts with `first_bytes` is a picture, and so is for [`scan`] to read or
/// refuse. The first 32 bytes are enough.
///
/// ```
/// assert!(stepdoku::is_picture(b"\x89PNG\r\n\x1a\n"));
/// assert!(!stepdoku::is_picture(b"94..2.7.."));
/// ```
pub fn is_picture(first_bytes: &[u8]) -> bool {
    kind::Kind::of(first_bytes).is_some()
}

/// Reads the puzzle in a PNG, JPEG or WebP file: a screenshot, or a photo turned any way.
///
/// A digit that is clear in the picture is never changed, even if it breaks the rules.
///
/// # Errors
///
/// If the file cannot be decoded, or shows no whole and legible grid.
pub fn scan(bytes: &[u8]) -> Result<Scan, ScanError> {
    let reading = choice::best_reading(&decode::decode(bytes)?)?;
    let likeliest = reading.grid();
    let grid = reading.lawful.unwrap_or(likeliest);

    let mut position = Position::new(entries::givens(&grid, &reading.inks));
    grid.placed().for_each(|placed| position.set_entry(placed.cell, Some(placed.digit)));

    let settled: Cells =
        Cell::all().filter(|&cell| grid.get(cell) != likeliest.get(cell)).collect();
    let doubtful = doubts::doubtful(&reading, &position) - settled;
    Ok(Scan { position, doubtful: doubtful.iter().collect(), settled: settled.iter().collect() })
}
