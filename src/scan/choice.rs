//! Choosing the puzzle among the grids that a picture may hold.

use super::error::ScanError;
use super::grid::{Found, searches};
use super::picture::Picture;
use super::reading::{FEWEST_GIVENS, Reading};
use crate::search::solve;

/// How many meshes are read: of one search, and of all.
const READINGS_OF_ONE: usize = 4;
const READINGS_IN_ALL: usize = 8;

/// A player's mistakes make a clash or two; a misplaced mesh makes more.
const MOST_CLASHES: usize = 2;

pub fn best_reading(picture: &Picture) -> Result<Reading, ScanError> {
    let best = most_meritorious(picture).ok_or(ScanError::NoGrid)?;
    match (best.clear_digits(), best.doubts()) {
        _ if !best.is_whole => Err(ScanError::PartlyOutside),
        (0, 0) => Err(ScanError::NoDigits),
        (clear, doubts) if clear < FEWEST_GIVENS / 2 && doubts > clear => Err(ScanError::Blurred),
        _ => Ok(best),
    }
}

/// Stops at the first reading that makes a puzzle, or at the first search with a plausible one.
fn most_meritorious(picture: &Picture) -> Option<Reading> {
    let mut best: Option<(f32, Reading)> = None;
    let mut readings = 0..READINGS_IN_ALL;
    for found in searches(picture) {
        for (Found { mesh, prominence }, _) in found.iter().take(READINGS_OF_ONE).zip(&mut readings)
        {
            let reading = Reading::of(picture, mesh);
            let merit = prominence * merit(&reading);
            if best.as_ref().is_none_or(|(best, _)| merit > *best) {
                if is_plausible(&reading) && reading.lawful.is_some() {
                    return Some(reading);
                }
                best = Some((merit, reading));
            }
        }
        if readings.is_empty() || best.as_ref().is_some_and(|(_, best)| is_plausible(best)) {
            break;
        }
    }
    best.map(|(_, reading)| reading)
}

/// Legible and lawful grids come first, and yesterday's solution comes last.
fn merit(reading: &Reading) -> f32 {
    let grid = reading.grid();
    let clear = reading.clear_digits() as f32;
    let faults = (reading.doubts() + 2 * grid.clashes().len()) as f32;
    let factor = |holds, factor| if holds { factor } else { 1.0 };
    (clear + 5.0) / (clear + faults + 10.0)
        * factor(reading.lawful.is_some(), 1.5)
        * factor(grid.is_full(), 0.3)
        * factor(!reading.is_whole, 0.5)
}

/// Whether it is an unfinished puzzle, though perhaps with the player's mistakes in it.
fn is_plausible(reading: &Reading) -> bool {
    let grid = reading.grid();
    let is_mistaken = || {
        reading.doubts() == 0
            && grid.clashes().len() <= MOST_CLASHES
            && solve(&grid).any().is_none()
    };
    reading.is_whole
        && !grid.is_full()
        && reading.clear_digits() >= FEWEST_GIVENS
        && (reading.lawful.is_some() || is_mistaken())
}
