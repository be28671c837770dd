//! The speed of walk-throughs, words included, and the slowest single move.
//!
//! `STEPDOKU_PUZZLES=FILE cargo bench --bench walk` times the puzzles of any file. The default is
//! the built-in collection.

use std::hint::black_box;
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Result, ensure};
use stepdoku::Game;
use stepdoku::read_all;

fn main() -> Result<()> {
    let bytes = match env::var_os("STEPDOKU_PUZZLES") {
        Some(path) => fs::read(path)?,
        None => include_bytes!("../puzzles/collection.txt").to_vec(),
    };
    let records = read_all(&bytes).into_iter().collect::<Result<Vec<_>, _>>()?;
    // Each move's time, and the line of its puzzle.
    let mut moves: Vec<(Duration, usize)> = Vec::new();
    let began = Instant::now();
    for record in &records {
        let mut game = Game::new(record.position);
        let mut lap = Instant::now();
        while black_box(game.step()).is_ok() {
            moves.push((lap.elapsed(), record.line));
            lap = Instant::now();
        }
    }
    let each = began.elapsed().div_f64(records.len() as f64);
    ensure!(!moves.is_empty(), "no puzzle has a move to make");
    moves.sort_unstable();
    let ((median, _), (slowest, line)) = (moves[moves.len() / 2], moves[moves.len() - 1]);
    println!("{} puzzles, {each:.2?} a walk-through", records.len());
    println!("{} moves, median {median:.2?}, slowest {slowest:.2?} (line {line})", moves.len());
    Ok(())
}
