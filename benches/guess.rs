//! The time that a guess takes with its proof: the mean, and the slowest.
//!
//! `STEPDOKU_PUZZLES=FILE cargo bench --bench guess` times the puzzles of a file that has one on
//! each line. The default is Arto Inkala's puzzle of 2012, and Easter Monster.

use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result};
use stepdoku::{Case, Game, Position, Technique};

const DEFAULT: &str = "\
800000000003600000070090200050007000000045700000100030001000068008500010090000400
1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

fn main() -> Result<()> {
    let text = env::var_os("STEPDOKU_PUZZLES").map_or(Ok(DEFAULT.into()), fs::read_to_string)?;
    // Each guess's time, and the line of its puzzle.
    let mut guesses: Vec<(Duration, usize)> = Vec::new();
    let mut ends = 0;
    for (line, puzzle) in (1..).zip(text.lines()) {
        if puzzle.is_empty() || puzzle.starts_with('#') {
            continue;
        }
        let position: Position = puzzle.parse().with_context(|| format!("line {line}"))?;
        let mut game = Game::new(position);
        let mut lap = Instant::now();
        while let Ok(made) = game.step() {
            let last = made.steps().last().context("a move has no steps")?.step();
            if last.technique() == Technique::Guess {
                guesses.push((lap.elapsed(), line));
                ends += dead_ends(last.cases());
            }
            lap = Instant::now();
        }
    }
    let (slowest, line) = guesses.iter().max().context("no puzzle needs a guess")?;
    let count = guesses.len() as f64;
    let mean = guesses.iter().map(|&(time, _)| time).sum::<Duration>().div_f64(count);
    println!("{count} guesses, {:.1} dead ends each", ends as f64 / count);
    println!("mean {mean:.2?}, slowest {slowest:.2?} (line {line})");
    Ok(())
}

fn dead_ends(cases: &[Case]) -> usize {
    cases.iter().map(|case| dead_ends(case.cases()).max(1)).sum()
}
