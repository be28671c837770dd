//! Generating for as long as it is worth waiting.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use indicatif::ProgressBar;
use stepdoku::Grid;
use stepdoku::internal::Generator;

/// A count rather than a time, so that a seed gives the same result on every machine.
const MOST_TRIES: u64 = 50_000;
const PATIENCE: Duration = Duration::from_millis(700);

/// The first puzzle that meets the generator's wish and that `accept` makes something of.
pub fn search<T>(
    generator: &mut Generator,
    cancel: &AtomicBool,
    accept: impl Fn(Grid) -> Option<T>,
) -> Result<T> {
    let began = Instant::now();
    let mut spinner = None;
    for tries in 1..=MOST_TRIES {
        ensure!(!cancel.load(Ordering::Relaxed), "Interrupted.");
        if let Some(found) = generator.try_once().and_then(&accept) {
            return Ok(found);
        }
        if began.elapsed() > PATIENCE {
            let spinner = spinner.get_or_insert_with(ProgressBar::new_spinner);
            spinner.set_message(format!(
                "Tried {tries} of at most {MOST_TRIES} puzzles. Ctrl-C stops."
            ));
        }
    }
    bail!(
        "Gave up: none of {MOST_TRIES} random puzzles was of that kind. Another try may be luckier."
    )
}
